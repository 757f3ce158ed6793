package eval

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"assay/internal/key"
	"assay/internal/runfile"
)

// writeCorpus makes two targets that have a file of the same name.
func writeCorpus(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"oracles/one.json":               `{"expected_findings": [{"file_path": "api/vulnerable.py", "line": 1, "cwe_id": "CWE-89"}]}`,
		"oracles/two.json":               `{"expected_findings": [{"file_path": "api/vulnerable.py", "line": 1, "cwe_id": "CWE-89"}]}`,
		"fixtures/one/api/vulnerable.py": "run()  # the flaw\n",
		"fixtures/one/api/util.py":       "", "fixtures/one/jobs/util.py": "", "fixtures/one/jobs/vulnerable.py": "",
		"fixtures/one/web/page.py":       "",
		"fixtures/two/api/vulnerable.py": "",
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func writeReport(t *testing.T, paths ...string) []string {
	var findings []map[string]any
	for _, path := range paths {
		findings = append(findings, map[string]any{"file_path": path, "line_number": 1, "cwe_id": "CWE-89", "title": "t"})
	}
	data, err := json.Marshal(findings)
	must(t, err)
	report := filepath.Join(t.TempDir(), "report.json")
	must(t, os.WriteFile(report, data, 0o600))
	return []string{report}
}

func TestReportsLineUp(t *testing.T) {
	dir := writeCorpus(t)
	oracle := filepath.Join(dir, "oracles", "one.json")
	whole, err := key.Open(dir)
	must(t, err)
	withSource, err := key.Open(oracle)
	must(t, err)
	keyAlone, err := key.OpenKey(oracle, "")
	must(t, err)
	for _, c := range []struct {
		corpus      *key.Corpus
		only        []string
		paths, want string
	}{
		{withSource, nil, "/ci/src/api/vulnerable.py /usr/lib/os.py", "one:/usr/lib/os.py unknown_path, one:api/vulnerable.py hit"},
		{withSource, nil, `C:\ci\api\vulnerable.py`, "one:api/vulnerable.py hit"},
		{withSource, nil, "../x/api/vulnerable.py jobs/util.py", "one:api/vulnerable.py hit, one:jobs/util.py unlabelled"},
		{withSource, nil, "jobs/vulnerable.py", "one:jobs/vulnerable.py unlabelled"},
		{withSource, nil, "jobs/util.py copy/api/vulnerable.py", "one:copy/api/vulnerable.py unknown_path, one:jobs/util.py unlabelled"},
		{withSource, nil, "page.py", "one:web/page.py unlabelled"},
		{withSource, nil, "a/two/api/vulnerable.py a/one/api/vulnerable.py", "one:a/two/api/vulnerable.py unknown_path, one:api/vulnerable.py hit"},
		{withSource, nil, "vulnerable.py", "its root could be api/ or jobs/"},
		{withSource, nil, "/ci/other/vulnerable.py", "does not line up"},
		{keyAlone, nil, "src/api/vulnerable.py src/other.py", "one:api/vulnerable.py hit, one:other.py unlabelled"},
		{keyAlone, nil, "copy/api/vulnerable.py other.py", "one:copy/api/vulnerable.py unlabelled, one:other.py unlabelled"},
		{withSource, nil, "eval/fixtures/two/api/vulnerable.py", "does not line up"},
		{keyAlone, nil, "/ci/fixtures/two/api/vulnerable.py", "does not line up"},
		{keyAlone, nil, "fixtures/one/api/vulnerable.py fixtures/two/api/vulnerable.py", "one:api/vulnerable.py hit, one:fixtures/two/api/vulnerable.py unlabelled"},
		{keyAlone, nil, "/ci/other.py", "does not line up"},
		{whole, nil, "/ci/fixtures/two/api/vulnerable.py /ci/setup.py", ":setup.py unknown_path, two:api/vulnerable.py hit"},
		{whole, nil, "one/api/vulnerable.py two/api/vulnerable.py", "one:api/vulnerable.py hit, two:api/vulnerable.py hit"},
		{whole, nil, "api/vulnerable.py", "does not line up"},
		{whole, []string{"one"}, "api/vulnerable.py", "one:api/vulnerable.py hit"},
		{whole, []string{"one"}, "fixtures/two/api/vulnerable.py fixtures/one/api/util.py", "one:api/util.py unlabelled"},
	} {
		file, err := Run(t.Context(), Job{Corpus: c.corpus, Origin: runfile.Corpus{Only: c.only}, Findings: writeReport(t, strings.Fields(c.paths)...)})
		if err != nil {
			if !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s: got %v, want %s", c.paths, err, c.want)
			}
			continue
		}
		var fates []string
		for _, f := range file.Runs[0].Findings {
			fates = append(fates, f.Target+":"+f.Path+" "+string(f.Fate))
		}
		if got := strings.Join(fates, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.paths, got, c.want)
		}
	}
}

