package key

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"
)

type files = map[string]string

func open(tree files) (*Corpus, error) {
	fsys := fstest.MapFS{}
	for name, text := range tree {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	corpus, err := OpenFS(fsys, "dir", "name")
	if err != nil {
		return nil, err
	}
	for _, target := range corpus.Targets {
		if err := target.Verify(); err != nil {
			return nil, err
		}
	}
	return corpus, nil
}

func describe(t *testing.T, tree files) string {
	t.Helper()
	corpus, err := open(tree)
	if err != nil {
		t.Fatal(err)
	}
	var labels []string
	for _, target := range corpus.Targets {
		for _, l := range target.Labels {
			kind := "safe"
			if l.Optional {
				kind = "optional"
			} else if l.Flawed {
				kind = "flawed"
			}
			labels = append(labels, fmt.Sprint(l.Target, " ", l.Place(), " ", kind, l.CWEs))
		}
	}
	return strings.Join(labels, "; ")
}

const (
	oracleText = `{"expected_findings": [{"file_path": ".\\src\\a.py", "line": "3", "cwe_id": "cwe-089"}],
		"expected_suppressed": [{"file_path": "b.py"}]}`
	metaText = `{"kind": "Positive", "cwe": "CWE-95+CWE-79", "expected": [
		{"file": "a.js", "line": 2, "verdict": "any"}, {"file": "a.js", "line": 2, "verdict": "confirmed"},
		{"file": "a.js", "line": 5, "verdict": "needs-context"}]}`
	owaspText    = "# test name, category, real vulnerability, cwe, version 1\nCase1,sqli,true,89\nCase2,xss,false,79\n"
	realVulnText = `{"findings": [{"is_vulnerable": false, "primary_cwe": "CWE-89", "acceptable_cwes": ["CWE-564", "CWE-89"],
		"file": "a.py", "location": {"start_line": 4, "end_line": 6, "function": null}}]}`
	sarifText = `{"runs": [{"results": [
		{"ruleId": "CWE-20,CWE-22", "locations": [{"physicalLocation": {"artifactLocation": {"uri": "a%20b.go"}}}]},
		{"kind": "pass", "ruleId": "CWE-78", "locations": [{"physicalLocation": {"artifactLocation": {"uri": "gone.go"}, "region": {"startLine": 9}}}]}]}]}`
	inlineText = "run(a) # BAD\nrun('# BAD')\n# ruleid: sql, cwe-89\n# a remark\n\nrun(b)\nrun(c) /* OK */\n  // ok: sql\nrun(d)\n# todoruleid: x\nrun(e) # okay\n"
)

func TestFormats(t *testing.T) {
	for want, tree := range map[string]files{
		"t b.py safe[]; t src/a.py:3 flawed[89]": {
			"oracles/t.json": oracleText, "fixtures/t/src/a.py": "", "fixtures/t/b.py": "", "fixtures/t/src/meta.json": "not a key",
		},
		"clean c.py safe[]; m src/a.js:2 flawed[95 79]; m src/a.js:5 optional[95 79]": {
			"apps/m/meta.json": metaText, "apps/m/src/a.js": "",
			"apps/clean/meta.json": `{"kind": "negative", "cwe": "N/A", "expected": []}`, "apps/clean/c.py": "", "apps/clean/README.md": "",
		},
		"name src/Case1.java flawed[89]; name src/Case2.java safe[79]": {
			"expectedresults-1.csv": owaspText, "src/Case1.java": "", "src/Case2.java": "", "web/Case1.html": "", "truth.sarif": sarifText,
		},
		"a/app a.py:4-6 safe[89 564]; b/app a.py:4-6 safe[89 564]": {"a/app/ground-truth.json": realVulnText, "b/app/ground-truth.json": realVulnText},
		"name a b.go flawed[20 22]; name gone.go:9 safe[78]":       {"truth.sarif": sarifText, "a b.go": ""},
		"name a.c:2 flawed[]; name a.c:7 flawed[78]; name a.c:8 safe[]": {
			"a.c": "// OK, now the hash\n/* BAD */ a();\nb();\n// BAD requests end here\nc();\n// BAD cwe-78\nd();\ne(); // OK since it is constant\n",
		},
		"name a.php:1 flawed[]; name a.php:6 flawed[89]; name a.php:7 safe[]; name a.php:9 safe[]; name a.php:11 optional[]": {
			"a.php": inlineText, "README.md": "# BAD",
		},
	} {
		if got := describe(t, tree); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAKeyReadsTheSameHoweverItIsSaved(t *testing.T) {
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(owaspText)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for name, text := range map[string]string{
		"BOM and CRLF":             "\ufeff" + strings.ReplaceAll(owaspText, "\n", "\r\n"),
		"UTF-16":                   wide,
		"semicolons":               strings.ReplaceAll(owaspText, ",", ";"),
		"only the rows' separator": "# test name, category, real vulnerability, cwe\nCase1;sqli;true;89\nCase2;xss;false;79\n",
		"title and gap":            "Results, final\n\n" + owaspText + ",,,\n\n",
		"no header":                "Case1\tsqli\tTRUE\tCWE-89\nCase2\txss\tFalse\t079\n",
		"other order":              "\"CWE\",\"Test Name\",\"Real Vulnerability\",\"Category\"\n89, Case1 ,true,sqli\n79,Case2,false,xss",
	} {
		if got := describe(t, files{"expectedresults-1.csv": text}); got != "name Case1 flawed[89]; name Case2 safe[79]" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestErrorsNameTheFileAndCause(t *testing.T) {
	oracle := func(old, new string) files { return files{"oracles/t.json": strings.Replace(oracleText, old, new, 1)} }
	for want, tree := range map[string]files{
		`dir/oracles/t.json: expected_findings, entry 1: "line" is 0`:                 oracle(`"3"`, "0"),
		`dir/oracles/t.json: expected_findings, entry 1: "cwe_id": "sqli" is not`:     oracle("cwe-089", "sqli"),
		`dir/oracles/t.json: expected_suppressed, entry 1: "file_path" is "../b.py"`:  oracle("b.py", "../b.py"),
		`dir/oracles/t.json: "expected_findings" is missing`:                          oracle("expected_findings", "findings"),
		`dir/oracles/t.json: unknown field "expected_safe"`:                           oracle("suppressed", "safe"),
		`dir/oracles/t.json: line 1: the key cannot be a JSON array`:                  {"oracles/t.json": "[]"},
		`dir/oracles/t.json: the key holds no labels`:                                 {"oracles/t.json": `{"expected_findings": []}`},
		`dir/meta.json: expected, entry 1: the name "a.js" fits both x/a.js and y/a.`: {"meta.json": metaText, "x/a.js": "", "y/a.js": ""},
		`dir/meta.json: "cwe": "sqli" is not a CWE`:                                   {"meta.json": `{"kind": "negative", "cwe": "sqli"}`},
		`dir/expectedresults-1.csv: line 4: "cwe": "x" is not a CWE`:                  {"expectedresults-1.csv": owaspText + "Case3,xss,true,x"},
		`dir/meta.json: unknown kind "good"`:                                          {"meta.json": `{"kind": "good"}`},
		`dir/meta.json: the labelled file a.js is not in dir`:                         {"meta.json": metaText, "b.js": ""},
		`dir/expectedresults-1.csv: line 4: "real vulnerability" is "maybe"`:          {"expectedresults-1.csv": owaspText + "Case3,xss,maybe,79"},
		`dir/expectedresults-1.csv: line 4: Case1 is already listed on line 2`:        {"expectedresults-1.csv": owaspText + "Case1,xss,true,79"},
		`dir/expectedresults-1.csv and dir/expectedresults-2.csv are keys`:            {"expectedresults-1.csv": owaspText, "expectedresults-2.csv": owaspText},
		`dir/a.py: line 2: no code follows`:                                           {"a.py": "run()\n# ruleid: x\n"},
		`dir: the corpus is empty`:                                                    {"a.py": "run() # OK\n"},
	} {
		if _, err := open(tree); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

func TestAScannerGetsNoMarkers(t *testing.T) {
	corpus, err := open(files{"a.php": "a(); /* BAD */ b();\n// ruleid: x\nc('// OK'); // OK: constant ?>\n"})
	if err != nil {
		t.Fatal(err)
	}
	got, err := corpus.Targets[0].ForScanner("a.php")
	if want := "a(); /*  */ b();\n//  \nc('// OK'); //  ?>\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDigestsFollowCodeAlone(t *testing.T) {
	digest := func(tree files) string {
		tree["truth.sarif"] = sarifText
		corpus, err := open(tree)
		if err != nil {
			t.Fatal(err)
		}
		_, all, err := corpus.Targets[0].SourceDigests()
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	plain := digest(files{"a b.go": "x\n"})
	if plain != digest(files{"a b.go": "x\r\n", "run.json": "{}"}) || plain == digest(files{"a b.go": "y\n"}) {
		t.Error("the digest should change with the code, and only with that")
	}
}

func FuzzKeys(f *testing.F) {
	for _, text := range []string{oracleText, metaText, owaspText, realVulnText, sarifText, inlineText} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		labels, _ := inlineLabels("a.py", text)
		for _, format := range formats {
			if more, err := format.parse(text, &Target{Format: format}); err == nil {
				labels = append(labels, more...)
			}
		}
		if i := slices.IndexFunc(labels, func(l Label) bool { return l.Path == "" || l.Line < 0 || l.EndLine != 0 && l.EndLine <= l.Line }); i >= 0 {
			t.Errorf("a malformed label was accepted: %+v", labels[i])
		}
		if strings.Count(withoutMarkers(text), "\n") != strings.Count(text, "\n") {
			t.Error("removing markers moved lines")
		}
	})
}
