package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A hoistStage orders the initialiser, so that each declaration finds what it names.
type hoistStage int

const (
	declareNames hoistStage = iota // functions and empty classes
	declareConstants
	declareMembers
	declareStatics
	hoistStages
)

// A hoisted step is lowered in the initialiser, with the names of the place it came from.
type hoisted struct {
	namespace *namespace
	class     *class
	lower     func()
}

func (l *lowerer) hoist(stage hoistStage, lower func()) {
	l.hoisted[stage] = append(l.hoisted[stage], hoisted{l.namespace, l.class, lower})
}

// declareAll runs the hoisted steps, which may hoist others.
func (l *lowerer) declareAll() {
	for stage := declareNames; stage < hoistStages; {
		steps := l.hoisted[stage]
		if len(steps) == 0 {
			stage++
			continue
		}
		l.hoisted[stage] = nil
		for _, step := range steps {
			l.namespace, l.class, l.scope = step.namespace, step.class, &scope{}
			step.lower()
		}
		stage = declareNames
	}
}

// export publishes a value. Of several conditional declarations, any may be the one that ran.
func (l *lowerer) export(name string, value ir.Value) {
	v, declared := l.exports[name]
	if declared {
		l.If(ir.None, func() { l.Set(v, value) }, nil)
		return
	}
	v = l.NewVarIn(l.initialiser, name)
	l.exports[name] = v
	l.Export(name, v)
	l.Set(v, value)
}

func (l *lowerer) functionDefinition(n syntax.Node) {
	l.hoist(declareNames, func() {
		l.class = nil
		name := n.Field("name").Text()
		fn := &ir.Func{Name: name, Public: true, Span: n.Span()}
		l.export(functionPrefix+l.namespace.qualify(strings.ToLower(name)), l.namedFunction(fn, n))
	})
}

func (l *lowerer) constantDeclaration(n syntax.Node) {
	for element := range n.Children() {
		if element.Kind() == "const_element" {
			l.defineConstant(l.namespace.qualify(element.Child(0).Text()), element.Child(1))
		}
	}
}

// define declares the constant of define('NAME', value). The call itself is lowered like any other.
func (l *lowerer) define(arguments syntax.Node) {
	if name, isLiteral := literalText(arguments.Child(0).Child(0)); isLiteral {
		l.defineConstant(name, arguments.Child(1).Child(0))
	}
}

func (l *lowerer) defineConstant(name string, value syntax.Node) {
	l.hoist(declareConstants, func() {
		v := ir.None
		// A boolean constant is a switch that each installation sets for itself.
		if isStaticExpression(value) && value.Kind() != "boolean" {
			v = l.expression(value)
		}
		l.export(constantPrefix+name, v)
	})
}

// isStaticExpression reports whether n has the same value wherever it is evaluated.
func isStaticExpression(n syntax.Node) bool {
	isStatic := true
	n.Walk(func(part syntax.Node) bool {
		switch part.Kind() {
		case "variable_name", "member_call_expression", "scoped_call_expression", "object_creation_expression":
			isStatic = false
		case "function_call_expression":
			name := builtinName(part.Field("function"))
			isStatic = isStatic && (name == "dirname" || name == "realpath")
		}
		return isStatic
	})
	return isStatic
}

// staticVariables lowers static $x = value: a variable of the initialiser that outlives the call.
func (l *lowerer) staticVariables(n syntax.Node) {
	for declaration := range n.Children() {
		name := variableName(declaration.Field("name"))
		v := l.NewVarIn(l.initialiser, name)
		l.scope.bind(name, binding{variable: v})
		l.hoist(declareStatics, func() { l.Set(v, l.expression(declaration.Field("value"))) })
	}
}
