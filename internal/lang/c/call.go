package c

import (
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) call(n *node) operand {
	function := n.part(operandRole)
	var library string
	if function.kind == identifierNode && l.lookup(symbolName{text: function.text}) == nil {
		library = function.text
	}
	if plain, ok := strings.CutPrefix(library, "__builtin_"); ok && !l.dry {
		return l.callWith(operand{l.at(function).Global(plain), unknownType}, plain, n)
	}
	return l.callWith(l.value(function), library, n)
}

// callWith calls a function value; library is its name if nothing in the project declares it.
func (l *lowerer) callWith(callee operand, library string, n *node) operand {
	signature, result := callee.typ.target().target(), libraryResult(library)
	if signature.kind == functionKind {
		result = signature.element
	}
	if l.dry {
		return operand{ir.None, result}
	}
	if isSafeLoopName(library) { // it has kept the next element, and does not read the last
		l.mayAssign(n)
	}
	values := make([]ir.Value, 0, 8)
	for argument := range n.list() {
		value := l.value(argument)
		if i := len(values); signature.kind == functionKind && i < len(signature.members) {
			value = l.convert(value, signature.members[i].typ, argument)
		}
		values = append(values, value.Value)
	}
	value := l.noted(l.at(n).Call(callee.Value, values...), result.note())
	switch {
	case signature.noReturn:
		l.b.Exit()
	case library == "va_start" && len(values) > 0:
		if rest := l.lookup(symbolName{text: "..."}); rest != nil {
			l.write(l.place(n.part(listed)), l.b.Get(rest.v), n)
		}
	case isCapitals(library) || isLoopName(library):
		l.mayAssign(n)
	}
	return operand{value, result}
}

// libraryResult is the type of what an undeclared function returns, where arithmetic on it depends on that.
func libraryResult(name string) *ctype {
	switch name {
	case "strlen", "strnlen", "wcslen", "strspn", "strcspn", "fread":
		return sizeType
	case "read", "recv", "recvfrom", "atol", "strtol", "ftell":
		return longType
	case "atoi", "rand", "getchar", "getc", "fgetc", "snprintf", "sprintf":
		return intType
	case "strchr", "strrchr", "strstr", "strpbrk", "getenv":
		return pointerTo(charType)
	}
	return unknownType
}

// mayAssign forgets the values of the variables that are passed to an unknown macro.
func (l *lowerer) mayAssign(call *node) {
	for argument := range call.list() {
		if argument.kind != identifierNode {
			continue
		}
		sym := l.lookup(symbolName{text: argument.text})
		if sym != nil && sym.kind == localSymbol && !sym.typ.isAggregate() {
			l.b.Set(sym.v, l.noted(l.b.Unknown(l.b.Get(sym.v)), sym.typ.note()))
		}
	}
}
