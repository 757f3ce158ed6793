package hardcoded

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

// maxHops bounds how many conversions and variables lie between a literal and its use.
const maxHops = 4

// A literal is a string constant, with the span of the instruction that uses it.
type literal struct {
	text string
	near ir.Span
}

// A codeReader looks at the instructions of one file, before SSA.
type codeReader struct {
	report
	fn *ir.Func
	// assigned holds each variable's assignment of a literal, if it has one.
	assigned map[ir.Var]literal
}

func inCode(file *ir.File) lang.CheckResult {
	r := codeReader{report: report{file: file}, assigned: map[ir.Var]literal{}}
	r.addTokens()
	for _, r.fn = range file.Funcs {
		for _, param := range r.fn.Params {
			r.judge(param.Name, param.Default, param.Span)
		}
		for i := range r.fn.Instrs {
			r.visit(&r.fn.Instrs[i])
		}
	}
	for _, c := range file.Consts {
		if start, end, found := embedded(c.Text); found && c.Kind == ir.StringConst {
			r.addEmbedded(c.Text, start, end)
		}
	}
	if ending := path.Ext(file.Path); ending == ".c" || ending == ".h" {
		r.addMacros()
	}
	return r.result()
}

func (r *codeReader) visit(in *ir.Instr) {
	switch in.Code {
	case ir.Set:
		if value, ok := r.literalOf(in.B, in.Span, 0); ok {
			r.assigned[ir.Var(in.A)] = value
			r.judge(r.file.Vars[in.A].Name, in.B, in.Span)
		}
	case ir.Store:
		if key, ok := r.file.Text(in.B); ok {
			r.judge(key, in.C, in.Span)
			r.judgeUnnamed(key, in)
		}
	case ir.Op:
		if op := ir.Operator(in.Sub); op == ir.Eq || op == ir.Ne {
			r.compare(in.A, in.B, in.Span)
		}
	case ir.Call:
		r.visitCall(in)
	default:
	}
}

func (r *codeReader) visitCall(in *ir.Instr) {
	args, hasLiteral := r.fn.Args(in), false
	for _, arg := range args {
		if arg.Keyword != ir.None {
			r.judgePair(arg, in.Span)
		}
		if _, ok := r.literalOf(arg.Value, in.Span, 0); ok {
			hasLiteral = true
			if keyword, ok := r.file.Text(arg.Keyword); ok {
				r.judgeKeyword(in, keyword, arg.Value)
			}
		}
	}
	if len(args) == 0 || !hasLiteral && !in.A.IsConst() {
		return
	}
	name := r.calleeName(in)
	lower := strings.ToLower(name)
	switch {
	case comparisons.Has(lower) && len(args) == 1:
		r.compare(in.A, args[0].Value, in.Span)
	case comparisons.Has(lower):
		r.compare(args[0].Value, args[1].Value, in.Span)
	case len(args) > 1 && (lookups.Has(lower) || definitions.Has(lower)):
		if key, ok := r.file.Text(args[0].Value); ok {
			r.judge(key, args[1].Value, in.Span)
		}
	case len(args) == 1 && (strings.HasPrefix(lower, "set") || strings.HasPrefix(lower, "with") || lower == "password"):
		r.judge(name, args[0].Value, in.Span)
	case name == "Sprintf":
		r.judgeFormatted(args, in.Span)
	case len(args) == 2 && lower == "login" && args[0].Value.IsConst():
		r.judgeAs(password, "", args[1].Value, in.Span, "a literal is passed to "+name)
	}
	for _, known := range secretArguments[lower] {
		if known.position < len(args) && args[known.position].Keyword == ir.None && r.belongsTo(in, known.owner) {
			r.judgeAs(known.kind, "", args[known.position].Value, in.Span, "a literal is passed to "+name)
		}
	}
}

// judgePair reads Python's auth=("user", "password").
func (r *codeReader) judgePair(arg ir.Arg, at ir.Span) {
	if keyword, _ := r.file.Text(arg.Keyword); keyword != "auth" || arg.Value <= 0 {
		return
	}
	const reach = 8
	var elements []ir.Value
	for _, in := range r.fn.Instrs[arg.Value:min(int(arg.Value)+reach, len(r.fn.Instrs))] {
		if in.Code == ir.Store && in.A == arg.Value {
			elements = append(elements, in.C)
		}
	}
	if len(elements) == 2 {
		r.judgeAs(login, "", elements[1], at, "a literal is passed as auth")
	}
}

func (r *codeReader) judgeKeyword(call *ir.Instr, keyword string, value ir.Value) {
	k := kindOf(keyword)
	switch callee := strings.ToLower(r.calleeName(call)); {
	case k == password && (strings.Contains(callee, "connect") || databases.Has(callee)):
		k = login
	case keyword == "key" && r.belongsTo(call, "jwt"):
		k = signingKey
	}
	r.judgeAs(k, keyword, value, call.Span, "a literal is passed as "+keyword)
}

// judge reports a literal that is given to a name.
func (r *codeReader) judge(name string, value ir.Value, at ir.Span) {
	// A variable that holds a literal is judged by its own name, unless it only joins the arms of "a or b".
	if in := r.instr(value); in != nil && in.Code == ir.Get && r.file.Vars[in.A].Name != "" {
		return
	}
	if _, ok := r.literalOf(value, at, 0); ok {
		if k := kindOf(name); k != harmless {
			r.judgeAs(k, name, value, at, name+" is set to a literal")
		}
	}
}

func (r *codeReader) compare(left, right ir.Value, at ir.Span) {
	if left.IsConst() {
		left, right = right, left
	}
	if text, ok := r.file.Text(right); ok && len(text) > 3 {
		name := r.nameOf(left, 0)
		if k := kindOf(name); k != harmless {
			r.judgeAs(k, name, right, at, name+" is compared with a literal")
		}
	}
}

func (r *codeReader) judgeAs(k kind, name string, value ir.Value, at ir.Span, what string) {
	if found, ok := r.literalOf(value, at, 0); ok && k.isSecret(name, found.text) {
		if start, end, ok := locate(r.file.Source, found, name); ok {
			r.add(start, end, k, what)
		}
	}
}

func (r *codeReader) addEmbedded(text string, start, end int) {
	source := r.file.Source
	// What comes just before the secret tells its place from other uses of the same word.
	lead := max(0, start-8)
	for from := 0; !r.isFull; {
		at := strings.Index(source[from:], text[lead:min(len(text), end+1)])
		if at < 0 {
			return
		}
		from += at + end - lead
		r.add(from-(end-start), from, login, "a connection string or header holds a credential")
	}
}

var macro = lazyregexp.New(`^define\s+(\w+)\s+L?"((?:[^"\\]|\\.)+)"`)

// addMacros reads C's macros from the source, since the IR has only their expansions.
func (r *codeReader) addMacros() {
	offset := 0
	for line := range strings.Lines(r.file.Source) {
		offset += len(line)
		if !strings.HasPrefix(line, "#") || !strings.Contains(line, `"`) {
			continue
		}
		directive := strings.TrimLeft(line, "# \t")
		if m := macro.FindStringSubmatchIndex(directive); m != nil {
			name, start := directive[m[2]:m[3]], offset-len(directive)
			if k := kindOf(name); k.isSecret(name, directive[m[4]:m[5]]) {
				r.add(start+m[4], start+m[5], k, name+" is set to a literal")
			}
		}
	}
}
