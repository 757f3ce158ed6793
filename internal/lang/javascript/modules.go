package javascript

import "assay/internal/ir"

// module is the part of a lowerer that tracks imports and exports.
type module struct {
	// exports holds the object that importers get; namespace, the one that export statements fill now.
	exports, namespace ir.Var
	// isModule is false for a classic script, whose top-level names are globals.
	isModule bool
	// serverActions marks a file that starts with "use server".
	serverActions bool
	// imports maps a variable to what it imports. Each use looks it up afresh, as bindings are live.
	imports map[ir.Var]ir.Global
	globals map[string]ir.Var
	// definitions holds the syntax that gave each top-level variable its value.
	definitions map[ir.Var]node
	// published lists what the file exports, to find its public functions once all are lowered.
	published []publication
	// lateExports are stored at the end of the file, when their variables are set.
	lateExports []publication
	funcsAt     map[node][]*ir.Func
	typeExports map[ir.Var]string
}

type publication struct {
	name  string
	value node
}

func (l *lowerer) openModule(root node) {
	l.module = module{
		exports: l.NewVar("exports"), serverActions: hasDirective(root, "use server"),
		imports: map[ir.Var]ir.Global{}, globals: map[string]ir.Var{}, definitions: map[ir.Var]node{},
		funcsAt: map[node][]*ir.Func{}, typeExports: map[ir.Var]string{},
	}
	l.namespace = l.exports
	l.Export(l.File.Module, l.exports)
	l.Set(l.exports, l.Alloc(ir.Record))
}

func (l *lowerer) closeModule() {
	for _, late := range l.lateExports {
		l.export(late.name, l.read(late.value))
	}
	if !l.isModule {
		l.shareTopLevel()
	}
	seen := map[node]bool{}
	for _, p := range l.published {
		l.markPublic(p.name, p.value, seen)
	}
}

// shareTopLevel makes a classic script's declarations visible to the other scripts.
func (l *lowerer) shareTopLevel() {
	for i, decl := range l.File.Vars {
		v := ir.Var(i)
		if definition, ok := l.definitions[v]; ok && !platformGlobals[decl.Name] && l.globals[decl.Name] == 0 {
			l.Export(sharedPrefix+decl.Name, v)
			l.publish("", definition)
		}
	}
}

func (l *lowerer) noteDefinition(v ir.Var, value node) {
	if l.scope == l.top {
		l.definitions[v] = value
	}
}

func (l *lowerer) publish(name string, value node) {
	l.published = append(l.published, publication{name, value})
}

// markPublic finds the functions that an exported expression gives to other code.
func (l *lowerer) markPublic(name string, n node, seen map[node]bool) {
	n = unwrap(n)
	if seen[n] {
		return
	}
	seen[n] = true
	for _, fn := range l.funcsAt[n] {
		fn.Public = true
		if fn.Class == nil && name != "" {
			l.annotate(fn, "export."+name)
			if l.takesGatewayEvent(fn) {
				l.annotate(fn, "a gateway's handler")
			}
			if l.serverActions {
				l.annotate(fn, "directive.use-server")
			}
		}
	}
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		l.markPublic(name, l.definitions[l.top.Own(n.Text())], seen)
	case "assignment_expression":
		l.markPublic(name, n.Field("right"), seen)
	case "new_expression":
		l.markPublic("", n.Field("constructor"), seen)
	case "call_expression": // a wrapper, such as withSession(handler)
		for argument := range n.Field("arguments").Children() {
			if argument.Kind() != "object" {
				l.markPublic(name, argument, seen)
			}
		}
	case "object":
		for member := range n.Children() {
			switch member.Kind() {
			case "pair":
				l.markPublic(member.Field("key").Text(), member.Field("value"), seen)
			case "method_definition":
				l.markPublic(member.Field("name").Text(), member, seen)
			default:
				l.markPublic(member.Text(), member, seen)
			}
		}
	}
}

func (l *lowerer) annotate(fn *ir.Func, name string) {
	fn.Annotations = append(fn.Annotations, ir.Annotation{Name: l.NameOf(ir.Global{Name: name}), Span: fn.Span})
}

func hasDirective(body node, directive string) bool {
	first := body.Child(0)
	return first.Kind() == "expression_statement" && first.Child(0).Kind() == "string" &&
		stringValue(first.Child(0)) == directive
}
