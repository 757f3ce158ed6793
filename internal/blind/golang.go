package blind

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"strings"

	"assay/internal/lazyregexp"
)

func init() {
	register(".go", &language{family: "go", read: readGo, owns: ownsGo, namesFiles: true})
	register("go.mod go.work", &language{read: readGoModule, owns: ownsGo, isText: true})
}

// ownsGo trusts a go.mod, and without one takes a path that ends in a folder of the project for its own.
func ownsGo(p *project, module string) bool {
	if p.isWithinPackage(module) && module != "unsafe" {
		return true
	}
	endsInOwnFolder := strings.Contains(module, "/") && p.places[path.Base(module)]
	return !p.files["go.mod"] && endsInOwnFolder && hasHint(module)
}

var (
	goModuleName = lazyregexp.New(`(?m)^module\s+"?([^\s"]+)`)
	goModuleNote = lazyregexp.New(`(//.*)`)
	// Directives, and the C that precedes import "C", are code.
	goDirective = lazyregexp.New(`^//(?:go:|export |line | \+build | indirect$)`)
	goCgoImport = lazyregexp.New(`^(?:\s*//.*)*\s*import\s+"C"`)
)

func readGoModule(doc *document) error {
	if match := goModuleName.FindStringSubmatch(doc.text); match != nil {
		doc.packages = append(doc.packages, match[1])
	}
	doc.blankMatches(goModuleNote, goDirective, span{0, len(doc.text)})
	for offset, word := range words(doc.text, isReferenceRune) {
		doc.literal(literal{span: span{offset, offset + len(word)}, module: !strings.HasPrefix(word, ".")})
	}
	return nil
}

type goReader struct {
	*document
	file    *token.File
	looksUp bool
	// roles holds the names that are more than a bare use.
	roles  map[*ast.Ident]role
	owners map[*ast.Ident]string
}

func readGo(doc *document) error {
	files := token.NewFileSet()
	// What parses of a broken file is used; its comments come from the scanner, which reads all of it.
	tree, _ := parser.ParseFile(files, "", doc.text, parser.SkipObjectResolution|parser.AllErrors)
	r := &goReader{document: doc, roles: map[*ast.Ident]role{}, owners: map[*ast.Ident]string{}}
	r.looksUp = strings.Contains(doc.text, "MethodByName")
	files.Iterate(func(file *token.File) bool { r.file = file; return false })
	r.readComments()
	if tree == nil || tree.Name == nil {
		return nil
	}
	r.roles[tree.Name] = roleImported
	r.owners[tree.Name] = tree.Name.Name
	if hasHint(tree.Name.Name) {
		doc.packages = append(doc.packages, tree.Name.Name)
		r.roles[tree.Name] = roleGlobal
	}
	for _, declaration := range tree.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok {
			for _, spec := range group.Specs {
				if values, ok := spec.(*ast.ValueSpec); ok {
					r.declare(roleGlobal, values.Names...)
				}
			}
		}
	}
	ast.Inspect(tree, r.visit)
	return nil
}

func (r *goReader) readComments() {
	file := token.NewFileSet().AddFile("", -1, len(r.text))
	var lexer scanner.Scanner
	lexer.Init(file, []byte(r.text), nil, scanner.ScanComments)
	usesC := strings.Contains(r.text, `import "C"`)
	for position, kind, text := lexer.Scan(); kind != token.EOF; position, kind, text = lexer.Scan() {
		if kind != token.COMMENT {
			continue
		}
		at := span{file.Offset(position), min(file.Offset(position)+len(text), len(r.text))}
		switch {
		case strings.HasPrefix(text, "//go:embed "):
			readWords(r.document, at)
		case goDirective.MatchString(text), usesC && goCgoImport.MatchString(r.text[at.end:]):
			// It is code, and stays.
		default:
			r.comments = append(r.comments, comment{span: at})
		}
	}
}

