package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) matchStatement(n syntax.Node) {
	var subjects []ir.Value
	for child := range n.Children() {
		if child.FieldName() == "subject" {
			subjects = append(subjects, l.expr(child))
		}
	}
	subject := l.oneOrTuple(subjects)
	end := l.NewLabel()
	for clause := range n.Field("body").Children() {
		next := l.NewLabel()
		var patterns []syntax.Node
		for child := range clause.Children() {
			if child.Kind() == "case_pattern" {
				patterns = append(patterns, child)
			}
		}
		if len(patterns) == 1 {
			l.pattern(patterns[0], subject, next)
		} else {
			l.sequencePattern(patterns, subject, next)
		}
		if guard := clause.Field("guard"); guard.Exists() {
			body := l.NewLabel()
			l.branch(operand(guard), body, next)
			l.Place(body)
		}
		l.block(clause.Field("consequence"))
		l.Jump(end)
		l.Place(next)
	}
	l.Place(end)
}

// require goes on where the condition holds, and otherwise to fail.
func (l *lowerer) require(condition ir.Value, fail ir.Label) {
	onward := l.NewLabel()
	l.Branch(condition, onward, fail)
	l.Place(onward)
}

// pattern binds the pattern's names, or goes to fail if the subject does not match.
func (l *lowerer) pattern(n syntax.Node, subject ir.Value, fail ir.Label) {
	l.At(n.Span())
	switch n.Kind() {
	case "", "_":
	case "case_pattern", "splat_pattern":
		if n.Find("-").Exists() {
			l.require(ir.None, fail)
			return
		}
		l.pattern(operand(n), subject, fail)
	case "identifier":
		l.write(n.Text(), subject)
	case "dotted_name":
		if n.Child(1).Exists() {
			l.require(l.Binary(ir.Eq, subject, l.dottedValue(n)), fail)
		} else {
			l.write(n.Text(), subject)
		}
	case "as_pattern":
		l.pattern(n.Child(0), subject, fail)
		l.pattern(n.Child(1), subject, fail)
	case "union_pattern":
		l.unionPattern(n, subject, fail)
	case "list_pattern", "tuple_pattern":
		if parts := children(n); n.Kind() == "tuple_pattern" && len(parts) == 1 && !n.Find(",").Exists() {
			l.pattern(parts[0], subject, fail)
		} else {
			l.sequencePattern(parts, subject, fail)
		}
	case "dict_pattern":
		l.mappingPattern(n, subject, fail)
	case "class_pattern":
		l.classPattern(n, subject, fail)
	case "complex_pattern":
		l.require(ir.None, fail)
	default:
		literal := l.expr(n)
		l.require(l.Binary(ir.Eq, subject, literal), fail)
	}
}

func (l *lowerer) dottedValue(n syntax.Node) ir.Value {
	value := ir.None
	for i, part := range children(n) {
		if i == 0 {
			value = l.read(part)
		} else {
			value = l.Field(value, part.Text())
		}
	}
	return value
}

func (l *lowerer) unionPattern(n syntax.Node, subject ir.Value, fail ir.Label) {
	matched := l.NewLabel()
	if n.Find("-").Exists() || n.Find("_").Exists() {
		l.require(ir.None, matched)
	}
	for _, alternative := range children(n) {
		next := l.NewLabel()
		l.pattern(alternative, subject, next)
		l.Jump(matched)
		l.Place(next)
	}
	l.Jump(fail)
	l.Place(matched)
}

func (l *lowerer) sequencePattern(parts []syntax.Node, subject ir.Value, fail ir.Label) {
	l.require(ir.None, fail)
	l.unpack(parts, subject, func(part syntax.Node, element ir.Value) { l.pattern(part, element, fail) })
}

func (l *lowerer) mappingPattern(n syntax.Node, subject ir.Value, fail ir.Label) {
	l.require(ir.None, fail)
	key := ir.AnyElement
	for child := range n.Children() {
		switch {
		case child.FieldName() == "value":
			l.pattern(child, l.Load(subject, key), fail)
			key = ir.AnyElement
		case child.Kind() == "splat_pattern":
			l.pattern(child, subject, fail)
		case child.Kind() == "string" || child.Kind() == "integer":
			key = l.expr(child)
		}
	}
}

// selfMatching are the classes whose one positional pattern matches the subject itself.
var selfMatching = setOf("bool bytearray bytes dict float frozenset int list set str tuple")

func (l *lowerer) classPattern(n syntax.Node, subject ir.Value, fail ir.Label) {
	class := n.Child(0)
	l.require(l.Binary(ir.InstanceOf, subject, l.dottedValue(class)), fail)
	for part := range n.Children() {
		inner := operand(part)
		switch {
		case part.Kind() != "case_pattern":
		case inner.Kind() == "keyword_pattern":
			l.pattern(inner.Child(1), l.Field(subject, inner.Child(0).Text()), fail)
		case selfMatching[class.Text()]:
			l.pattern(part, subject, fail)
		default:
			l.pattern(part, l.Load(subject, ir.AnyElement), fail)
		}
	}
}
