package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// Hidden static members that tell models what a class's declaration shows.
const (
	// refusesClasses marks an object stream whose resolveClass can refuse a class.
	refusesClasses = "<refuses>"
	// ownException marks an exception that the project declares, and so words itself.
	ownException = "<own>"
	// grants and limits hold the names of the fields that say what an account may do:
	// those that hold text or objects, and those that hold a number or a boolean.
	grants = "<grants>"
	limits = "<limits>"
)

var privilegeName = lazyregexp.New(`(?i)^(?:is_?)?(?:` +
	`(?:user_?)?roles?(?:_?ids?)?|authorit(?:y|ies)|permissions?|privileges?|(?:access|permission)_?level|(?:user|account)_?type|` +
	`admin|administrator|superuser|staff|balance|credits?|(?:email_?)?verified|premium|vip)$`)

// markClass stores the hidden members that a class has.
func (l *lowerer) markClass(c *class) {
	mark := func(member string, value ir.Value) {
		l.at(c.node).StoreAs(ir.Extend, l.b.Get(c.variable), l.b.String(member), value)
	}
	if c.extends && isExceptionName(c.bases[0]) {
		mark(ownException, ir.True)
	}
	if slices.ContainsFunc(c.members, refusesSomeClass) {
		mark(refusesClasses, ir.True)
	}
	if mayBeEntity := c.modifiers.annotated || c.fieldsByName["id"] != nil; !mayBeEntity {
		return
	}
	for _, f := range c.fields {
		switch {
		case f.static || !privilegeName.MatchString(f.name) || isHiddenFromBinding(f):
		case l.fieldType(f).isScalar() || l.isEnum(dotted(f.typNode)):
			mark(limits, l.b.String(f.name))
		default:
			mark(grants, l.b.String(f.name))
		}
	}
}

func isExceptionName(name string) bool {
	return strings.HasSuffix(name, "Exception") || strings.HasSuffix(name, "Throwable")
}

func isHiddenFromBinding(f *field) bool {
	access := element(f.modifiers.find("JsonProperty"), "access").Text()
	return f.modifiers.has("JsonIgnore", "JsonbTransient", "Null") || strings.HasSuffix(access, "READ_ONLY")
}

func refusesSomeClass(member syntax.Node) bool {
	return member.Kind() == "method_declaration" && member.Field("name").Text() == "resolveClass" && throws(member.Field("body"))
}

// throws reports whether a body throws anything but what it caught.
func throws(body syntax.Node) (found bool) {
	body.Walk(func(n syntax.Node) bool {
		found = found || n.Kind() == "throw_statement"
		return !found && n.Kind() != "catch_clause"
	})
	return found
}
