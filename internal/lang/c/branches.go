package c

import (
	"slices"
	"strconv"
	"strings"

	"assay/internal/syntax"
)

// A branch is one arm of an #if group that some build may take.
type branch struct {
	at int
	verdict
}

// group processes the #if group that starts at a directive, and returns its #endif.
func (p *preprocessor) group(file *sourceFile, start int) int {
	var branches []branch
	end, decided := start, false
	p.current = file.source
	for ; file.directives[end].name != "endif"; end = file.directives[end].next {
		if decided {
			continue
		}
		v := p.evaluate(&file.directives[end])
		v.certain = v.certain || v.holds() && file.isIncludeGuard(end)
		if !v.certain && file.own {
			subject := file.directives[end].subject()
			v.certain = p.defaulted[subject] && p.braces > 0
		}
		if v.holds() || !v.certain {
			branches, decided = append(branches, branch{end, v}), v.certain
		}
	}
	switch {
	case len(branches) == 0:
	case branches[0].certain:
		p.runBranch(file, branches[0])
	case file.own && p.assuming < syntax.MaxDepth && p.canKeep(file, branches, end):
		p.keepBranches(file, branches)
	default:
		for i := 0; i < len(branches) && p.braces > 0; i++ {
			subject := file.directives[branches[i].at].subject()
			p.defaulted[subject] = true
		}
		p.assuming++
		if chosen := defaultBranch(branches); chosen >= 0 {
			p.runBranch(file, branches[chosen])
		}
		p.assuming--
	}
	return end
}

func (p *preprocessor) runBranch(file *sourceFile, b branch) {
	p.run(file, b.at, file.directives[b.at].next)
}

func defaultBranch(branches []branch) int {
	for i, b := range branches {
		if b.holds() {
			return i
		}
	}
	return -1
}

// isIncludeGuard reports whether a directive starts "#ifndef X, #define X" around the whole file.
func (f *lexed) isIncludeGuard(at int) bool {
	d, following := &f.directives[at], &f.directives[at+1]
	return at == 0 && d.next >= len(f.directives)-2 && following.macro != nil &&
		strings.Contains(spell(d.args, " "), following.macro.name)
}

// canKeep reports whether each branch is whole statements or declarations.
func (p *preprocessor) canKeep(file *sourceFile, branches []branch, end int) bool {
	if previous := p.previous(); !endsStatement(previous) && previous != "{" && previous != ":" {
		return false
	}
	if after := file.directives[end].position; after < len(file.code) && continuesStatement(file.code[after].text) {
		return false
	}
	for _, b := range branches {
		if !standsAlone(file.between(b.at, file.directives[b.at].next)) {
			return false
		}
	}
	return true
}

func standsAlone(code []token) bool {
	if len(code) == 0 {
		return true
	}
	isComplete := endsStatement(lastText(code)) || endsInLabel(code)
	return isComplete && !continuesStatement(code[0].text) && isBalanced(code)
}

func endsInLabel(code []token) bool {
	n := len(code)
	return n >= 2 && code[n-1].text == ":" && (n == 2 || endsStatement(code[n-3].text))
}

func continuesStatement(text string) bool { return text == "else" || text == "," }

func endsStatement(text string) bool { return text == ";" || text == "}" }

func isBalanced(code []token) bool {
	depth := 0
	for i := range code {
		switch code[i].text {
		case "{":
			depth++
		case "}":
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return depth == 0
}

// keepBranches writes every branch. Only the default build's macros outlive the group.
func (p *preprocessor) keepBranches(file *sourceFile, branches []branch) {
	p.assuming++
	chosen, open := defaultBranch(branches), 0
	start := len(p.out)
	subject := file.directives[branches[0].at].subject()
	var lasting []replacedMacro
	for i, b := range branches {
		if i > 0 {
			p.writeLine("#else")
		}
		if !b.certain {
			p.writeLine("#if " + p.conditionName(&file.directives[b.at], b.holds()))
			open++
		}
		mark := len(p.replaced)
		if i != chosen {
			for _, name := range p.definedUnder[subject] {
				p.define(name, definition{})
			}
		}
		p.runBranch(file, b)
		for j := len(p.replaced) - 1; j >= mark; j-- {
			change := p.replaced[j]
			if i == chosen {
				lasting = append(lasting, replacedMacro{change.name, p.macros[change.name]})
			}
			p.macros[change.name] = change.was
		}
		p.replaced = p.replaced[:mark]
	}
	for range open {
		p.writeLine("#endif")
	}
	if !slices.ContainsFunc(p.out[start:], func(t token) bool { return t.kind != conditionLine }) {
		p.out = p.out[:start]
	}
	for j := len(lasting) - 1; j >= 0; j-- {
		p.define(lasting[j].name, lasting[j].was)
		if len(p.definedUnder[subject]) < maxDefinedUnder {
			p.definedUnder[subject] = append(p.definedUnder[subject], lasting[j].name)
		}
	}
	p.assuming--
}

// subject gives the text of a condition, the same however a test of one macro is written.
func (d *directive) subject() string {
	words := 0
	for _, t := range d.args {
		words += int(boolInt(t.text != "defined" && t.text != "(" && t.text != ")"))
	}
	text := spell(d.args, " ")
	if words > 2 {
		return text
	}
	return strings.Trim(strings.ReplaceAll(text, "defined ", ""), "!() ")
}

// conditionName numbers a condition, so that two groups with the same one go the same way.
// The number stands for "as in the default build", and so has a "!" if the condition fails there.
func (p *preprocessor) conditionName(d *directive, holds bool) string {
	text := d.subject()
	n, ok := p.numbers[text]
	if !ok {
		n, p.unit.conditions = len(p.unit.conditions), append(p.unit.conditions, text)
		p.numbers[text] = n
	}
	if holds {
		return strconv.Itoa(n)
	}
	return "!" + strconv.Itoa(n)
}

// readCondition reads the line that conditionName went into.
func readCondition(variants *node) (number int, holdsByDefault bool) {
	digits, negated := strings.CutPrefix(strings.TrimPrefix(variants.text, "#if "), "!")
	number, _ = strconv.Atoi(digits) // the text is ours
	return number, !negated
}
