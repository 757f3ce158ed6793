package java

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// maxFinallyDepth bounds the copies of finally clauses that lambdas nest in
// each other, which the builder's own bound for one function does not see.
const maxFinallyDepth = 2

func (l *lowerer) try(n syntax.Node) {
	mark := len(l.declared)
	body := slices.Collect(n.Field("body").Children())
	resources := slices.Collect(n.Field("resources").Children())
	begin := func(statements []syntax.Node) {
		l.openResources(resources)
		resources = nil
		for _, statement := range statements {
			l.statement(statement)
		}
	}
	// A parser's settings throw only where it lacks them, so a catch clause is not a way around them.
	settled := len(body)
	for settled > 0 && !setsParserOption(body[settled-1]) {
		settled--
	}
	if settled > 0 {
		begin(body[:settled])
	}
	try := ir.Try{Body: func() {
		begin(body[settled:])
		l.closeScope(mark)
	}}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "catch_clause":
			try.Catches = append(try.Catches, func(exception ir.Value) { l.catch(clause, exception) })
		case "finally_clause":
			try.Finally = func() {
				l.finallyDepth++
				l.statement(clause.Child(0))
				l.finallyDepth--
			}
		}
	}
	if finally := try.Finally; finally != nil && l.finallyDepth >= maxFinallyDepth {
		try.Finally = nil
		defer finally()
	}
	l.at(n).Try(try)
}

func (l *lowerer) catch(clause syntax.Node, exception ir.Value) {
	mark := len(l.declared)
	caught := clause.Find("catch_formal_parameter")
	l.define(caught.Field("name"), l.typeOf(caught.Find("catch_type").Child(0)), exception).caught = true
	l.statement(clause.Field("body"))
	l.closeScope(mark)
}

// asText spells out the toString that Java calls when a caught exception is joined to text or printed.
func (l *lowerer) asText(n syntax.Node, value ir.Value) ir.Value {
	if n.Kind() != "identifier" {
		return value
	}
	if v := l.locals[n.Text()]; v == nil || !v.caught {
		return value
	}
	return l.b.CallMethod(value, "toString")
}

func (l *lowerer) openResources(resources []syntax.Node) {
	for _, resource := range resources {
		if value := resource.Field("value"); value.Exists() {
			l.define(resource.Field("name"), l.typeOf(resource.Field("type")), l.expression(value))
		}
	}
}

var parserOption = lazyregexp.New(`ACCESS_EXTERNAL|accessExternal|SUPPORT_DTD|supportDTD|EXTERNAL_ENTITIES|ExternalEntities`)

// setsParserOption recognises a statement such as factory.setFeature(name, true).
func setsParserOption(statement syntax.Node) bool {
	if statement.Kind() != "expression_statement" {
		return false
	}
	call := statement.Child(0)
	switch call.Field("name").Text() {
	case "setFeature":
		return true
	case "setAttribute", "setProperty":
		return parserOption.MatchString(call.Field("arguments").Child(0).Text())
	}
	return false
}
