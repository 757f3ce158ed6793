package golang

import (
	"go/ast"
	"slices"

	"assay/internal/lang"
)

// An outline is what lowering one file must know of a package's declarations,
// since a conversion looks like a call and a type argument like an index.
type outline struct {
	name    string
	members map[string]member
	// channels holds the names of fields, variables and functions that give a channel.
	channels map[string]bool
	// iterators holds those that give an iter.Seq or iter.Seq2.
	iterators map[string]bool
}

// A member is a top-level declaration.
type member struct {
	// kind is notAType for a function, variable or constant.
	kind      kind
	isGeneric bool
	// givesTypeArgument marks a function such as decode[T any]() (T, error).
	givesTypeArgument bool
	// isService marks a type that embeds the stub of a gRPC server.
	isService bool
	results   int
	// numbers lists a struct's fields that hold a number.
	numbers []string
	// booleans lists those that hold a bool.
	booleans []string
}

func readOutline(project lang.Project, files []string) *outline {
	o := &outline{members: map[string]member{}, channels: map[string]bool{}, iterators: map[string]bool{}}
	for _, file := range files {
		source, err := project.Read(file)
		if err != nil {
			continue // the scan reports the file when its own turn comes
		}
		tree, _ := parse(withoutBodies(source))
		if o.name == "" || o.name == "main" { // a generator may sit beside a library
			o.name = tree.Name.Name
		}
		for _, decl := range tree.Decls {
			o.add(decl)
		}
	}
	return o
}

func (o *outline) add(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			o.members[decl.Name.Name] = member{
				isGeneric: decl.Type.TypeParams != nil, givesTypeArgument: givesTypeArgument(decl.Type), results: decl.Type.Results.NumFields(),
			}
		}
		if decl.Type.Results.NumFields() == 1 {
			o.noteSequences(decl.Type.Results.List[0].Type, decl.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				o.addType(spec)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					o.members[name.Name] = member{}
				}
				o.noteSequences(spec.Type, spec.Names...)
			}
		}
	}
}

func (o *outline) addType(spec *ast.TypeSpec) {
	declared := member{kind: writtenKind(spec.Type), isGeneric: spec.TypeParams != nil}
	if structure, ok := spec.Type.(*ast.StructType); ok {
		declared.isService = slices.ContainsFunc(structure.Fields.List, isServerStub)
		for _, field := range structure.Fields.List {
			o.noteSequences(field.Type, field.Names...)
			for _, name := range field.Names {
				switch writtenKind(field.Type) {
				case numberKind:
					declared.numbers = append(declared.numbers, name.Name)
				case boolKind:
					declared.booleans = append(declared.booleans, name.Name)
				default:
				}
			}
		}
	}
	o.members[spec.Name.Name] = declared
}

func (o *outline) noteSequences(typ ast.Expr, names ...*ast.Ident) {
	_, isChannel := typ.(*ast.ChanType)
	for _, name := range names {
		if isChannel {
			o.channels[name.Name] = true
		} else if isIteratorType(typ) {
			o.iterators[name.Name] = true
		}
	}
}

func givesTypeArgument(signature *ast.FuncType) bool {
	if signature.TypeParams.NumFields() != 1 || signature.Results.NumFields() == 0 {
		return false
	}
	names := signature.TypeParams.List[0].Names
	result, ok := signature.Results.List[0].Type.(*ast.Ident)
	return ok && len(names) == 1 && result.Name == names[0].Name
}

// declarationOf returns what the project declares under the name that an expression spells.
func (l *lowerer) declarationOf(e ast.Expr) member {
	if p, name := l.memberOf(e); p != nil && !p.isLibrary() {
		return p.outline().members[name]
	}
	return member{}
}
