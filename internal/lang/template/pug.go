package template

import "strings"

// A pugReader goes through a Pug template by lines, whose indentation makes the blocks.
type pugReader struct {
	*lowerer
	// indents holds the indentation of each open block.
	indents []int
	// textIndent is that of the line whose children are text or comment, or -1.
	textIndent int
	inComment  bool
}

func readPug(l *lowerer) { l.pugPart(l.whole()) }

func (l *lowerer) pugPart(part region) {
	r := pugReader{lowerer: l, textIndent: -1}
	for at := part.start; at < part.end; {
		line := region{at, l.after(at, "\n")}
		content := l.trimmed(line, "")
		if at = line.end; content.start < content.end {
			at = max(at, r.line(content, content.start-line.start))
		}
	}
	r.closeIndents(0)
}

func (r *pugReader) closeIndents(indent int) {
	for n := len(r.indents); n > 0 && r.indents[n-1] >= indent; n-- {
		r.indents = r.indents[:n-1]
		r.close("indent")
	}
}

// mixin reads a definition from its name on, and returns where its body ends.
func (r *pugReader) mixin(head region, indent int) int {
	start := r.after(head.end, "\n")
	body := region{start, start}
	for line := range strings.Lines(r.source[start:]) {
		if code := strings.TrimLeft(line, " \t\n"); code != "" && len(line)-len(code) <= indent {
			break
		}
		body.end += len(line)
	}
	p := r.parse(head)
	r.define(macro{p.mixinName(), p.parameters(), func() { r.pugPart(body) }})
	return body.end
}

// mixinName may hold dashes.
func (p *parser) mixinName() string {
	name := p.next().text
	for p.touches() && !p.done() && !p.is("(") {
		name += p.next().text
	}
	return name
}

// line reads one line, and returns where it ends: attributes may run on.
func (r *pugReader) line(line region, indent int) int {
	if r.textIndent >= 0 && indent > r.textIndent {
		if !r.inComment {
			r.plainText(line)
			r.page.advance("\n")
		}
		return line.end
	}
	r.textIndent, r.inComment, r.page = -1, false, page{}
	r.closeIndents(indent)
	text := r.text(line)
	keyword, rest, _ := strings.Cut(text, " ")
	switch {
	case strings.HasPrefix(text, "//"):
		r.textIndent, r.inComment = indent, true
	case text[0] == '-':
		r.statements(region{line.start + 1, line.end})
	case text[0] == '|' || text[0] == '<':
		r.plainText(line)
	case keyword == "include" || keyword == "extends":
		name := r.String(strings.TrimSpace(rest))
		r.include(line, name)
		r.macros.imports = append(r.macros.imports, imported{line, name})
	case keyword == "each" || keyword == "for":
		r.openIndent(indent)
		p := r.parse(region{line.end - len(rest), line.end})
		names := p.names("in", "of")
		r.loop(names[:min(1, len(names))], p.expression())
	case keyword == "if" || keyword == "else" || keyword == "unless" || keyword == "case" || keyword == "when":
		r.openIndent(indent)
	case keyword == "mixin" && !r.macros.areRunning:
		return r.mixin(region{line.end - len(rest), line.end}, indent)
	case text[0] == '+':
		p := r.parse(region{line.start + 1, line.end})
		r.callMacro(p.mixinName(), p.arguments())
	default:
		return r.elementLine(line, indent)
	}
	return line.end
}

func (r *pugReader) openIndent(indent int) {
	r.indents = append(r.indents, indent)
	r.open("indent")
}

func (r *pugReader) elementLine(line region, indent int) int {
	at, name := line.start, ""
	for at < line.end {
		switch c := r.source[at]; {
		case c == '(':
			at = r.attributes(name, at)
			line.end = max(line.end, r.trimmed(region{at - 1, r.after(at-1, "\n")}, "").end)
		case strings.HasPrefix(r.source[at:line.end], ": "):
			at, name = at+2, ""
		case isWordByte(c) || c == '-' || c == '#' || c == '.' && at+1 < line.end:
			start := at
			for at++; at < line.end && isWordByte(r.source[at]); {
				at++
			}
			if name == "" {
				name = r.source[start:at]
			}
		default:
			r.content(name, region{at, line.end}, indent)
			return line.end
		}
	}
	return line.end
}

// content reads what follows an element's name and attributes.
func (r *pugReader) content(element string, rest region, indent int) {
	r.page.advance("<" + element + ">")
	switch text := r.text(rest); {
	case text == ".":
		r.textIndent = indent
	case strings.HasPrefix(text, "!="):
		r.output(rest, region{rest.start + 2, rest.end}, noEscaper)
	case text[0] == '=':
		r.output(rest, region{rest.start + 1, rest.end}, pugEscaper)
	default:
		r.plainText(rest)
	}
}

// attributes reads a list from its opening bracket, and returns where it ends.
func (r *pugReader) attributes(element string, at int) int {
	p := r.parse(region{at + 1, min(len(r.source), at+maxOpenTag)})
	for !p.done() && !p.accept(")") {
		name := p.next()
		if !p.is("=", "!=") {
			continue
		}
		escaper := pugEscaper
		if p.next().text == "!=" {
			escaper = noEscaper
		}
		value := p.sum()
		r.page = page{place: inValue, element: strings.TrimLeft(element, ".#"), attribute: strings.ToLower(name.text), quote: '"'}
		r.write(region{name.start, p.previous}, value, escaper)
	}
	r.page = page{}
	return p.previous
}

var pugTags = []delimiter{{`\#{`, ""}, {`\!{`, ""}, {"#{", "}"}, {"!{", "}"}}

func (r *pugReader) plainText(text region) {
	r.eachTag(text, pugTags, func(open string, tag, inside region) int {
		switch open {
		case "#{":
			r.output(tag, inside, pugEscaper)
		case "!{":
			r.output(tag, inside, noEscaper)
		}
		return tag.end
	})
}
