package golang

import (
	"go/ast"
	"slices"
	"strings"

	"assay/internal/ir"
)

// serviceRole annotates a method that generated code calls with a client's
// data. That code is seldom in view, so the method is known by its shape.
func (l *lowerer) serviceRole(decl *ast.FuncDecl, owner string) []ir.Annotation {
	var role string
	switch {
	case !decl.Name.IsExported() || decl.Type.Params.NumFields() == 0:
		return nil
	case slices.Contains([]string{"queryResolver", "mutationResolver", "subscriptionResolver"}, owner):
		role = "github.com/99designs/gqlgen.Resolver"
	case l.isRemoteProcedure(decl.Type, l.own.outline().members[owner].isService):
		role = "google.golang.org/grpc.Method"
	default:
		return nil
	}
	return []ir.Annotation{{Name: l.b.NameOf(ir.Global{Name: role}), Span: l.span(decl.Name)}}
}

// isRemoteProcedure recognises the signatures that gRPC, Connect and Twirp generate.
func (l *lowerer) isRemoteProcedure(signature *ast.FuncType, ofService bool) bool {
	params, results := signature.Params.List, signature.Results
	last := params[len(params)-1].Type
	mayStream := results.NumFields() == 1 && len(params) <= 2
	if name := lastName(last); mayStream && strings.HasSuffix(name, "Server") {
		return strings.Contains(name, "_") || strings.HasSuffix(name, "StreamingServer")
	}
	_, takesPointer := last.(*ast.StarExpr)
	takesRequest := len(params) == 2 && lastName(params[0].Type) == "Context" && takesPointer
	if !takesRequest || results.NumFields() != 2 {
		return false
	}
	_, givesPointer := results.List[0].Type.(*ast.StarExpr)
	return givesPointer && (ofService || l.isProtocolMessage(last) && l.isProtocolMessage(results.List[0].Type))
}

func (l *lowerer) isProtocolMessage(typ ast.Expr) bool {
	selector, ok := baseType(typ).(*ast.SelectorExpr)
	if !ok {
		return false
	}
	p, _ := l.importedMember(selector)
	if p == nil {
		return false
	}
	return strings.HasSuffix(lastName(selector.X), "pb") || strings.HasSuffix(p.prefix, "pb") || strings.Contains(p.prefix, "/proto")
}

// isServerStub recognises the embedded field that gRPC and Connect ask a server to have.
func isServerStub(field *ast.Field) bool {
	name := lastName(field.Type)
	isServer := strings.HasSuffix(name, "Server") || strings.HasSuffix(name, "Handler")
	return field.Names == nil && isServer && strings.HasPrefix(name, "Unimplemented")
}
