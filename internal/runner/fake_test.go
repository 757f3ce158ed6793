package runner

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The test binary is also the scanner under test, when its first argument is "fake".
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "fake" {
		os.Exit(fake(os.Args[2], os.Args[3:]))
	}
	os.Exit(m.Run())
}

func fake(behaviour string, args []string) int {
	switch behaviour {
	case "list": // one finding for each file, with its text as the message
		var results []any
		_ = filepath.WalkDir(args[0], func(path string, entry fs.DirEntry, _ error) error {
			if text, _ := os.ReadFile(path); !entry.IsDir() {
				results = append(results, fakeResult(path, string(text)))
			}
			return nil
		})
		report, _ := json.Marshal(map[string]any{"results": results})
		_ = os.WriteFile(args[1], report, 0o600)
	case "echo": // one finding, with the arguments and the model's key as its message
		_ = json.NewEncoder(os.Stdout).Encode(map[string]any{"results": []any{fakeResult("a.py", strings.Join(args, "|")+os.Getenv("LLM_API_KEY"))}})
	case "print":
		fmt.Print(args[0])
		fmt.Fprintln(os.Stderr, "last words")
		code, _ := strconv.Atoi(args[1])
		return code
	case "die":
		fmt.Print(`{"results":[]}`)
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
	case "grow":
		block := make([]byte, 200<<20)
		for i := 0; i < len(block); i += 1024 {
			block[i] = 1
		}
		fmt.Print(`{"results":[]}`)
	case "fork": // a child in a session of its own, which holds a lock for as long as it lives
		child := exec.Command(os.Args[0], "fake", "lock", args[0])
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: args[1] == "detached"}
		_ = child.Run()
	case "lock":
		file, _ := os.Create(args[0])
		_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
		_, _ = file.WriteString("locked")
		time.Sleep(time.Minute)
		_ = file.Close()
	}
	return 0
}

func fakeResult(path, message string) any {
	return map[string]any{"check_id": "team.rule", "path": path, "start": map[string]int{"line": 1}, "extra": map[string]string{"message": message}}
}

func fakeSpec(t *testing.T, args ...string) Spec {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return Spec{Command: append([]string{program, "fake"}, args...)}
}

func stageOf(t *testing.T, files map[string]string, blinded bool) *Stage {
	t.Helper()
	stage, err := NewStage(Source{slices.Sorted(maps.Keys(files)), func(path string) ([]byte, error) { return []byte(files[path]), nil }}, blinded)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = stage.Close() })
	return stage
}

func resolve(t *testing.T, spec Spec) *Scanner {
	t.Helper()
	scanner, err := Resolve("mine", Config{Scanners: map[string]Spec{"mine": spec}, Path: "assay.toml"})
	if err != nil {
		t.Fatal(err)
	}
	return scanner
}

func mustRun(t *testing.T, scanner *Scanner, stage *Stage) *Result {
	t.Helper()
	result, err := scanner.Run(t.Context(), stage, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

var oneFile = map[string]string{"a.py": "pass\n"}
