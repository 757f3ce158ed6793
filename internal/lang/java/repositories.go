package java

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// The calls that stand, for models, for what a framework's implementation does.
const (
	mapperQuery     = "org.apache.ibatis.binding.MapperMethod.execute"
	repositoryQuery = "org.springframework.data.repository.query.RepositoryQuery.execute"
	beanMapping     = "org.mapstruct.Mapper.map"
)

// splice matches the placeholder that MyBatis fills with text; #{…} is a bound parameter.
var splice = lazyregexp.New(`\$\{\s*([\w.]+)[^}]*\}`)

// repositoryMethod gives a method of a MyBatis or MapStruct mapper or a Spring
// Data repository the body that its framework would, and reports whether it is one.
func (l *lowerer) repositoryMethod(c *class, n syntax.Node, parameters []parameter) bool {
	if !c.isInterface() {
		return false
	}
	name := n.Field("name")
	statement, isMapped := mapperStatements(l.project)[c.qualified+"."+name.Text()]
	origin := name
	annotation := modifiersOf(n).find("Select", "Insert", "Update", "Delete")
	if annotation.Exists() && l.importsPackage(dotted(annotation.Field("name")), "org.apache.ibatis.") {
		statement, isMapped, origin = l.constantText(element(annotation, "value")), true, annotation
	}
	var rows ir.Value
	switch l.at(origin); {
	case isMapped:
		rows = l.b.Call(l.b.Global(mapperQuery), l.splicedStatement(statement, parameters))
	case l.isRepository(c):
		rows = l.b.Call(l.b.Global(repositoryQuery))
	case c.modifiers.has("Mapper") && l.importsPackage("Mapper", "org.mapstruct."):
		rows = l.b.Call(l.b.Global(beanMapping), l.values(parameters)...)
	default:
		return false
	}
	l.b.Return(l.coerce(rows, l.result))
	return true
}

func (l *lowerer) isRepository(c *class) bool {
	return slices.ContainsFunc(c.bases, func(base string) bool { return l.importsPackage(base, "org.springframework.data.") })
}

func (l *lowerer) splicedStatement(statement string, parameters []parameter) ir.Value {
	var parts []ir.Value
	done := 0
	for _, match := range splice.FindAllStringSubmatchIndex(statement, -1) {
		property := strings.Split(statement[match[2]:match[3]], ".")
		parts = append(parts, l.b.String(statement[done:match[0]]), l.mapperProperty(property, parameters))
		done = match[1]
	}
	return l.b.Concat(append(parts, l.b.String(statement[done:]))...)
}

// mapperProperty evaluates a placeholder: a named parameter, or a property of the only one.
func (l *lowerer) mapperProperty(path []string, parameters []parameter) ir.Value {
	index := slices.IndexFunc(parameters, func(p parameter) bool {
		if name := element(p.modifiers.find("Param"), "value"); name.Exists() {
			return l.constantText(name) == path[0]
		}
		return p.name == path[0]
	})
	switch {
	case index >= 0:
		path = path[1:]
	case len(parameters) != 1 || parameters[0].modifiers.has("Param"):
		return ir.None
	default:
		if index = 0; parameters[0].typ.kind != objectType {
			path = nil
		}
	}
	value := l.b.Get(parameters[index].variable)
	for _, name := range path {
		value = l.b.Field(value, name)
	}
	return value
}

type mapperStatementsKey struct{}

// mapperStatements returns the SQL in the project's XML mappers, by interface and method.
func mapperStatements(project lang.Project) map[string]string {
	return project.Once(mapperStatementsKey{}, func() any {
		statements := map[string]string{}
		for _, path := range project.Paths() {
			if !strings.HasSuffix(path, ".xml") {
				continue
			}
			if source, err := project.Read(path); err == nil && strings.Contains(source, "<mapper") {
				readMapper(source, statements)
			}
		}
		return statements
	}).(map[string]string)
}

// readMapper adds the text of each statement, with that of the fragments it includes.
func readMapper(source string, statements map[string]string) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var namespace, id string
	var text strings.Builder
	var constants []string // placeholders that the mapper itself fills, each with ""
	for depth := 0; ; {
		token, err := decoder.Token()
		if err != nil {
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			switch depth++; {
			case depth == 1:
				namespace = attribute(token, "namespace") + "."
			case depth == 2:
				id = attribute(token, "id")
				text.Reset()
				constants = nil
			case token.Name.Local == "include" && text.Len() < maxConstantText:
				text.WriteString(statements[namespace+attribute(token, "refid")])
			case token.Name.Local == "property":
				constants = append(constants, "${"+attribute(token, "name")+"}", "")
			}
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			if depth--; depth == 1 && token.Name.Local != "resultMap" {
				statements[namespace+id] = strings.NewReplacer(constants...).Replace(text.String())
			}
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
