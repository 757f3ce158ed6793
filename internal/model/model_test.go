package model

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func loadUser(t *testing.T, text string) (*Rules, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return LoadRules([]string{dir})
}

func TestMistakesNameTheFileLineAndCause(t *testing.T) {
	for entry, want := range map[string]string{
		`{call: f, sinks: sql}`:                   `no key "sinks"`,
		`{call: f, sink: squeal}`:                 `sink kind "squeal"`,
		`{call: f, source: moon}`:                 `source kind "moon"`,
		`{call: f, flag: nothing}`:                `no rule "nothing"`,
		`{call: f, sink: sql, at: first}`:         `"first" is not a path`,
		`{call: f, flow: arg0}`:                   `FROM -> TO`,
		`{call: f, value: g}`:                     `one selector`,
		`{sink: sql}`:                             `needs a selector`,
		`{call: "f.{a,b", clean: true}`:           `unmatched braces`,
		`{call: f, guard: {value: arg0}}`:         `needs a test`,
		`{call: f, when: {arg0: "/(/"}}`:          `missing closing`,
		`{call: f, intrinsic: concat}`:            `go together`,
		`{call: f, clean: true, clean: false}`:    `stands twice`,
		`{call: f, shallow: true, returns: "x"} `: `names no kind`,
	} {
		_, err := loadUser(t, "language: python\nmodels:\n  - "+entry+"\n")
		if err == nil || !strings.Contains(err.Error(), "own.yaml:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want line 3 and %q", entry, err, want)
		}
	}
}

func TestUserRuleAsPeopleTypeIt(t *testing.T) {
	rules, err := loadUser(t, "\ufeffrules:\r\n  - {id: own, cwe: CWE-089, severity: HIGH, sink: Ledger, from: Remote}\r\n")
	if err != nil {
		t.Fatal(err)
	}
	if rule := rules.Get("own"); !slices.Equal(rule.CWE, []int{89}) || rule.Severity != "high" || rule.From != Remote {
		t.Errorf("got %+v", rule)
	}
}

func TestBuiltInRulesAreComplete(t *testing.T) {
	rules, err := LoadRules(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules.All() {
		if rule.Title == rule.ID || rule.Why == "" || rule.Fix == "" {
			t.Errorf("%s lacks a title, a reason or a fix", rule.ID)
		}
	}
}

func loadBuiltIn(t *testing.T, text string) (*Set, error) {
	t.Helper()
	rules, err := LoadRules(nil)
	if err != nil {
		t.Fatal(err)
	}
	return Load("python", fstest.MapFS{"models/new.yaml": {Data: []byte("language: python\n" + text)}}, rules)
}

func TestABuiltInFileHasItsOwnWordLists(t *testing.T) {
	set, err := loadBuiltIn(t, "words: {billing: invoice}\nmodels: [{call: f, flag: weak-hash, near: billing, unless-near: secrets}]")
	if err != nil {
		t.Fatal(err)
	}
	if m := set.Models[0]; !m.Near.MatchString("Invoice") || !m.UnlessNear.MatchString("password") {
		t.Errorf("got %v and %v", m.Near, m.UnlessNear)
	}
}

func TestMistakesInABuiltInFileNameIt(t *testing.T) {
	for text, want := range map[string]string{
		"models: [{call: f, sinks: sql}]": "new.yaml:2: a model has no key",
		"models: [{call: f.{a,b}}]":       "new.yaml: line 2: expected a comma",
		"rules: [{id: own, cwe: 1}]":      "new.yaml: built-in rules belong",
	} {
		if _, err := loadBuiltIn(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestExpand(t *testing.T) {
	got, err := expand(nil, "{a, b{1,2}}.x{,y}")
	if want := []string{"a.x", "a.xy", "b1.x", "b1.xy", "b2.x", "b2.xy"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := expand(nil, strings.Repeat("{a,b}", 40)); err == nil {
		t.Error("2^40 names were accepted")
	}
}

func TestFamiliesHoldTheSameNames(t *testing.T) {
	for _, name := range []string{"f", "{f,g}", "a.{b,c}.{d,e}", "a.{b,c.d}", "{a.,}b", "a.{b,c}()", "f()", "a().b", "{f,{a(),b}.{c,d}}", "*.x"} {
		var reader familyReader
		err := reader.add(name)
		var got []string
		for _, family := range reader.take() {
			for _, member := range family.Members {
				if got = append(got, family.Name(member)); member != "()" && strings.ContainsAny(member, ".()") {
					t.Errorf("%s: the member %q is more than one segment", name, member)
				}
			}
		}
		if want, _ := expand(nil, name); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
		}
	}
}

func FuzzDocument(f *testing.F) {
	rules, err := LoadRules(nil)
	if err != nil {
		f.Fatal(err)
	}
	f.Add("language: c\nmodels: [{call: 'a.{b,c}', flow: ['arg1 => self[arg0][*].param0'], when: {x: [1, /a/, '@b']}}]")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := parseUserDocument("fuzz.yaml", []byte(text))
		if err == nil {
			err = newDecoder(rules).addModels(&Set{}, doc)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "fuzz.yaml") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
