package yamltree

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// difference describes the first place where two trees differ, or is empty.
func difference(got, want Node) string {
	describe := func(n Node) string {
		return fmt.Sprintf("kind %d, quoted %t, text %q, %d items", n.Kind, n.Quoted, n.Text, len(n.Items))
	}
	if describe(got) != describe(want) || got.Kind == Scalar && got.Line != want.Line {
		return fmt.Sprintf("line %d has %s; YAML means line %d, %s", got.Line, describe(got), want.Line, describe(want))
	}
	for i := range got.Items {
		if found := difference(got.Items[i], want.Items[i]); found != "" {
			return found
		}
	}
	return ""
}

func checkAgreement(t *testing.T, parser *SimpleParser, name, text string) {
	t.Helper()
	want, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	got, err := parser.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if found := difference(got, want); found != "" {
		t.Errorf("%s: %s", name, found)
	}
}

func TestBothParsersAgreeOnEveryBuiltInFile(t *testing.T) {
	var parser SimpleParser
	for _, pattern := range []string{"../rules/*.yaml", "../../lang/*/models/*.yaml", "../../memory/library.yaml"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("%s: got %d files and error %v", pattern, len(paths), err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			checkAgreement(t, &parser, path, string(data))
			checkAgreement(t, &parser, path+" with CRLF", strings.ReplaceAll(string(data), "\n", "\r\n"))
		}
	}
}

var simpleForms = []string{
	"",
	"# only a comment",
	"a: b c # note\nd: e#f:g, {h}",
	"a:\n- b\n- c: d\n  e: [f]\ng:\n  h: i\n",
	"a: [b,\n  # note\n  {c: d}, [], {},]",
	`a: ['it''s', '', "\"\\\n", "'", '"\', 1, "1"]`,
	"a: &x [b]\nc: *x\nd: &y\n  - &z e\nf: {g: *y, h: [*z]}",
	"- - a\n  - b\n-\n  c",
}

func TestBothParsersAgreeOnEachSimpleForm(t *testing.T) {
	for _, text := range simpleForms {
		checkAgreement(t, &SimpleParser{}, text, text)
	}
}

func TestOtherFormsAreRefusedWithTheirLine(t *testing.T) {
	for _, second := range []string{
		"b: >\n  c", "b: !!str c", "b: c: d", "b: *none", "b: 'c", `b: "\/"`, "b", "b:", "  continued",
		"b: [c", "b: [c d]]", "b: {c}", "b: {c: }", "b: [c[0]]", "b: [,]", "- c",
	} {
		_, err := new(SimpleParser).Parse("a: a\n" + second)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q: got %v, want an error on line 2", second, err)
		}
	}
}

func TestAliasesDoNotMultiplyTheWork(t *testing.T) {
	text := "- &n0 [*n0]\n"
	for i := range 64 {
		text += fmt.Sprintf("- &n%d [*n%d, *n%[2]d]\n", i+1, i)
	}
	if root, err := Parse([]byte(text)); err != nil || len(root.Items) != 65 {
		t.Errorf("got %d items and error %v", len(root.Items), err)
	}
}

func FuzzSimpleParser(f *testing.F) {
	for _, text := range simpleForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := new(SimpleParser).Parse(text); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("the error names no line: %v", err)
		}
	})
}
