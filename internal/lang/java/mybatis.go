package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// The calls that stand, for models, for running a mapped statement and for the password that it saves.
const (
	mapperQuery    = "org.apache.ibatis.binding.MapperMethod.execute"
	mapperPassword = "org.apache.ibatis.binding.MapperMethod.savePassword"
)

var (
	// splice matches the placeholder that MyBatis fills with text; #{…} is a bound parameter.
	splice        = lazyregexp.New(`\$\{\s*([\w.*]+)[^}]*\}`)
	boundPassword = lazyregexp.New(`(?i)#\{\s*([\w.]*(?:passw(?:or)?d|pwd))\s*[,}]`)
	// savesPassword matches an insert, and an update that is for the password.
	savesPassword = lazyregexp.New(`(?i)^\s*(?:insert\s|update\s+\S+\s+set\s+\w*(?:passw|pwd))`)
)

// A propertyReader evaluates a placeholder's path, such as user.name.
type propertyReader func(path []string) ir.Value

// mapperMethod runs the statement that is mapped to an interface's method, if there is one.
func (l *lowerer) mapperMethod(c *class, method syntax.Node, parameters []parameter) (rows ir.Value, isMapped bool) {
	mods := modifiersOf(method)
	read := func(path []string) ir.Value { return l.parameterProperty(parameters, path) }
	if inline := l.libraryAnnotation(mods, "org.apache.ibatis.", "Select", "Insert", "Update", "Delete"); inline.Exists() {
		l.at(inline)
		return l.runMapped(l.constantText(element(inline, "value")), read), true
	}
	if provider := mods.find("SelectProvider", "InsertProvider", "UpdateProvider", "DeleteProvider"); provider.Exists() {
		return l.runProvided(provider, method.Field("name").Text(), parameters), true
	}
	if statement, ok := mapperStatements(l.project)[c.qualified+"."+method.Field("name").Text()]; ok {
		return l.runMapped(statement, read), true
	}
	return ir.None, false
}

// sessionCall lowers a call such as session.selectList("Orders.find", name), which names a mapped statement.
func (l *lowerer) sessionCall(call syntax.Node, args []ir.Arg) (rows ir.Value, isMapped bool) {
	if len(args) < 2 {
		return ir.None, false
	}
	statement, isMapped := mapperStatements(l.project)[l.constantText(call.Field("arguments").Child(0))]
	if !isMapped {
		return ir.None, false
	}
	isText := l.isText(call.Field("arguments").Child(1))
	return l.runMapped(statement, func(path []string) ir.Value { return l.soleProperty(args[1].Value, isText, path) }), true
}

func (l *lowerer) runMapped(statement string, read propertyReader) ir.Value {
	if match := boundPassword.FindStringSubmatch(statement); match != nil && savesPassword.MatchString(statement) {
		l.b.Call(l.b.Global(mapperPassword), read(strings.Split(match[1], ".")))
	}
	var parts []ir.Value
	done := 0
	for _, match := range splice.FindAllStringSubmatchIndex(statement, -1) {
		parts = append(parts, l.b.String(statement[done:match[0]]), read(strings.Split(statement[match[2]:match[3]], ".")))
		done = match[1]
	}
	parts = append(parts, l.b.String(statement[done:]))
	return l.b.Call(l.b.Global(mapperQuery), l.b.Concat(parts...))
}

// runProvided runs the statement that a provider class builds.
func (l *lowerer) runProvided(annotation syntax.Node, method string, parameters []parameter) ir.Value {
	class := element(annotation, "type")
	if !class.Exists() {
		class = element(annotation, "value")
	}
	if named := element(annotation, "method"); named.Exists() {
		method = l.constantText(named)
	}
	target := l.expression(class)
	provider := l.at(annotation).CallAs(ir.Construct, target, ir.None, nil)
	return l.b.Call(l.b.Global(mapperQuery), l.b.CallMethod(provider, method, l.values(parameters)...))
}

// parameterProperty evaluates a path that starts at a named parameter, or inside the only one.
func (l *lowerer) parameterProperty(parameters []parameter, path []string) ir.Value {
	index := slices.IndexFunc(parameters, func(p parameter) bool {
		if name := element(p.modifiers.find("Param"), "value"); name.Exists() {
			return l.constantText(name) == path[0]
		}
		return p.name == path[0]
	})
	switch {
	case index >= 0:
		return l.property(l.b.Get(parameters[index].variable), path[1:])
	case len(parameters) == 1 && !parameters[0].modifiers.has("Param"):
		only := parameters[0]
		return l.soleProperty(l.b.Get(only.variable), only.typ.kind != objectType, path)
	default:
		return ir.None
	}
}

// soleProperty evaluates a path in a statement's one argument. Plain text answers to any name.
func (l *lowerer) soleProperty(argument ir.Value, isPlain bool, path []string) ir.Value {
	switch {
	case slices.Contains([]string{"list", "array", "collection", "value", "_parameter"}, path[0]):
		return l.property(argument, path[1:])
	case isPlain:
		return argument
	default:
		return l.property(argument, path)
	}
}

func (l *lowerer) property(value ir.Value, path []string) ir.Value {
	for _, name := range path {
		if name == anyItem {
			value = l.b.Load(value, ir.AnyElement)
		} else {
			value = l.b.Field(value, name)
		}
	}
	return value
}
