package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"assay/internal/ir"
)

// file lowers the top level: every name is in scope throughout, and each kind
// of declaration is set up before those that may use it.
func (l *lowerer) file(tree *ast.File) {
	l.own = l.layout.packageOf(l.b.File.Path)
	l.b.File.Module, l.b.File.TestOnly = l.own.prefix, isTest(l.b.File.Path)
	l.isLibrary = tree.Name.Name != "main" && !slices.Contains(strings.Split(l.own.folder, "/"), "internal")
	l.fileScope = l.scope.Nested()
	l.scope, l.fn = l.fileScope, &function{}
	l.readImports(tree.Imports)

	var functions, initialisers []*ast.FuncDecl
	groups := map[token.Token][]*ast.GenDecl{}
	for _, decl := range tree.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			groups[decl.Tok] = append(groups[decl.Tok], decl)
			l.hoist(decl)
		case *ast.FuncDecl:
			if decl.Recv == nil && decl.Name.Name == "init" {
				initialisers = append(initialisers, decl)
				continue
			}
			functions = append(functions, decl)
			if decl.Recv == nil {
				l.export(decl.Name.Name, variable{})
			}
		}
	}
	for _, decl := range groups[token.TYPE] {
		l.declaration(decl)
	}
	for _, decl := range functions {
		l.functionDecl(decl)
	}
	for _, decl := range slices.Concat(groups[token.CONST], groups[token.VAR]) {
		l.declaration(decl)
	}
	for _, decl := range initialisers {
		l.b.Call(l.function(&ir.Func{Name: "init", Span: l.span(decl)}, nil, decl.Type, decl.Body))
	}
}

func (l *lowerer) export(name string, known variable) ir.Var {
	v := l.declare(name, known)
	if name != "_" {
		l.b.Export(l.own.prefix+"."+name, v)
	}
	return v
}

func (l *lowerer) hoist(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			l.export(spec.Name.Name, variable{spec: spec})
		case *ast.ValueSpec:
			for i, name := range spec.Names {
				known := variable{typ: spec.Type}
				var initial ast.Expr
				if len(spec.Values) == len(spec.Names) {
					initial = spec.Values[i]
				}
				if known.typ == nil {
					known.typ = l.typeOf(initial)
				}
				// Another file or the linker may replace a variable's default.
				_, isLiteral := initial.(*ast.BasicLit)
				v := l.export(name.Name, known)
				if _, isBlank := initial.(*ast.CallExpr); !isBlank { // another file may fill it
					l.noteInitial(v, initial)
				}
				l.b.File.Vars[v].Shared = decl.Tok == token.VAR && (isLiteral || l.predeclared(initial) != "")
			}
		}
	}
}

func (l *lowerer) functionDecl(decl *ast.FuncDecl) {
	name := decl.Name.Name
	fn := &ir.Func{Name: name, Public: l.isLibrary && decl.Name.IsExported(), Abstract: decl.Body == nil, Span: l.span(decl)}
	if decl.Recv.NumFields() == 0 {
		if value, v := l.function(fn, nil, decl.Type, decl.Body), l.fileScope.Own(name); v != 0 {
			l.b.Set(v, value)
		}
		return
	}
	receiver := decl.Recv.List[0]
	owner := lastName(receiver.Type)
	fn.Kind, fn.Owner = ir.MethodFunc, l.memberName(l.own, owner)
	fn.Annotations = l.serviceRole(decl, owner)
	fn.Signature = signatureOf(decl.Type)
	v := l.b.NewVar(name)
	l.b.Export(l.own.prefix+"."+owner+"."+name, v)
	l.b.Set(v, l.function(fn, receiver, decl.Type, decl.Body))
}

// declaration lowers a group of types, constants or variables, at the top level or in a function.
func (l *lowerer) declaration(decl *ast.GenDecl) {
	var repeated *ast.ValueSpec
	outerIota := l.fn.iota
	for i, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			l.typeSpec(spec)
		case *ast.ValueSpec:
			if decl.Tok == token.VAR || spec.Values != nil || repeated == nil {
				repeated = spec
			}
			l.fn.iota = int64(i)
			l.valueSpec(spec.Names, repeated.Type, repeated.Values)
		}
	}
	l.fn.iota = outerIota
}

func (l *lowerer) typeSpec(spec *ast.TypeSpec) {
	name := spec.Name.Name
	if l.scope != l.fileScope {
		l.b.Set(l.declare(name, variable{spec: spec}), l.class(spec, ""))
	} else if v := l.scope.Own(name); v != 0 {
		l.b.Set(v, l.class(spec, l.own.prefix+"."+name))
	}
}

func (l *lowerer) valueSpec(names []*ast.Ident, typ ast.Expr, initial []ast.Expr) {
	isTopLevel := l.scope == l.fileScope
	values := l.values(initial, len(names))
	for i, name := range names {
		value, known := values[i], variable{typ: typ}
		l.at(name)
		switch {
		case initial == nil && !isTopLevel:
			value = l.zero(typ)
		case typ != nil: // at the top level, what has no value gets one out of view
			value = l.typed(value, typ)
		case len(initial) == len(names):
			known.typ = l.typeOf(initial[i])
		}
		if !isTopLevel {
			known.holdsFixedBytes = initial == nil && l.kindOf(typ) == arrayKind && isBytes(typ)
			v := l.declare(name.Name, known)
			l.b.Set(v, value)
			if len(initial) == len(names) {
				l.noteInitial(v, initial[i])
			}
		} else if v := l.scope.Own(name.Name); v != 0 {
			l.b.Set(v, value)
		}
	}
}
