package c

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) call(n syntax.Node) operand {
	function := n.Field("function")
	arguments := slices.Collect(n.Field("arguments").Children())
	if typ := l.parenthesizedType(function); typ != nil && len(arguments) == 1 {
		return l.convert(l.value(arguments[0]), typ, n)
	}
	var library string
	if name := function.Text(); function.Kind() == "identifier" && l.lookup(symbolName{text: name}) == nil {
		library = name
	}
	if plain, ok := strings.CutPrefix(library, "__builtin_"); ok && !l.dry {
		return l.callWith(operand{l.at(function).Global(plain), unknownType}, plain, arguments, n)
	}
	return l.callWith(l.value(function), library, arguments, n)
}

// callWith calls a function value; library is its name if nothing in the project declares it.
func (l *lowerer) callWith(callee operand, library string, arguments []syntax.Node, n syntax.Node) operand {
	signature, result := callee.typ.target().target(), libraryResult(library)
	if signature.kind == functionKind {
		result = signature.element
	}
	if l.dry {
		return operand{ir.None, result}
	}
	values := make([]ir.Value, len(arguments))
	for i, argument := range arguments {
		value := l.value(argument)
		if signature.kind == functionKind && i < len(signature.members) {
			value = l.convert(value, signature.members[i].typ, argument)
		}
		values[i] = value.Value
	}
	value := l.noted(l.at(n).Call(callee.Value, values...), result.note())
	switch {
	case signature.noReturn:
		l.b.Exit()
	case library == "va_start" && len(arguments) > 0:
		if rest := l.lookup(symbolName{text: "..."}); rest != nil {
			l.write(l.place(arguments[0]), l.b.Get(rest.v), n)
		}
	case looksLikeMacro(library) || isLoopName(library):
		l.mayAssign(arguments)
	}
	return operand{value, result}
}

// libraryResult is the type of what an undeclared function returns, where arithmetic on it depends on that.
func libraryResult(name string) *ctype {
	switch name {
	case "strlen", "strnlen", "wcslen", "strspn", "strcspn", "fread":
		return sizeType
	case "read", "recv", "recvfrom", "atol", "strtol":
		return longType
	case "atoi", "rand", "getchar", "getc", "fgetc", "snprintf", "sprintf":
		return intType
	case "strchr", "strrchr", "strstr", "strpbrk", "getenv":
		return pointerTo(charType)
	}
	return unknownType
}

// mayAssign forgets the values of the variables that are passed to an unknown macro.
func (l *lowerer) mayAssign(arguments []syntax.Node) {
	for _, argument := range arguments {
		sym := l.lookup(symbolName{text: argument.Text()})
		if sym != nil && sym.kind == localSymbol && !sym.typ.isAggregate() {
			l.b.Set(sym.v, l.noted(l.b.Unknown(l.b.Get(sym.v)), sym.typ.note()))
		}
	}
}
