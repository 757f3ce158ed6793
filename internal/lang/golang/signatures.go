package golang

import (
	"go/ast"
	"strings"
)

// signaturesOf spells each method that an interface itself declares.
func signaturesOf(iface *ast.InterfaceType) map[string]string {
	signatures := map[string]string{}
	for _, method := range iface.Methods.List {
		if typ, ok := method.Type.(*ast.FuncType); ok && len(method.Names) > 0 {
			signatures[method.Names[0].Name] = signatureOf(typ)
		}
	}
	return signatures
}

// signatureOf spells a function's types so that they read the same in any package.
func signatureOf(function *ast.FuncType) string {
	var text strings.Builder
	for _, list := range [...]*ast.FieldList{function.Params, function.Results} {
		eachField(list, func(_ string, typ ast.Expr, _ ast.Node) {
			if slice, ok := typ.(*ast.ArrayType); ok {
				text.WriteString("[]")
				typ = slice.Elt
			}
			if name := lastName(typ); name != "any" { // which may also be written interface{}
				text.WriteString(name)
			}
			text.WriteByte(',')
		})
		text.WriteByte(';')
	}
	return text.String()
}
