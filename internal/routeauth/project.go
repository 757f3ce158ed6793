package routeauth

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// A project answers questions about the code of one language, and works each answer out once.
type project struct {
	files    []*ir.File
	outlines map[*ir.File]*outline
	// functions and classes are by bare name, since imports are not followed.
	functions       map[string][]*ir.Func
	classes         map[string][]*ir.File
	byName          map[string]access
	byCode          map[*ir.Func]level
	hooksByFile     map[*ir.File]fileHooks
	mentions        map[string][]string
	inFile          map[nameInFile][]*ir.Func
	byQualifiedName map[string][]*ir.Func
	pathWords       map[string]string
	leadingToGuard  map[*ir.Func]bool
}

func newProject(files []*ir.File) *project {
	p := &project{
		files: files, outlines: map[*ir.File]*outline{}, functions: map[string][]*ir.Func{}, classes: map[string][]*ir.File{},
		byName: map[string]access{}, byCode: map[*ir.Func]level{}, mentions: map[string][]string{},
		hooksByFile: map[*ir.File]fileHooks{}, inFile: map[nameInFile][]*ir.Func{}, byQualifiedName: map[string][]*ir.Func{},
		pathWords: map[string]string{}, leadingToGuard: map[*ir.Func]bool{},
	}
	for _, file := range files {
		for _, fn := range file.Funcs {
			if fn.Name != "" && !fn.Abstract {
				p.addFunction(fn.Name, fn)
			}
		}
		for _, class := range file.Classes {
			p.classes[class.Name] = append(p.classes[class.Name], file)
		}
		if languageOf(file.Path) == ".js" {
			p.addWrappedFunctions(file.Funcs[0])
		}
	}
	return p
}

// languageOf is a file's ending, the same for all kinds of JavaScript.
func languageOf(file string) string {
	if ending := path.Ext(file); !(words.Set{".ts", ".mjs", ".cjs", ".mts", ".jsx", ".tsx"}).Has(ending) {
		return ending
	}
	return ".js"
}

// addWrappedFunctions names the function in const save = catchAsync(async () => {}).
func (p *project) addWrappedFunctions(top *ir.Func) {
	for i := 1; i < len(top.Instrs); i++ {
		var name string
		var value expr
		switch in := &top.Instrs[i]; in.Code {
		case ir.Set:
			name, value = top.File.Vars[in.A].Name, expr{top, in.B}
		case ir.Store:
			name, value = expr{top, ir.Value(i)}.method(), expr{top, in.C}
		default:
		}
		if !value.isCall() {
			continue
		}
		for _, arg := range value.args() {
			if fn := arg.function(); fn != nil {
				p.addFunction(name, fn)
			}
		}
	}
}

func remember[K comparable, V any](known map[K]V, key K, work func(K) V) V {
	value, ok := known[key]
	if !ok {
		value = work(key)
		known[key] = value
	}
	return value
}

func (p *project) outline(file *ir.File) *outline { return remember(p.outlines, file, newOutline) }
func (p *project) named(name string) access       { return remember(p.byName, name, accessByName) }
func (p *project) coded(fn *ir.Func) level        { return remember(p.byCode, fn, levelByCode) }

// maxNamesakes is how many functions a name may fit before it says nothing.
const maxNamesakes = 3

// functionsNamed guesses which functions a dotted name in a file stands for.
func (p *project) functionsNamed(name string, from *ir.File) []*ir.Func {
	all := p.functions[lastName(name)]
	var near []*ir.Func
	if qualifier, _, isQualified := strings.Cut(name, "."); isQualified {
		near = remember(p.byQualifiedName, name, func(string) []*ir.Func { return p.inFilesNamed(qualifier, all) })
	} else {
		near = p.inFile[nameInFile{name, from}]
	}
	for _, candidates := range [][]*ir.Func{near, all} {
		if 0 < len(candidates) && len(candidates) <= maxNamesakes {
			return candidates
		}
	}
	return nil
}

// inFilesNamed picks the functions whose file's path has the words of a qualifier.
func (p *project) inFilesNamed(qualifier string, functions []*ir.Func) (found []*ir.Func) {
	runTogether := func(name string) string { return strings.Join(words.Of(name), "") }
	wanted := runTogether(qualifier)
	for _, fn := range functions {
		if strings.Contains(remember(p.pathWords, fn.File.Path, runTogether), wanted) {
			found = append(found, fn)
		}
	}
	return found
}

type nameInFile struct {
	name string
	file *ir.File
}

func (p *project) addFunction(name string, fn *ir.Func) {
	p.functions[name] = append(p.functions[name], fn)
	p.inFile[nameInFile{name, fn.File}] = append(p.inFile[nameInFile{name, fn.File}], fn)
}

// middleware judges what runs before a handler, by its name or else by its code.
func (p *project) middleware(name string, from *ir.File) access {
	found := p.named(name)
	if found.level == open && !notGuard.MatchString(phrase(name)) {
		for _, fn := range p.functionsNamed(name, from) {
			found = found.or(access{p.coded(fn), name})
		}
	}
	return found
}

// linesWith returns the lines of the project that hold text.
func (p *project) linesWith(text string) []string {
	return remember(p.mentions, text, func(string) (lines []string) {
		for _, file := range p.files {
			if !strings.Contains(file.Source, text) {
				continue
			}
			for line := range strings.Lines(file.Source) {
				if strings.Contains(line, text) {
					lines = append(lines, line)
				}
			}
		}
		return lines
	})
}
