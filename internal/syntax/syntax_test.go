package syntax_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	sitter "github.com/tree-sitter/go-tree-sitter"
	c "github.com/tree-sitter/tree-sitter-c/bindings/go"
	python "github.com/tree-sitter/tree-sitter-python/bindings/go"

	"assay/internal/syntax"
)

func TestFlatTreeEqualsTheBindingsWalk(t *testing.T) {
	source := strings.Repeat("def f(a, b=1):\n    # café\n    return g(f'{a}é', *b)[0]\n", 100) + "x = (1 +\n"
	root, err := syntax.NewGrammar(python.Language()).Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	var got, want []string
	root.Walk(func(n syntax.Node) bool {
		got = append(got, fmt.Sprint(n.Kind(), n.FieldName(), n.Span().Start, n.Span().End))
		return true
	})

	parser := sitter.NewParser()
	defer parser.Close()
	if err := parser.SetLanguage(sitter.NewLanguage(python.Language())); err != nil {
		t.Fatal(err)
	}
	tree := parser.Parse([]byte(source), nil)
	defer tree.Close()
	cursor := tree.Walk()
	defer cursor.Close()
	var walk func()
	walk = func() {
		n := cursor.Node()
		want = append(want, fmt.Sprint(n.Kind(), cursor.FieldName(), n.StartByte(), n.EndByte()))
		if cursor.GotoFirstChild() {
			for walk(); cursor.GotoNextSibling(); {
				walk()
			}
			cursor.GotoParent()
		}
	}
	walk()
	if !slices.Equal(got, want) {
		t.Errorf("flat tree has %d nodes and differs from the binding's %d", len(got), len(want))
	}
	if len(root.Gaps()) == 0 {
		t.Error("the unclosed bracket is not a gap")
	}
}

func TestLimits(t *testing.T) {
	grammar := syntax.NewGrammar(c.Language())
	for source, want := range map[string]error{
		"int x = " + strings.Repeat("(", 100000) + "1" + strings.Repeat(")", 100000) + ";": syntax.ErrTooDeep,
		strings.Repeat("/* ", 20000): syntax.ErrTooCostly,
		"":                           nil,
		"int t[] = {" + strings.Repeat("1,", 200000) + "};": nil,
	} {
		if _, err := grammar.Parse(source); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v, want %v", source, err, want)
		}
	}
}