func TestAccentsMatchHoweverTheyAreComposed(t *testing.T) {
	const composed, decomposed = "caf\u00e9", "cafe\u0301"
	for _, names := range [][2]string{{composed, decomposed}, {decomposed, composed}} {
		stored, written := names[0], names[1]
		for keyFile, text := range map[string]string{
			"oracle.json":           `{"expected_findings": [{"file_path": "` + written + `.py", "line": 1, "cwe_id": "CWE-89"}]}`,
			"expectedresults-1.csv": written + ",sqli,true,89",
		} {
			dir := t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, stored+".py"), []byte("run()\n"), 0o600))
			must(t, os.WriteFile(filepath.Join(dir, keyFile), []byte(text), 0o600))
			corpus, err := key.Open(filepath.Join(dir, keyFile))
			must(t, err)
			file, err := Run(t.Context(), Job{Corpus: corpus, Findings: writeReport(t, "/ci/"+written+".py")})
			must(t, err)
			if hits := file.Runs[0].Totals.TP; hits != 1 {
				t.Errorf("%s, with the file stored as %+q: %d hits", keyFile, stored, hits)
			}
		}
	}
}

func TestRealVulnsPublishedResults(t *testing.T) {
	const dir = "../../../shared/reports/realvuln"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("RealVuln's labels and results are not in ../shared/reports")
	}
	corpus, err := key.Open(dir)
	must(t, err)
	for scanner, want := range map[string][2]int{"semgrep": {35, 237}, "snyk": {39, 190}, "sonarqube": {7, 11}} {
		var got [2]int
		for _, target := range corpus.Targets {
			report := filepath.Join(dir, target.Name, scanner+".json")
			if _, err := os.Stat(report); err != nil {
				continue // not every scanner was run on every application
			}
			file, err := Run(t.Context(), Job{Corpus: corpus, Origin: runfile.Corpus{Only: []string{target.Name}}, Findings: []string{report}})
			must(t, err)
			totals := file.Runs[0].Totals
			got = [2]int{got[0] + totals.TP, got[1] + totals.TP + totals.FP}
		}
		if got != want {
			t.Errorf("%s: %v hits and scored findings, want %v", scanner, got, want)
		}
	}
}

func TestBanditsPublishedCounts(t *testing.T) {
	dir := os.Getenv("OWASP_BENCHMARK_PYTHON")
	if dir == "" {
		t.Skip("OWASP_BENCHMARK_PYTHON does not name a checkout of OWASP's BenchmarkPython")
	}
	corpus, err := key.Open(dir)
	must(t, err)
	file, err := Run(t.Context(), Job{Corpus: corpus, Findings: []string{filepath.Join(dir, "results", "BenchmarkPython-Bandit.sarif")}})
	must(t, err)
	got := file.Runs[0].Totals
	if [4]int{got.TP, got.FP, got.FN, got.TN} != [4]int{114, 47, 343, 739} || *got.Score < 7.55 || *got.Score >= 7.65 {
		t.Errorf("got %+v and a score of %v", got.Counts, *got.Score)
	}
}
