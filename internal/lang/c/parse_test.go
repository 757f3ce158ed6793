package c

import (
	"errors"
	"strings"
	"testing"

	"assay/internal/syntax"
)

var kindNames = map[nodeKind]string{
	brokenNode: "?", callNode: "call", subscriptNode: "at", castNode: "cast", compoundLiteralNode: "literal",
	concatenationNode: "join", outputNode: "out", listNode: "list", designatedNode: "set", blockNode: "block",
	loopNode: "loop", declarationNode: "declare", functionNode: "function", pointerNode: "ptr", arrayNode: "array",
	parametersNode: "func", structNode: "struct",
}

// sketch writes a tree with one pair of brackets for each node that has children.
func sketch(n *node) string {
	parts := []string{n.text}
	if name, ok := kindNames[n.kind]; ok {
		parts[0] = name
	}
	for child := n.first; child != nil; child = child.next {
		parts = append(parts, sketch(child))
	}
	text := strings.TrimSpace(strings.Join(parts, " "))
	if n.first == nil || parts[0] == "" {
		return text
	}
	return "(" + text + ")"
}

func parsed(source string) (*unit, error) {
	return readUnit("a.c", source, nil, func([]string) symbolIndexes { return indexesOf(nil, nil) })
}

func checkSketches(t *testing.T, wrap func(string) string, pick func(*node) *node, tests map[string]string) {
	for source, want := range tests {
		u, err := parsed(wrap(source))
		if err != nil || len(u.gaps) > 0 {
			t.Errorf("%s: error %v, gaps %v", source, err, u.gaps)
		} else if got := sketch(pick(u.root)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", source, got, want)
		}
	}
}

func TestDeclarations(t *testing.T) {
	checkSketches(t, func(s string) string { return s }, func(root *node) *node { return root }, map[string]string{
		"int *a[2], (*b)(char);":                      "(declare int a ptr (array 2) b (func (declare char)) ptr)",
		"API int WEAK f(UNUSED size_t n) NONNULL(1);": "(declare int f (func (declare size_t n)))",
		"static FILE *f; const DIR d UNUSED;":         "(declare FILE f ptr) (declare DIR d)",
		"API handle * WINAPI open_it(void);":          "(declare handle open_it ptr (func (declare void)))",
		"NONNULL(1) result f(void);":                  "(declare result f (func (declare void)))",
		"alias(f, g)\nint n;":                         "(declare int n)",
		"int f(a, b) char *a; { }":                    "(function int f (func a b) (declare char a ptr) block)",
		"TEST(suite, name) { }":                       "(function TEST (func suite name) block)",
		"struct q { HEAD(, item) items; FIELDS };":    "(declare (struct (declare HEAD items) (? FIELDS)))",
		"{ 1, 2 },\n{ 3, 4 }\nint n;":                 "(declare int n)",
		"t v = { .a = 1, [2] = 3, .b.c = 4, M 5 };":   "(declare t v (list (set a 1) (set 2 3) (set 4) M ? 5))",
		"[[noreturn]] void f(void) asm(\"g\");":       "(declare void f (func (declare void)))",
	})
}

func TestStatements(t *testing.T) {
	inFunction := func(s string) string { return "void f(int x) { " + s + " }" }
	checkSketches(t, inFunction, func(root *node) *node { return root.first.part(bodyRole).first }, map[string]string{
		"a = b + c * -d < e ? f : g;":          "(= a (? (< (+ b (* c (- d))) e) f g))",
		"thing *p = 0;":                        "(declare thing p ptr 0)",
		"g((x) - 1, (size_t) - 1, (T) &x);":    "(call g (- x 1) (cast (declare size_t) (- 1)) (cast (declare T) (& x)))",
		"(free)((thing *)x);":                  "(call free (cast (declare thing ptr) x))",
		"g(sizeof(x), sizeof(thing));":         "(call g (sizeof x) (sizeof (declare thing)))",
		"g((point){1}.y);":                     "(call g (y (literal (declare point) (list 1))))",
		"each(p, q) { NEW(struct s *, <); }":   "(loop (call each p q) (block (call NEW 0 0)))",
		"KEEP(p) return;":                      "(call KEEP p)",
		"STACK_OF(X) *s;":                      "(declare STACK_OF s ptr)",
		`g("%" PRIu16 "\n");`:                  `(call g (join "%" PRIu16 "\n"))`,
		`asm volatile("" : "=r"(x) : "r"(y));`: "(asm (out x) y)",
		"case 1 ... 3: default: x = ({ 1; });": "(case ...) default (= x (block 1))",
	})
}

func TestReadingGoesOnAfterAMistake(t *testing.T) {
	for _, broken := range []string{
		"void f() { g(1 2); }", "void f() { if (a { b(); } }", "void f() { {", "} ) ] int;", "struct s { int a b c @; };",
		"int t[] = { 1, 2;", "class C : public B { int f() { return 1; } };",
	} {
		u, err := parsed(broken + "\nvoid last(void) { }")
		if err != nil {
			t.Fatal(err)
		}
		if _, found := u.symbols[symbolName{text: "last"}]; !found || len(u.gaps) == 0 {
			t.Errorf("%s: found the next function: %v; gaps: %v", broken, found, u.gaps)
		}
	}
}

func TestDeepSyntaxIsRefused(t *testing.T) {
	const levels = 2 * syntax.MaxDepth
	for _, piece := range []string{"(", "- ", "1 + ", "({", "{", "(int)", "sizeof ", "a = ", "f(", "(struct {"} {
		if _, err := parsed("int n = " + strings.Repeat(piece, levels) + "1;"); !errors.Is(err, syntax.ErrTooDeep) {
			t.Errorf("%q repeated: error %v", piece, err)
		}
	}
}
