package cli

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func init() {
	scriptPrograms["wordscan"] = wordScan
	scriptCommands["replace"] = replaceInFile
}

// replaceInFile edits a file in place: replace FILE OLD NEW.
func replaceInFile(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: replace FILE OLD NEW")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(ts.ReadFile(args[0]), args[1], args[2])), 0o600))
}

// wordScan is a scanner for scripts: it reports CWE-89 on every line, of any
// file, that matches the pattern which is its argument.
func wordScan() {
	pattern, findings := regexp.MustCompile(os.Args[1]), []map[string]any{}
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		for i, line := range strings.Split(string(data), "\n") {
			if word := pattern.FindString(line); word != "" {
				findings = append(findings, map[string]any{
					"check_id": word, "path": path, "start": map[string]int{"line": i + 1},
					"extra": map[string]any{"metadata": map[string]string{"cwe": "CWE-89"}},
				})
			}
		}
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	report, err := json.Marshal(map[string]any{"results": findings, "errors": []string{}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(report))
}
