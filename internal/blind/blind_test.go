package blind

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"assay/internal/finding"
	"assay/internal/syntax"
	"assay/internal/textfile"
)

// In testdata, «name» must be renamed, ⟦text⟧ must be blanked, and all else must stay.
var (
	renamedMark = regexp.MustCompile(`«(.*?)»`)
	blankedMark = regexp.MustCompile(`(?s)⟦(.*?)⟧`)
	unmark      = strings.NewReplacer("«", "", "»", "", "⟦", "", "⟧", "")
	lineEnd     = regexp.MustCompile(`(?m)[ \t]+$`)
)

func planFor(files map[string]string) *Plan {
	return New(slices.Sorted(maps.Keys(files)), func(path string) ([]byte, error) { return []byte(files[path]), nil })
}

func projects(t testing.TB) map[string][]txtar.File {
	paths, _ := filepath.Glob("testdata/*.txtar")
	all := map[string][]txtar.File{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(path)] = archive.Files
	}
	return all
}

func spaces(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, text)
}

func expected(plan *Plan, name, marked string) string {
	text := blankedMark.ReplaceAllStringFunc(marked, func(comment string) string {
		comment = unmark.Replace(comment)
		if filepath.Ext(name) == ".py" && comment[0] != '#' {
			return `""` + spaces(comment[2:])
		}
		return spaces(comment)
	})
	return renamedMark.ReplaceAllStringFunc(text, func(name string) string {
		if neutral, ok := plan.neutral[unmark.Replace(name)]; ok {
			return neutral
		}
		return name
	})
}

func TestProjects(t *testing.T) {
	for project, marked := range projects(t) {
		t.Run(project, func(t *testing.T) {
			files := map[string]string{}
			for _, file := range marked {
				files[unmark.Replace(file.Name)] = unmark.Replace(string(file.Data))
			}
			plan := planFor(files)
			for _, file := range marked {
				name := unmark.Replace(file.Name)
				if got, want := plan.Path(name), expected(plan, "", file.Name); got != want || plan.OriginalPath(got) != name {
					t.Errorf("%s became %s, want %s", name, got, want)
				}
				source, err := plan.Source(name, []byte(files[name]))
				got, want := strings.Split(string(source), "\n"), strings.Split(expected(plan, name, string(file.Data)), "\n")
				if err != nil || len(got) != len(want) {
					t.Fatalf("%s has %d lines, want %d (%v)", name, len(got), len(want), err)
				}
				for i := range want {
					if got[i] != lineEnd.ReplaceAllString(want[i], "") {
						t.Errorf("%s:%d:\n got %s\nwant %s", name, i+1, got[i], want[i])
					}
				}
			}
			for name, neutral := range plan.neutral {
				if len(neutral) != len(name) || hasHint(neutral) {
					t.Errorf("%s became %s", name, neutral)
				}
			}
		})
	}
}

func TestHints(t *testing.T) {
	for name, want := range map[string]bool{
		"vulnerable": true, "safe_twin": true, "SQLiHandler": true, "runXSSCase": true, "OMITBAD": true, "goodG2B": true,
		"case_001_T": true, "CWE89_login": true, "notvulnerable": true,
		"badge": false, "goodbye": false, "sqlite": false, "SQLiteStore": false, "source": false, "size_t": false, "uint8_t": false, "security": false,
	} {
		if isTellTale(name) != want {
			t.Errorf("%s: want tell-tale = %v", name, want)
		}
	}
}

func TestTitleOfAWeaknessIsHidden(t *testing.T) {
	if got := disguise("CWE416_Use_After_Free_01", 0); regexp.MustCompile("CWE|416|Use|After|Free").MatchString(got) || !strings.HasSuffix(got, "_01") {
		t.Errorf("got %s", got)
	}
}

