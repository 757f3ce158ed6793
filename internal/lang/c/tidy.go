package c

import (
	"slices"
	"strings"
)

// A macro from a header that is not in view, such as a generated config.h, is
// left in the text, where it often breaks the syntax. tidy recognises the usual
// kinds by their place alone, and rewrites them to something that parses.

type wordClass uint8

const (
	plainWord     wordClass = iota
	typeWord                // int, unsigned, …
	tagWord                 // struct, union, enum
	qualifierWord           // const, static, …
	otherKeyword
)

var wordClasses = func() map[string]wordClass {
	classes := map[string]wordClass{}
	for class, words := range map[wordClass]string{
		typeWord:      "void char short int long float double signed unsigned bool _Bool",
		tagWord:       "struct union enum",
		qualifierWord: "const volatile restrict static extern inline register auto typedef _Noreturn noreturn _Atomic",
		otherKeyword: "if else for while do switch case default return goto break continue sizeof typeof offsetof " +
			"alignof _Alignof __alignof__ _Generic asm __asm __asm__ __attribute__ NULL",
	} {
		for word := range strings.FieldsSeq(words) {
			classes[word] = class
		}
	}
	return classes
}()

// looksLikeMacro reports whether a name is spelled as macros are.
func looksLikeMacro(name string) bool {
	return len(name) > 2 && !strings.ContainsFunc(name, func(r rune) bool { return 'a' <= r && r <= 'z' })
}

type tidier struct {
	in, out []token
	// closers gives the index of the ")" for each "(", or 0.
	closers []int32
	depth   int
	// assigning marks a top-level declaration that has reached its value.
	assigning bool
}

// tidy appends the mended tokens to out.
func tidy(out, tokens []token) []token {
	t := tidier{in: tokens, out: out, closers: make([]int32, len(tokens))}
	var open []int32
	for i := range tokens {
		if text := tokens[i].text; text == "(" {
			open = append(open, int32(i))
		} else if last := len(open) - 1; text == ")" && last >= 0 {
			t.closers[open[last]], open = int32(i), open[:last]
		}
	}
	for i := 0; i < len(tokens); {
		if isWord(tokens[i]) {
			i = t.words(i)
			continue
		}
		switch tokens[i].text {
		case "":
			i++
			continue
		case "(":
			if t.isNeedlessBracket(i) {
				tokens[t.closers[i]].text = ""
				i++
				continue
			}
		case "{":
			if end := t.strayRow(i); end != 0 {
				i = end
				continue
			}
			t.depth++
		case "}":
			t.depth = max(t.depth-1, 0)
		case "=":
			if t.assigning = t.depth == 0; t.assigning && t.textAt(i+1) == "{" {
				i = t.table(i)
			}
		case ";":
			t.assigning = false
		}
		t.out = append(t.out, tokens[i])
		i++
	}
	return t.out
}

// isNeedlessBracket reports whether a "(" of the kind that macros pile up changes
// nothing. Each could also start a cast, which doubles the parser's work.
func (t *tidier) isNeedlessBracket(open int) bool {
	closer, previous := int(t.closers[open]), t.previous()
	followsOperand := isWordByte(previous[0]) && previous != "return" && previous != "else" || previous[0] == ')' || previous == "]"
	if closer == 0 || t.in[closer].text != ")" || followsOperand || t.textAt(open-2) == "__attribute__" {
		return false
	}
	if inner := t.in[open+1]; closer == open+2 {
		next := t.textAt(closer + 1)
		endsOperand := next == "" || next == "->" || next == "&&" || strings.IndexByte("),;].[=<>?:/|^%", next[0]) >= 0
		return inner.kind == number || isWord(inner) && wordClasses[inner.text] == plainWord && endsOperand
	}
	return int(t.closers[open+1]) == closer-1
}

// strayRow returns the index past a row of a table whose declaration is in another file, or 0.
func (t *tidier) strayRow(start int) int {
	if t.depth > 0 || !t.startsStatement() {
		return 0
	}
	for i, depth := start, 0; i < len(t.in) && t.in[i].text != ";"; i++ {
		switch t.in[i].text {
		case "{":
			depth++
		case "}":
			if depth--; depth == 0 {
				return i + 1 + int(boolInt(t.textAt(i+1) == ","))
			}
		}
	}
	return 0
}

// table cuts short a long table of data, of which only the start is ever used,
// and leaves its length unknown. It returns the index of the next token to copy.
func (t *tidier) table(start int) int {
	const kept, longest = 400, 1500
	depth, round, cut, cutDepth, end := 0, 0, 0, 0, start+1
	for ; end < len(t.in) && (depth > 0 || end == start+1); end++ {
		switch text := t.in[end].text; {
		case text == "{":
			depth++
		case text == "}":
			depth--
		case text == ";":
			return start
		case text == "," && cut == 0 && round == 0 && end > start+kept:
			cut, cutDepth = end, depth
		default:
			round += roundDepth(t.in[end])
		}
	}
	if depth > 0 || cut == 0 || end < start+longest {
		return start
	}
	t.out = append(t.out, t.in[start:cut]...)
	t.out = append(t.out, token{strings.Repeat("}", cutDepth-1) + ", [__rest] = 0", t.in[cut].span, punctuation})
	return end - 1
}

