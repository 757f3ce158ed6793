package java

import (
	"slices"
	"strings"

	"assay/internal/syntax"
)

// The calls that stand, for models, for what a framework's implementation does.
const (
	repositoryQuery = "org.springframework.data.repository.query.RepositoryQuery.execute"
	beanMapping     = "org.mapstruct.Mapper.map"
)

// repositoryMethod gives a method of a MyBatis or MapStruct mapper or a Spring
// Data repository the body that its framework would, and reports whether it is one.
func (l *lowerer) repositoryMethod(c *class, method syntax.Node, parameters []parameter) bool {
	if !c.isInterface() {
		return false
	}
	l.at(method.Field("name"))
	result, isMapped := l.mapperMethod(c, method, parameters)
	switch {
	case isMapped:
	case l.isRepository(c):
		if strings.HasSuffix(method.Field("name").Text(), "AndPassword") && len(parameters) > 0 {
			l.b.Call(l.b.Global(comparedPassword), l.b.Get(parameters[len(parameters)-1].variable))
		}
		result = l.b.Call(l.b.Global(repositoryQuery))
	case c.modifiers.has("Mapper") && l.importsPackage("Mapper", "org.mapstruct."):
		result = l.b.Call(l.b.Global(beanMapping), l.values(parameters)...)
	default:
		return false
	}
	l.b.Return(l.coerce(result, l.result))
	return true
}

func (l *lowerer) isRepository(c *class) bool {
	return slices.ContainsFunc(c.bases, func(base string) bool { return l.importsPackage(base, "org.springframework.data.") })
}