func TestNeutralNamesNeverCollide(t *testing.T) {
	var source strings.Builder
	files := map[string]string{}
	for i := range 200 {
		fmt.Fprintf(&source, "def bad%d(): pass\ndef %s(): pass\n", i, disguise(fmt.Sprint("bad", i), 0))
		files[fmt.Sprintf("case_%d_T.py", i)], files[fmt.Sprintf("case_%d_F.py", i)] = "", ""
	}
	files["all.py"] = source.String()
	plan := planFor(files)
	if len(plan.neutral) != 600 || len(plan.original) != 600 {
		t.Errorf("%d names have %d replacements, want 600", len(plan.neutral), len(plan.original))
	}
	for _, neutral := range plan.neutral {
		if strings.Contains(files["all.py"], " "+neutral+"(") {
			t.Errorf("%s was taken", neutral)
		}
	}
}

func TestSpellingsOfOneNameAgree(t *testing.T) {
	names := neutralNames([]string{"SafeTwin", "getSafeTwin", "safe-twin", "safe_twin_test", "safe_other"}, set{})
	first := names["safe-twin"][:4]
	for name, neutral := range names {
		if strings.Contains(strings.ToLower(neutral), first) == (name == "safe_other") {
			t.Errorf("%s became %s, where safe-twin starts with %s", name, neutral, first)
		}
	}
}

func TestFindingsMapBothWays(t *testing.T) {
	plan := planFor(map[string]string{"sql-injection/unsafe.py": "def bad_query(): pass"})
	at := finding.Location{Path: "sql-injection/unsafe.py", Line: 1}
	original := func() finding.Finding {
		return finding.Finding{Location: at, BuiltAt: new(at), Message: "bad_query in unsafe.py", Flow: []finding.Step{{Location: at, Note: "bad_query()"}}}
	}
	describe := func(f finding.Finding) string { return fmt.Sprint(f.Location, *f.BuiltAt, f.Message, f.Flow) }
	f := original()
	if plan.Disguise(&f); regexp.MustCompile("injection|unsafe|bad").MatchString(describe(f)) {
		t.Errorf("disguised, it is %s", describe(f))
	}
	if plan.Restore(&f); describe(f) != describe(original()) {
		t.Errorf("restored, it is %s", describe(f))
	}
}

func TestComments(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"a.py":   {"\ufeffdef bad():  # flaw\r\n    'flaw'\r\n", "def bad():\n    \"\"\n"},
		"b.py":   {"# flaw\rx = 1\r", "\nx = 1\n"},
		"c.py":   {"'''a\nb'''; x = 1\n", "\"\" \\\n    ; x = 1\n"},
		"a.c":    {"#define A 1 /* a\nb */ + 2\n", "#define A 1 \\\n     + 2\n"},
		"a.js":   {"f(/* é */ x) // a\n", "f(        x)\n"},
		"a.png":  {"\x89\x00# a\r\n", "\x89\x00# a\r\n"},
		"a.yaml": {"a: '# b' # c\n", "a: '# b'\n"},
	} {
		if got, err := Comments(name, []byte(c.source)); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, c.want)
		}
	}
}

func TestWhatCannotBeParsedIsRefused(t *testing.T) {
	source := "// flaw\n" + strings.Repeat("[", 5000) + strings.Repeat("]", 5000)
	if got, err := planFor(map[string]string{"a.js": source}).Source("a.js", []byte(source)); !errors.Is(err, syntax.ErrTooDeep) || got != nil {
		t.Errorf("got %d bytes and %v", len(got), err)
	}
}

// Whatever the text, no line moves and none grows.
func FuzzSource(f *testing.F) {
	for _, files := range projects(f) {
		for _, file := range files {
			f.Add(filepath.Base(unmark.Replace(file.Name)), unmark.Replace(string(file.Data)))
		}
	}
	f.Fuzz(func(t *testing.T, name, source string) {
		read := func(string) ([]byte, error) { return []byte(source), nil }
		blinded, err := New([]string{name}, read).Source(name, []byte(source))
		if err != nil || string(blinded) == source {
			return
		}
		got, original := strings.Split(string(blinded), "\n"), strings.Split(textfile.Decode([]byte(source)), "\n")
		if len(got) != len(original) {
			t.Fatalf("%d lines became %d", len(original), len(got))
		}
		for i, line := range got {
			if utf8.RuneCountInString(strings.TrimSuffix(line, ` \`)) > utf8.RuneCountInString(original[i]) {
				t.Fatalf("%q became %q", original[i], line)
			}
		}
	})
}
