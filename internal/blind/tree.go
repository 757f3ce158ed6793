package blind

import (
	"strings"

	"assay/internal/syntax"
)

// A dialect says what the nodes of one grammar mean for blinding.
type dialect struct {
	grammar *syntax.Grammar
	// names and strings hold the kinds of identifiers and of the text in strings.
	names, strings set
	// roles is keyed by the kind of a name's parent and the name's field, joined by a dot.
	roles map[string]role
	// receivers gives, for each kind of member access or call, the field that it starts from.
	receivers map[string]string
	// lookups are the library functions that find code by a string, and reflectors those that so find variables.
	lookups, reflectors set
	// visit handles the nodes that the tables cannot, and reports whether it did.
	visit func(w *walker, node syntax.Node) bool
}

type walker struct {
	*document
	dialect *dialect
	// path holds the ancestors of the node in hand, nearest last.
	path    []syntax.Node
	looksUp bool
	// plain holds the positions in literals of the strings that a lookup could be given.
	plain []int
}

func (d *dialect) read(doc *document) error { return d.readText(doc, doc.text) }

// readText parses text, which has the same offsets as the document's own.
func (d *dialect) readText(doc *document, text string) error {
	root, err := d.grammar.Parse(text)
	if err != nil {
		return err
	}
	w := &walker{document: doc, dialect: d}
	w.walk(root)
	for _, i := range w.plain {
		doc.literals[i].lookup = w.looksUp
	}
	return nil
}

func spanOf(node syntax.Node) span { return span{int(node.Span().Start), int(node.Span().End)} }

// ancestor returns the parent for 1, its parent for 2, and so on.
func (w *walker) ancestor(level int) syntax.Node {
	if level > len(w.path) {
		return syntax.Node{}
	}
	return w.path[len(w.path)-level]
}

func (w *walker) walk(node syntax.Node) {
	switch kind := node.Kind(); {
	case w.dialect.visit(w, node):
	case node.IsComment():
		w.comments = append(w.comments, comment{span: spanOf(node)})
	case w.dialect.names[kind]:
		w.name(node)
	case w.dialect.strings[kind]:
		w.string(node)
	default:
		w.walkChildren(node)
	}
}

func (w *walker) walkChildren(node syntax.Node) {
	w.path = append(w.path, node)
	for child := range node.All() {
		w.walk(child)
	}
	w.path = w.path[:len(w.path)-1]
}

// keepComments is for a node whose names are handled in some other way.
func (w *walker) keepComments(node syntax.Node) {
	node.Walk(func(n syntax.Node) bool {
		if n.IsComment() {
			w.comments = append(w.comments, comment{span: spanOf(n)})
		}
		return true
	})
}

func (w *walker) tableRole(node syntax.Node) role {
	return w.dialect.roles[w.ancestor(1).Kind()+"."+node.FieldName()]
}

func (w *walker) name(node syntax.Node) { w.nameAs(node, w.tableRole(node)) }

func (w *walker) nameAs(node syntax.Node, role role) {
	text := node.Text()
	w.looksUp = w.looksUp || w.dialect.lookups[text]
	w.reflects = w.reflects || w.dialect.reflectors[text]
	owner := ""
	if (role == roleMember || role == roleCalled) && hasHint(text) {
		parent := w.ancestor(1)
		owner = w.root(parent)
		if parent.FieldName() == "function" {
			role = roleCalled
		}
	}
	w.mention(spanOf(node), role, owner)
}

// root returns the name with which a chain of members and calls starts, or "".
func (w *walker) root(node syntax.Node) string {
	for node.Exists() {
		field, ok := w.dialect.receivers[node.Kind()]
		switch {
		case !ok && (w.dialect.names[node.Kind()] || node.Kind() == "this" || node.Kind() == "variable_name"):
			return node.Text()
		case !ok:
			return ""
		case field == "":
			node = node.Child(0)
		default:
			node = node.Field(field)
		}
	}
	return ""
}

// typed records that a variable holds a value of, or made by, the root of another node.
func (w *walker) typed(variable, from syntax.Node) {
	name, root := variable.Text(), w.root(from)
	if known, ok := w.types[name]; ok && known != root {
		root = ""
	}
	w.types[name] = root
}

var dataParents = setOf("keyword_argument subscript subscript_expression pair comparison_operator binary_expression")

func (w *walker) string(node syntax.Node) {
	count := len(w.literals)
	w.literal(literal{span: spanOf(node)})
	if len(w.literals) > count && !dataParents[w.ancestor(2).Kind()] {
		w.plain = append(w.plain, count)
	}
}

// within reports whether the nearest ancestor of any of the given kinds has the first of them.
func (w *walker) within(kinds ...string) bool {
	for level := 1; level <= len(w.path); level++ {
		for i, kind := range kinds {
			if w.ancestor(level).Kind() == kind {
				return i == 0
			}
		}
	}
	return false
}

func lastPart(name string) string { return name[strings.LastIndexAny(name, `./\`)+1:] }
