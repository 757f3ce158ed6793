package php

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// builtin lowers what looks like a function but is syntax, or works on the caller's variables.
// It reports false for a call that is still to be made.
func (l *lowerer) builtin(n syntax.Node, name string, arguments syntax.Node) (ir.Value, bool) {
	first := argumentAt(arguments, 0)
	switch name {
	case "isset":
		return l.isset(arguments), true
	case "empty":
		return l.Unary(ir.Not, l.expression(first)), true
	case "exit", "die":
		return l.exit(n, first), true
	case "printf":
		text := l.emit(call{target: l.at(n).Global("sprintf"), span: n.Span(), arguments: arguments})
		return l.output(n, text), true
	case "vprintf":
		return l.output(n, l.formatList(n, arguments)), true
	case "var_dump", "print_r", "var_export":
		if isPrinted := !arguments.Child(1).Exists(); isPrinted && l.scope.captured != 0 {
			return l.output(n, l.Unknown(l.expression(first))), true
		}
	case "ob_get_contents", "ob_get_clean", "ob_end_clean":
		if captured := l.scope.captured; captured != 0 {
			if name != "ob_get_contents" {
				l.scope.captured = 0
			}
			return l.Get(captured), true
		}
	case "define":
		l.define(arguments)
	case "compact":
		return l.compact(n, arguments), true
	case "extract":
		values := l.expression(first)
		l.at(n).StoreAs(ir.Spread, l.variableTable(), ir.None, values)
		return ir.None, true
	case "vsprintf":
		return l.formatList(n, arguments), true
	case "get_defined_vars":
		return l.variableTable(), true
	case "func_get_args":
		return l.variable(allArguments), true
	case "get_called_class":
		return l.Field(l.Self(), ir.ClassOf), true
	case "substr":
		if cutsAtLastDot(arguments) {
			name := l.expression(first)
			return l.at(n).Call(l.Global("pathinfo"), name, l.Name(l.resolve(constantPrefix, `\PATHINFO_EXTENSION`))), true
		}
	case "settype":
		typ, _ := literalText(argumentAt(arguments, 1))
		l.assign(first, l.cast(n, typ, l.expression(first)), n)
		return ir.None, true
	case "array_walk", "array_walk_recursive":
		return ir.None, l.walk(n, arguments)
	case "mysqli_stmt_bind_result":
		l.bindColumns(l.at(n).Call(l.Global(name), l.expression(first)), arguments, 1)
		return ir.None, true
	case "dirname", "plugin_dir_path":
		if folder, ok := l.ownFolder(n); ok {
			return l.String(folder), true
		}
	}
	return ir.None, false
}

// cutsAtLastDot reports whether the arguments are those of substr($name, strrpos($name, '.') + 1).
func cutsAtLastDot(arguments syntax.Node) bool {
	start := argumentAt(arguments, 1)
	search := start.Field("left")
	mark, _ := literalText(argumentAt(search.Field("arguments"), 1))
	isLastDot := builtinName(search.Field("function")) == "strrpos" && mark == "."
	return isLastDot && start.Field("operator").Kind() == "+" && !arguments.Child(2).Exists()
}

// formatList lowers vsprintf($format, $values) as sprintf($format, ...$values).
func (l *lowerer) formatList(n, arguments syntax.Node) ir.Value {
	values := argumentAt(arguments, 1)
	format := l.expression(argumentAt(arguments, 0))
	list := l.expression(values)
	isPlainList := values.Kind() == "array_creation_expression" && !strings.Contains(values.Text(), "=>")
	if l.at(n); !isPlainList {
		list = l.Call(l.Global("array_values"), list)
	}
	return l.CallAs(ir.Plain, l.Global("sprintf"), ir.None, []ir.Arg{{Value: format}, {Value: list, Spread: true}})
}

// isset is never folded, as code out of view may set anything. With a computed key, it tests membership.
func (l *lowerer) isset(arguments syntax.Node) ir.Value {
	result := ir.None
	for argument := range arguments.Children() {
		n := lastChild(argument)
		p := l.place(n)
		if n.Kind() == "subscript_expression" && !p.key.IsConst() {
			result = l.at(n).Call(l.Global("array_key_exists"), p.key, p.base)
		}
	}
	return result
}

func (l *lowerer) compact(n, arguments syntax.Node) ir.Value {
	values := l.at(n).Alloc(ir.Map)
	arguments.Walk(func(part syntax.Node) bool {
		name, isLiteral := literalText(part)
		if isLiteral {
			l.at(part).Store(values, l.String(name), l.variable(name))
		}
		return !isLiteral
	})
	return values
}

// ownFolder folds the ways in which a file names the folders above it.
func (l *lowerer) ownFolder(n syntax.Node) (string, bool) {
	if n.Kind() == "name" {
		if name := builtinName(n); name == "__file__" || name == "__dir__" {
			return l.File.Text(l.constant(n))
		}
	}
	name, arguments := builtinName(n.Field("function")), n.Field("arguments")
	if name != "dirname" && name != "plugin_dir_path" {
		return "", false
	}
	inner, ok := l.ownFolder(argumentAt(arguments, 0))
	if !ok {
		return "", false
	}
	if name == "plugin_dir_path" {
		return path.Dir(inner) + "/", true
	}
	levels := int64(1)
	if given := l.literal(argumentAt(arguments, 1)); given.IsConst() {
		levels = l.File.Const(given).Int
	}
	for ; levels > 0 && inner != "/"; levels-- {
		inner = path.Dir(inner)
	}
	return inner, true
}

// walk lowers array_walk($array, $callback) where the callback rewrites each element through a reference.
func (l *lowerer) walk(n, arguments syntax.Node) bool {
	array, callback := argumentAt(arguments, 0), argumentAt(arguments, 1)
	name, isNamed := literalText(callback)
	var rewrite ir.Value
	switch {
	case !isAssignable(array):
		return false
	case isNamed && l.references[strings.ToLower(name)].has(0):
		rewrite = l.String(name)
	case callback.Field("parameters").Child(0).Field("reference_modifier").Exists():
		rewrite = l.closure(callback, only(0))
	default:
		return false
	}
	p := l.place(array)
	old := l.load(p)
	key, element := l.at(n).Load(old, ir.AnyKey), l.temporary(l.Load(old, ir.AnyElement))
	l.Call(rewrite, l.Address(element), key)
	rewritten := l.Alloc(ir.Map)
	l.Store(rewritten, key, l.Get(element))
	l.store(p, rewritten)
	return true
}

// bindColumns lowers a call that ties variables to the columns of a result. Each is
// read from the call's value under its own name, which is mostly the column's too.
func (l *lowerer) bindColumns(row ir.Value, arguments syntax.Node, first int) {
	for position := first; arguments.Child(position).Exists(); position++ {
		if target := argumentAt(arguments, position); isAssignable(target) {
			l.assign(target, l.at(target).Field(row, variableName(target)), target)
		}
	}
}