func isWord(t token) bool { return t.kind == word || t.kind == painted }

func (t *tidier) textAt(i int) string {
	if i < 0 || i >= len(t.in) {
		return ""
	}
	return t.in[i].text
}

func (t *tidier) previous() string { return lastText(t.out) }

func (t *tidier) startsStatement() bool {
	previous := t.previous()
	return endsStatement(previous) || previous == "{"
}

// afterCall returns the index past a word's bracketed arguments, or 0 if it has none.
func (t *tidier) afterCall(i int) int {
	if t.textAt(i+1) != "(" || t.closers[i+1] == 0 {
		return 0
	}
	return int(t.closers[i+1]) + 1
}

// words copies the run of words that starts at i, and returns where to go on.
func (t *tidier) words(i int) int {
	end := i + 1
	for end < len(t.in) && isWord(t.in[end]) {
		end++
	}
	first := t.in[i].text
	if first == "offsetof" && t.textAt(t.afterCall(i)-3) != "," {
		t.in[i].text, first = "OFFSETOF", "OFFSETOF" // the parser reads only a plain member
	}
	if past := t.afterCall(i); t.depth == 0 && !t.assigning && wordClasses[first] == plainWord {
		macro, next := looksLikeMacro(first) || strings.HasPrefix(first, "__"), t.textAt(max(past, i+1))
		switch {
		case macro && t.previous() == ")" && (next == ";" || next == "{" || next == "," || looksLikeMacro(next) && next[0] != '"'):
			return max(past, i+1) // an attribute after a declarator
		case macro && t.startsStatement() && (next == "" || next[0] == '\n' || next == "}"):
			return max(past, i+1)
		case macro && past != 0 && t.startsStatement() && next != "{" && next != "(":
			return past // it declares something, or is an attribute before a declaration
		}
	} else if past != 0 && (t.depth > 0 || t.assigning) && wordClasses[first] == plainWord {
		return t.call(i, past)
	}
	t.declarationWords(t.in[i:end], t.textAt(end))
	return end
}

// call copies the name in a call, mending the kinds that only a macro allows.
func (t *tidier) call(i, past int) int {
	name := t.in[i]
	isLoop := t.startsStatement() && (t.textAt(past) == "{" || isLoopName(name.text) && t.textAt(past) != ";")
	if !isLoop && t.startsStatement() && past < len(t.in) && (isWord(t.in[past]) || t.in[past].text == "}") {
		if t.textAt(past+1) == ";" && wordClasses[t.in[past].text] == plainWord && isWord(t.in[past]) { // it makes a type
			t.out = append(t.out, name)
			return past
		}
		t.in[past-1].text = ");" // it makes a whole statement
	}
	for start, j := i+2, i+2; j < past && name.text != "va_arg"; j++ {
		if text := t.in[j].text; text == "(" && t.closers[j] != 0 {
			j = int(t.closers[j])
		} else if text == "," || j == past-1 {
			blankType(t.in[start:j])
			start = j + 1
		}
	}
	if isLoop {
		t.out = append(t.out, token{"while", name.span, word}, token{"(", name.span, punctuation})
		t.in[past-1].text = "))"
	}
	t.out = append(t.out, name)
	return i + 1
}

func isLoopName(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "for_each") || strings.Contains(name, "foreach")
}

// blankType turns an argument that is a type into a zero.
func blankType(argument []token) {
	if len(argument) == 0 {
		return
	}
	class := wordClasses[argument[0].text]
	if class == plainWord && argument[len(argument)-1].text != "*" || class == otherKeyword {
		return
	}
	for i := range argument {
		argument[i].text, argument[i].kind = "", number
	}
	argument[0].text = "0"
}

// declarationWords copies a run of words, leaving out the macros among them that
// a declaration has no room for: it takes one type and one name.
func (t *tidier) declarationWords(run []token, next string) {
	start := len(t.out)
	room := 2
	if t.previous() == "*" || next == "*" {
		room = 1
	}
	t.out = append(t.out, run...)
	if len(run) == 1 {
		return
	}
	var candidates []int
	used, misplaced, hasType := 0, 0, false
	for i := 0; i < len(run); i++ {
		switch wordClasses[run[i].text] {
		case otherKeyword:
			return
		case tagWord:
			i++
			fallthrough
		case typeWord:
			if !hasType { // no name comes before the type
				used, hasType, misplaced = 1+len(candidates), true, len(candidates)
			}
		case plainWord:
			used++
			precedesType := i+1 < len(run) && (wordClasses[run[i+1].text] == typeWord || wordClasses[run[i+1].text] == tagWord)
			if precedesType || hasType && i+1 < len(run) && !looksLikeMacro(run[i+1].text) || looksLikeMacro(run[i].text) || strings.Contains(run[i].text, "__") {
				candidates = append(candidates, i)
			}
		case qualifierWord:
		}
	}
	for _, i := range slices.Backward(candidates[:max(misplaced, min(len(candidates), used-room))]) {
		t.out = slices.Delete(t.out, start+i, start+i+1)
	}
}
