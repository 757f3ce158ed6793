package java

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
	"assay/internal/lazyregexp"
)

// maxFinallyDepth bounds the copies of finally clauses that lambdas nest in
// each other, which the builder's own bound for one function does not see.
const maxFinallyDepth = 2

func (l *lowerer) try(n tree.Node) {
	mark := len(l.declared)
	body := slices.AppendSeq(slices.Collect(n.Field(tree.Resources).Children()), n.Field(tree.Body).Children())
	// A parser's settings throw only where it lacks them, so a catch clause is not a way around them.
	settled := len(body)
	for settled > 0 && !setsParserOption(body[settled-1]) {
		settled--
	}
	for _, statement := range body[:settled] {
		l.statement(statement)
	}
	try := ir.Try{Body: func() {
		for _, statement := range body[settled:] {
			l.statement(statement)
		}
		l.closeScope(mark)
	}}
	for clause := range n.Children() {
		switch clause.Kind() {
		case tree.Catch:
			try.Catches = append(try.Catches, func(exception ir.Value) { l.catch(clause, exception) })
		case tree.Finally:
			try.Finally = func() {
				l.finallyDepth++
				l.statement(clause.First())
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

func (l *lowerer) catch(clause tree.Node, exception ir.Value) {
	mark := len(l.declared)
	caught := clause.Field(tree.Parameters)
	l.define(caught.Field(tree.Name), l.typeOf(caught.Field(tree.Type)), exception)
	l.statement(clause.Field(tree.Body))
	l.closeScope(mark)
}

var parserOption = lazyregexp.New(`ACCESS_EXTERNAL|accessExternal|SUPPORT_DTD|supportDTD|EXTERNAL_ENTITIES|ExternalEntities`)

// setsParserOption recognises a statement such as factory.setFeature(name, true).
func setsParserOption(call tree.Node) bool {
	switch call.Field(tree.Name).Text() {
	case "setFeature":
		return true
	case "setAttribute", "setProperty":
		return parserOption.MatchString(call.Field(tree.Arguments).First().Text())
	}
	return false
}
