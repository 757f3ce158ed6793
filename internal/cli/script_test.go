package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// Other test files add to these from their init functions.
var (
	// scriptPrograms are put on a script's PATH.
	scriptPrograms = map[string]func(){"assay": func() { os.Exit(Main()) }}
	// scriptCommands are built into the script language.
	scriptCommands = map[string]func(ts *testscript.TestScript, negated bool, args []string){"exits": exits}
	// scriptSetups prepare each script of the folder that they are filed under.
	scriptSetups = map[string]func(*testscript.Env) error{}
)

func TestMain(m *testing.M) { testscript.Main(m, scriptPrograms) }

// TestScript runs testdata/script/FOLDER/*.txtar, with $REPO set to the
// repository's root. UPDATE=1 rewrites the files that cmp expects.
func TestScript(t *testing.T) {
	folders, err := os.ReadDir("testdata/script")
	if err != nil {
		t.Fatal(err)
	}
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:           filepath.Join("testdata/script", folder.Name()),
				Cmds:          scriptCommands,
				UpdateScripts: os.Getenv("UPDATE") != "",
				Setup: func(env *testscript.Env) error {
					env.Setenv("REPO", repo)
					if setup := scriptSetups[folder.Name()]; setup != nil {
						return setup(env)
					}
					return nil
				},
			})
		})
	}
}

// exits runs a program and checks its exit code: exits 2 assay scan missing.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
