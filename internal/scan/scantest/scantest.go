// Package scantest checks the scanner against source files that say what it should find.
//
// A comment holding "want: rule-id, rule-id" expects those findings on its
// line. A finding that no comment expects fails the test too.
package scantest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"assay/internal/scan"
	"assay/internal/textfile"
)

// scenarios are the flawed and safe pairs that every language must tell apart.
var scenarios = []string{"alias", "closure", "field", "container", "helper", "guard", "wrong-sanitizer", "dead-branch"}

var wantComment = regexp.MustCompile(`\bwant: *([a-z][a-z0-9-]*[a-z0-9](?:, *[a-z][a-z0-9-]*[a-z0-9])*)`)

// Run checks a language's test data: each project in dir, as Projects does,
// and the shared scenarios in dir/scenarios/NAME/{flawed,safe}.
func Run(t *testing.T, dir string) {
	t.Helper()
	Projects(t, dir)
	for _, name := range scenarios {
		t.Run("scenarios/"+name, func(t *testing.T) {
			if Project(t, filepath.Join(dir, "scenarios", name, "flawed")) == 0 {
				t.Error("the flawed half expects no finding")
			}
			if Project(t, filepath.Join(dir, "scenarios", name, "safe")) != 0 {
				t.Error("the safe half expects a finding")
			}
		})
	}
}

// Projects checks each file or folder directly under dir as a project of its
// own, apart from the folders scenarios and fuzz.
func Projects(t *testing.T, dir string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if name := entry.Name(); name != "scenarios" && name != "fuzz" {
			t.Run(name, func(t *testing.T) { Project(t, filepath.Join(dir, name)) })
		}
	}
}

// Project checks one file or folder, and returns how many findings it expects.
// One whose name starts with "audit" is scanned as by --audit.
func Project(t *testing.T, path string) int {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	options := scan.Options{Base: path, Audit: strings.HasPrefix(strings.ToLower(info.Name()), "audit")}
	if !info.IsDir() {
		options.Base, options.Paths = filepath.Dir(path), []string{info.Name()}
	}
	wanted := expectations(t, path)
	count := len(wanted)
	for _, found := range Scan(t, options).Findings {
		if found.Suppressed != "" {
			continue
		}
		site := describe(filepath.Join(options.Base, found.Location.Path), found.Location.Line, found.Rule)
		if i := slices.Index(wanted, site); i >= 0 {
			wanted = slices.Delete(wanted, i, i+1)
		} else {
			t.Errorf("unexpected %s (%s: %s)", site, found.Evidence, found.Message)
		}
	}
	for _, site := range wanted {
		t.Errorf("missing %s", site)
	}
	return count
}

// Scan scans with nothing skipped by choice, and fails the test if a file was lost all the same.
func Scan(t testing.TB, options scan.Options) *scan.Result {
	t.Helper()
	options.Everything = true
	result, err := scan.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	for _, skip := range result.Skipped {
		t.Errorf("%s was not scanned: %s", skip.Path, skip.Reason)
	}
	for _, note := range result.Incomplete {
		t.Errorf("%s:%d: %s", note.Location.Path, note.Location.Line, note.Reason)
	}
	if len(result.Scanned) == 0 && len(result.Findings) == 0 {
		t.Error("no file was scanned: is the front end registered in internal/languages?")
	}
	return result
}

// Write makes a temporary folder that holds files, given as path and content.
func Write(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func expectations(t *testing.T, root string) []string {
	t.Helper()
	var sites []string
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := textfile.Read(path, 1<<20)
		for i, line := range strings.Split(text, "\n") {
			if match := wantComment.FindStringSubmatch(line); match != nil {
				for rule := range strings.SplitSeq(match[1], ",") {
					sites = append(sites, describe(path, i+1, strings.TrimSpace(rule)))
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sites
}

func describe(path string, line int, rule string) string {
	return fmt.Sprintf("%s:%d: %s", path, line, rule)
}
