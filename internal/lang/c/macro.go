package c

import (
	"slices"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// maxMacroNesting bounds macro calls inside the arguments of macro calls.
const maxMacroNesting = 200

type macro struct {
	name               string
	params             []string
	function, variadic bool
	body               []token
}

// A definition is a macro in force.
type definition struct {
	*macro
	// assumed marks a macro that another build of the project may define differently.
	assumed bool
}

func parseMacro(line []token) *macro {
	if len(line) == 0 {
		return nil
	}
	m := &macro{name: line[0].text, body: line[1:]}
	if len(line) < 2 || line[1].text != "(" || line[1].span.Start != line[0].span.End {
		return m
	}
	m.function = true
	for i := 2; i < len(line); i++ {
		switch t := line[i]; {
		case t.text == ")":
			m.body = line[i+1:]
			return m
		case t.text == "...":
			m.variadic = true
			if line[i-1].kind != word {
				m.params = append(m.params, "__VA_ARGS__")
			}
		case t.kind == word:
			m.params = append(m.params, t.text)
		}
	}
	return nil
}

// An expander replaces macros in runs of tokens.
type expander struct {
	macros map[string]definition
	active []string
	depth  int
	// allowance is how many more tokens macros may read or produce.
	allowance int
	// refused is the first macro call that was past a limit.
	refused ir.Span
	// spare holds buffers that are no longer in use.
	spare [][]token
}

func (e *expander) borrow() []token {
	last := len(e.spare) - 1
	if last < 0 {
		return make([]token, 0, 32)
	}
	buffer := e.spare[last]
	e.spare = e.spare[:last]
	return buffer[:0]
}

func (e *expander) giveBack(buffer []token) { e.spare = append(e.spare, buffer) }

// tokenStream reads expansions, which are stacked in reverse, before the rest of the input.
type tokenStream struct{ stacked, rest []token }

func (e *expander) read(in *tokenStream) (token, bool) {
	for n := len(in.stacked); n > 0; n-- {
		t := in.stacked[n-1]
		in.stacked = in.stacked[:n-1]
		if t.kind != macroEnd {
			return t, true
		}
		e.active = e.active[:len(e.active)-1]
	}
	if len(in.rest) == 0 {
		return token{}, false
	}
	t := in.rest[0]
	in.rest = in.rest[1:]
	return t, true
}

func (in *tokenStream) startsWith(text string) bool {
	for _, t := range slices.Backward(in.stacked) {
		if t.kind != macroEnd {
			return t.text == text
		}
	}
	return len(in.rest) > 0 && in.rest[0].text == text
}

func (e *expander) isMacro(t token) bool { return t.kind == word && e.macros[t.text].macro != nil }

// expand appends the tokens to out, with their macros replaced.
func (e *expander) expand(out, tokens []token) []token {
	in := tokenStream{stacked: e.borrow(), rest: tokens}
	for {
		if len(in.stacked) == 0 { // most tokens are only copied
			plain := 0
			for plain < len(in.rest) && !e.isMacro(in.rest[plain]) {
				plain++
			}
			out, in.rest = append(out, in.rest[:plain]...), in.rest[plain:]
		}
		t, ok := e.read(&in)
		if !ok {
			e.giveBack(in.stacked)
			return out
		}
		var m *macro
		if t.kind == word {
			m = e.macros[t.text].macro
		}
		switch {
		case m == nil || m.function && !in.startsWith("("):
			out = append(out, t)
		case slices.Contains(e.active, m.name):
			t.kind = painted
			out = append(out, t)
		case e.allowance < 0 || e.depth+len(e.active) > maxMacroNesting:
			if e.refused.End == 0 {
				e.refused = t.span
			}
			out = append(out, t)
		default:
			out = e.replace(out, t, m, &in)
		}
	}
}

// replace stacks the expansion of one use of a macro, to be read again.
func (e *expander) replace(out []token, name token, m *macro, in *tokenStream) []token {
	span := name.span
	var args [][]token
	if m.function {
		call, closed := e.readCall(in)
		defer e.giveBack(call)
		isKeptAttribute := m.name == "__attribute__" && slices.ContainsFunc(call, isTellingAttribute)
		definesFunction := in.startsWith("{") && m.isStub() && endsInType(out)
		if !closed || isKeptAttribute || definesFunction {
			return append(append(out, name), call...)
		}
		span.End = max(span.End, call[len(call)-1].span.End)
		args = splitArguments(call[1:len(call)-1], m)
	}
	start := len(in.stacked) + 1
	in.stacked = e.substitute(append(in.stacked, token{text: m.name, kind: macroEnd}), m, args, span)
	slices.Reverse(in.stacked[start:])
	e.active = append(e.active, m.name)
	return out
}

// isStub reports whether a macro is of the kind that stands in for a function which some builds leave out.
// The function's own definition is read as written.
func (m *macro) isStub() bool {
	return !looksLikeMacro(m.name) && (len(m.body) <= 1 || m.body[0].kind == punctuation)
}

// endsInType reports whether a function's name could follow the tokens.
func endsInType(tokens []token) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	return last.text == "*" || last.kind == word && (classOf(last.text) == plainWord || classOf(last.text) == typeWord)
}

