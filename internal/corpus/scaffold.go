package corpus

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/atomicfile"
	"assay/internal/lazyregexp"
)

// The examples end in .txt, so that no compiler or scanner takes them for this project's code.
//
//go:embed scaffold
var scaffolds embed.FS

// An example is a command injection and its safe twin in one language.
type example struct {
	// names holds the language's name, then the other prefixes of a target's name that choose it.
	names        []string
	flawed, twin string
	// sink is the text by which the flawed line is found.
	sink string
}

var examples = []example{
	{[]string{"python", "py"}, "vulnerable.py", "safe_twin.py", "shell=True"},
	{[]string{"javascript", "js", "ts"}, "vulnerable.js", "safe_twin.js", "execSync(`"},
	{[]string{"php"}, "vulnerable.php", "safe_twin.php", "exec("},
	{[]string{"c"}, "vulnerable.c", "safe_twin.c", "system("},
	{[]string{"java"}, "Vulnerable.java", "SafeTwin.java", "ProcessBuilder("},
	{[]string{"go"}, "vulnerable/host.go", "safe_twin/host.go", "exec.Command("},
}

// Languages lists those in which a target can be scaffolded.
func Languages() []string {
	var names []string
	for _, e := range examples {
		names = append(names, e.names[0])
	}
	return names
}

var targetName = lazyregexp.New(`^[\pL\pN][\pL\pN._-]*$`)

// Scaffold adds a working target to the corpus in dir, and returns the files
// that it wrote, the oracle last. With no language, the name's prefix chooses
// one, as in js-xss, or else Python is used. It replaces nothing.
func Scaffold(dir, name, language string) ([]string, error) {
	if !targetName.MatchString(name) {
		return nil, fmt.Errorf("%q cannot name a target: use letters, digits, dots, hyphens and underscores", name)
	}
	chosen, err := chooseExample(name, language)
	if err != nil {
		return nil, err
	}
	fixture, oracle := filepath.Join(dir, "fixtures", name), filepath.Join(dir, "oracles", name+".json")
	for _, place := range []string{fixture, oracle} {
		if _, err := os.Lstat(place); err == nil {
			return nil, fmt.Errorf("%s already exists", place)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	written, line, err := chosen.write(fixture)
	if err == nil {
		err = atomicfile.Write(oracle, chosen.oracle(name, line))
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(fixture))
	}
	return append(written, oracle), nil
}

func chooseExample(target, language string) (example, error) {
	wanted := language
	if language == "" {
		wanted, _, _ = strings.Cut(target, "-")
	}
	for _, e := range examples {
		if slices.Contains(e.names, strings.ToLower(wanted)) {
			return e, nil
		}
	}
	if language != "" {
		return example{}, fmt.Errorf("there is no example in %q: choose one of %s", language, strings.Join(Languages(), ", "))
	}
	return examples[0], nil
}

func (e example) write(fixture string) (written []string, flawedLine int, err error) {
	root := path.Join("scaffold", e.names[0])
	err = fs.WalkDir(scaffolds, root, func(stored string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := scaffolds.ReadFile(stored)
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(strings.TrimPrefix(stored, root+"/"), ".txt")
		if before, _, found := strings.Cut(string(text), e.sink); found && name == e.flawed {
			flawedLine = strings.Count(before, "\n") + 1
		}
		written = append(written, filepath.Join(fixture, name))
		return atomicfile.Write(filepath.Join(fixture, name), text)
	})
	return written, flawedLine, err
}

const oracleTemplate = `{
  "target": %q,
  "description": "A host name from a request reaches a shell",
  "expected_findings": [
    {"file_path": %q, "line": %d, "cwe_id": "CWE-78", "class": "OS command injection"}
  ],
  "expected_suppressed": [
    {"file_path": %q, "reason": "The host name cannot add a command"}
  ]
}
`

func (e example) oracle(name string, line int) []byte {
	return fmt.Appendf(nil, oracleTemplate, name, e.flawed, line, e.twin)
}
