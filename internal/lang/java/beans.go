package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// The annotations that stand for where a framework gets a parameter which has none.
const (
	fromPrincipal = "org.springframework.security.core.annotation.AuthenticationPrincipal"
	fromContainer = "org.springframework.beans.factory.annotation.Autowired"
	fromRequest   = "org.springframework.web.bind.annotation.RequestBody"
)

var (
	principalWords  = []string{"Current", "Principal", "Login", "Logged", "Auth"}
	serviceSuffixes = []string{"Service", "ServiceImpl", "Dao", "DAO", "Manager", "Repository", "Mapper", "Template", "Factory", "Source"}
)

// impliedAnnotation says where a parameter comes from, if that follows from its type or from a project's own annotation.
func (l *lowerer) impliedAnnotation(m modifiers, typ syntax.Node) []ir.Annotation {
	var name string
	switch {
	case l.isPrincipalMark(m):
		name = fromPrincipal
	case typ.Text() == "ActionForm":
		name = fromRequest
	case l.isActionSetter() && (l.isService(dotted(typ)) || isUploadedFile(typ)):
		name = fromContainer
	default:
		return nil
	}
	return []ir.Annotation{{Name: l.nameOf(name), Span: typ.Span()}}
}

// isPrincipalMark recognises a lone annotation of the project's, such as @CurrentUser.
func (l *lowerer) isPrincipalMark(m modifiers) bool {
	if !m.annotated || m.node.Child(1).Exists() {
		return false
	}
	name := m.node.Child(0).Field("name").Text()
	return len(l.sources[name]) > 0 && slices.ContainsFunc(principalWords, func(word string) bool { return strings.Contains(name, word) })
}

// isActionSetter reports whether the current method is one by which Struts, or else Spring, fills an action.
func (l *lowerer) isActionSetter() bool {
	return strings.HasPrefix(l.b.Current().Name, "set") &&
		slices.ContainsFunc(l.class.bases, func(base string) bool { return strings.Contains(base, "Action") })
}

// isUploadedFile recognises the temporary files in which Struts keeps uploads, whose names it chooses itself.
func isUploadedFile(typ syntax.Node) bool {
	return slices.Contains([]string{"File", "File[]", "List<File>"}, typ.Text())
}

func (l *lowerer) isService(typeName string) bool {
	return slices.ContainsFunc(serviceSuffixes, func(suffix string) bool { return strings.HasSuffix(typeName, suffix) }) ||
		l.isDeclaredAs("interface", typeName)
}

// modelField returns the field that a ModelDriven action's getModel returns, which Struts fills from the request; or nil.
func (c *class) modelField() *field {
	if !slices.Contains(c.bases, "ModelDriven") {
		return nil
	}
	for _, member := range c.members {
		if member.Field("name").Text() == "getModel" {
			returned := lastChild(member.Field("body")).Child(0).Text()
			return c.fieldsByName[strings.TrimPrefix(returned, "this.")]
		}
	}
	return nil
}

// defineModelSetter lets that field be filled as the action's own properties are.
func (l *lowerer) defineModelSetter(c *class) {
	if f := c.modelField(); f != nil {
		l.addMethod(c, &ir.Func{Name: "set<model>", Kind: ir.MethodFunc, Public: true, Span: f.declarator.Span()}, func() {
			value := l.fieldParameter(f)
			l.write(l.ownField(f), value)
		})
	}
}

// isSetUpMethod reports whether a container calls a member once, before the instance is used.
func (c *class) isSetUpMethod(member syntax.Node) bool {
	if member.Kind() != "method_declaration" {
		return false
	}
	name := member.Field("name").Text()
	isServletInit := name == "init" && c.extends && strings.HasSuffix(c.bases[0], "Servlet")
	return isServletInit || name == "afterPropertiesSet" || modifiersOf(member).has("PostConstruct")
}

// callSetUpMethods runs those methods as part of building an instance, so that handlers find what they leave in fields.
func (l *lowerer) callSetUpMethods(c *class) {
	for _, member := range c.members {
		if !c.isSetUpMethod(member) {
			continue
		}
		var args []ir.Value
		for range member.Field("parameters").Children() {
			args = append(args, ir.None)
		}
		name := member.Field("name")
		l.at(name).CallMethod(l.b.Self(), name.Text(), args...)
	}
}