// isTellingAttribute picks the attributes that matter to the analysis; the others are dropped.
func isTellingAttribute(t token) bool {
	name := strings.Trim(t.text, "_")
	return name == "noreturn" || name == "cleanup"
}

// readCall reads from an opening bracket to the one that closes it.
func (e *expander) readCall(in *tokenStream) (call []token, closed bool) {
	call = e.borrow()
	for depth := 0; ; {
		t, ok := e.read(in)
		if !ok {
			return call, false
		}
		e.allowance--
		call = append(call, t)
		depth += roundDepth(t)
		if depth == 0 {
			return call, true
		}
	}
}

func roundDepth(t token) int {
	switch t.text {
	case "(":
		return 1
	case ")":
		return -1
	}
	return 0
}

func splitArguments(list []token, m *macro) [][]token {
	args := make([][]token, 0, len(m.params))
	start, depth := 0, 0
	for i, t := range list {
		depth += roundDepth(t)
		takesTheRest := m.variadic && len(args) >= len(m.params)-1
		if t.text == "," && depth == 0 && !takesTheRest {
			args, start = append(args, list[start:i]), i+1
		}
	}
	args = append(args, list[start:])
	for len(args) < len(m.params) {
		args = append(args, nil)
	}
	return args
}

// substitute appends a macro's body, filled in. Its own tokens take the span of the use.
func (e *expander) substitute(out []token, m *macro, args [][]token, span ir.Span) []token {
	body, expanded := m.body, make([][]token, len(args))
	pasting, operandStart := false, len(out)
	for i := 0; i < len(body) && e.allowance >= 0; i++ {
		t, start := body[i], len(out)
		t.span = span
		if t.text == "##" {
			pasting = true
			continue
		}
		param := slices.Index(m.params, t.text)
		switch {
		case t.text == "#" && i+1 < len(body) && slices.Contains(m.params, body[i+1].text):
			i++
			out = append(out, token{text: strconv.Quote(spell(args[slices.Index(m.params, body[i].text)], " ")), span: span, kind: quoted})
		case param < 0:
			out = append(out, t)
		case pasting || i+1 < len(body) && body[i+1].text == "##":
			out = append(out, args[param]...)
		default:
			if expanded[param] == nil && !slices.ContainsFunc(args[param], e.isMacro) {
				expanded[param] = args[param]
			} else if expanded[param] == nil {
				e.depth++
				expanded[param] = e.expand(e.borrow(), args[param])
				defer e.giveBack(expanded[param])
				e.depth--
			}
			out = append(out, expanded[param]...)
		}
		e.allowance -= len(out) - start
		if !pasting {
			operandStart = start
		} else if start > operandStart {
			out = e.paste(out, start)
		}
		pasting = false
	}
	return out
}

// paste joins the tokens on either side of a position.
func (e *expander) paste(tokens []token, at int) []token {
	left := &tokens[at-1]
	switch {
	case left.text == "," && at == len(tokens): // GNU C drops a comma before empty variable arguments
		return tokens[:at-1]
	case left.text == "," || at == len(tokens):
		return tokens
	}
	left.text += tokens[at].text
	e.allowance -= len(left.text)
	if tokens[at].kind == quoted {
		left.kind = quoted
	} else if left.kind == painted {
		left.kind = word
	}
	return slices.Delete(tokens, at, at+1)
}

func spell(tokens []token, separator string) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 {
			text.WriteString(separator)
		}
		text.WriteString(t.text)
	}
	return text.String()
}
