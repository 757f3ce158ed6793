package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file gives the rows that an ORM returns their class, and its columns their types.

// numericColumns leaves out the ending "Field" of Django's.
var numericColumns = setOf(`Integer BigInteger SmallInteger PositiveInteger PositiveSmallInteger PositiveBigInteger Auto BigAuto
	Float Numeric Decimal Boolean Date DateTime Time Duration Enum UUID Uuid Slug`)

// modelBase matches the bases of a class that an ORM maps to a table.
var modelBase = lazyregexp.New(`(Model|Base|Document|User)\b`)

// noteColumn declares a column as a field, so that a row holds its own data there and not the declaration.
func (l *lowerer) noteColumn(name string, value syntax.Node) {
	kind := lastName(value.Field("function"))
	isSQLAlchemy := kind == "Column" || kind == "mapped_column"
	if value.Kind() != "call" || !isSQLAlchemy && !l.scope.isModel {
		return
	}
	columnType := strings.TrimSuffix(kind, "Field")
	if isSQLAlchemy {
		columnType = lastName(calleeOrSelf(operand(value.Field("arguments"))))
	}
	field := ir.Field{Name: name}
	if numericColumns[columnType] {
		field.Type = l.NameOf(ir.Global{Name: checkedText})
	}
	l.scope.decl.Fields = append(l.scope.decl.Fields, field)
}

var rowGetters = setOf("get first last one one_or_none get_or_404 first_or_404 get_object_or_404")

// rowClass returns the model that a query for one row names, as in User.query.filter(...).first().
func rowClass(call syntax.Node) syntax.Node {
	callee := call.Field("function")
	getter := lastName(callee)
	if !rowGetters[getter] {
		return syntax.Node{}
	}
	if getter == "get_object_or_404" {
		return operand(call.Field("arguments"))
	}
	for link := callee.Field("object"); link.Exists(); link = calleeOrSelf(link).Field("object") {
		switch member := calleeOrSelf(link).Field("attribute").Text(); {
		case member == "query" && link.Kind() == "call":
			return operand(link.Field("arguments"))
		case member == "query" || member == "objects":
			return link.Field("object")
		}
	}
	return syntax.Node{}
}

// typedAsRow gives a call's result the project's model that it queries, if there is one.
func (l *lowerer) typedAsRow(call syntax.Node, result ir.Value) ir.Value {
	class := rowClass(call)
	if class.Kind() != "identifier" {
		return result
	}
	names := l.staticName(class)
	if !isProjectName(names) {
		return result
	}
	return l.Typed(result, l.NameOf(names...))
}