func (r *goReader) spanOf(node ast.Node) span {
	return span{r.file.Offset(node.Pos()), r.file.Offset(node.End())}
}

func (r *goReader) declare(role role, names ...*ast.Ident) {
	for _, name := range names {
		if _, known := r.roles[name]; !known && name != nil {
			r.roles[name] = role
		}
	}
}

func (r *goReader) declareVariables(targets ...ast.Expr) {
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			r.declare(roleVariable, name)
		}
	}
}

func (r *goReader) typed(name *ast.Ident, from ast.Expr) {
	root := goRoot(from)
	if known, ok := r.types[name.Name]; ok && known != root {
		root = ""
	}
	r.types[name.Name] = root
}

// visit meets each node before the names in it.
func (r *goReader) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.ImportSpec:
		r.importSpec(n)
		return false
	case *ast.FuncDecl:
		if n.Recv == nil {
			r.declare(roleGlobal, n.Name)
		} else {
			r.declare(roleMethod, n.Name)
		}
	case *ast.TypeSpec:
		r.declare(roleType, n.Name)
	case *ast.InterfaceType:
		for _, method := range n.Methods.List {
			r.declare(roleMethod, method.Names...)
		}
	case *ast.StructType:
		for _, field := range n.Fields.List {
			r.declare(roleCalled, field.Names...)
		}
	case *ast.Field:
		r.declare(roleVariable, n.Names...)
		for _, name := range n.Names {
			r.typed(name, n.Type)
		}
	case *ast.ValueSpec:
		r.declare(roleVariable, n.Names...)
	case *ast.RangeStmt:
		r.declareVariables(n.Key, n.Value)
	case *ast.AssignStmt:
		if n.Tok == token.DEFINE {
			r.declareVariables(n.Lhs...)
			if name, ok := n.Lhs[0].(*ast.Ident); ok && len(n.Rhs) > 0 {
				r.typed(name, n.Rhs[0])
			}
		}
	case *ast.SelectorExpr:
		r.roles[n.Sel], r.owners[n.Sel] = roleCalled, goRoot(n.X)
	case *ast.CompositeLit:
		r.keys(n)
	case *ast.BasicLit:
		if at := r.spanOf(n); n.Kind == token.STRING && at.end-at.start > 2 {
			r.literal(literal{span: span{at.start + 1, at.end - 1}, lookup: r.looksUp})
		}
	case *ast.Ident:
		if at := r.spanOf(n); r.at(at) == n.Name {
			r.mention(at, r.roles[n], r.owners[n])
		}
	}
	return true
}

func (r *goReader) importSpec(n *ast.ImportSpec) {
	module := strings.Trim(n.Path.Value, "\"`")
	if at := r.spanOf(n.Path); at.end-at.start > 2 {
		r.literal(literal{span: span{at.start + 1, at.end - 1}, module: true})
	}
	bound := path.Base(module)
	if n.Name != nil {
		bound = n.Name.Name
		r.mention(r.spanOf(n.Name), roleVariable, "")
	}
	r.imports[bound] = module
}

func (r *goReader) keys(value *ast.CompositeLit) {
	if _, isMap := value.Type.(*ast.MapType); isMap {
		return
	}
	for _, element := range value.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		// Without types, a field cannot be told from a variable used as a key.
		if key, ok := pair.Key.(*ast.Ident); ok && r.variables[key.Name] {
			r.roles[key] = roleShorthand
		} else if ok {
			r.roles[key], r.owners[key] = roleCalled, goRoot(value.Type)
		}
	}
}

func goRoot(expression ast.Expr) string {
	for {
		switch e := expression.(type) {
		case *ast.Ident:
			return e.Name
		case *ast.SelectorExpr:
			expression = e.X
		case *ast.CallExpr:
			expression = e.Fun
		case *ast.StarExpr:
			expression = e.X
		case *ast.UnaryExpr:
			expression = e.X
		case *ast.CompositeLit:
			expression = e.Type
		default:
			return ""
		}
	}
}
