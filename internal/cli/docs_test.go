package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```")
	findingHead  = regexp.MustCompile(`(?m)^\S+:\d+:\d+: \w+: `)
	// commandLine finds a command at the start of a line in a script or a CI file.
	commandLine = regexp.MustCompile(`(?m)^\s*(?:\$ |- |(?:- )?(?:run|entry): )?(?:\w+=\S+ )*assay ((?:scan|eval|rules|compare|report|corpus)\b[^#|>\n]*)`)
	flagWord    = regexp.MustCompile(`(?:^|[ \[])--([a-z][a-z0-9-]*)`)
)

// manual returns the text of the README and of each file under docs/ that matches a pattern.
func manual(t *testing.T, patterns ...string) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range append(patterns, "README.md", "docs/*.md", "docs/*/*.md") {
		paths, err := filepath.Glob("../../" + pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[strings.TrimPrefix(path, "../../")] = strings.ReplaceAll(string(data), "\\\n", " ")
		}
	}
	return pages
}

// TestManualRuns runs each "$ assay" line of the console blocks, page by page,
// in a folder that holds copies of eval/ and of all in docs/examples/. None may
// exit with 2, and each finding that the page shows must be reported.
func TestManualRuns(t *testing.T) {
	ran := false
	for page, text := range manual(t) {
		blocks := consoleBlock.FindAllStringSubmatch(text, -1)
		if len(blocks) == 0 {
			continue
		}
		ran = true
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for from, to := range map[string]string{"../../docs/examples": dir, "../../eval": filepath.Join(dir, "eval")} {
				if err := os.CopyFS(to, os.DirFS(from)); err != nil {
					t.Fatal(err)
				}
			}
			for _, block := range blocks {
				for entry := range strings.SplitSeq("\n"+block[1], "\n$ ") {
					if command, shown, _ := strings.Cut(entry, "\n"); strings.HasPrefix(command, "assay ") {
						runShown(t, dir, command, shown)
					}
				}
			}
		})
	}
	if !ran {
		t.Error("the manual has no console block")
	}
}

func runShown(t *testing.T, dir, command, shown string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil && cmd.ProcessState.ExitCode() != exitFailed {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	for _, head := range findingHead.FindAllString(shown, -1) {
		if !strings.Contains(string(out), head) {
			t.Errorf("%s does not report %s\n%s", command, head, out)
		}
	}
}

// TestManualNamesRealFlags covers the commands that a test cannot run too.
func TestManualNamesRealFlags(t *testing.T) {
	for page, text := range manual(t, "docs/ci/*", ".pre-commit-hooks.yaml") {
		for _, line := range commandLine.FindAllStringSubmatch(text, -1) {
			cmd, _, err := newRoot().Find(strings.Fields(line[1]))
			if err != nil || !cmd.HasParent() {
				t.Errorf("%s: there is no command for: assay %s", page, line[1])
				continue
			}
			cmd.InitDefaultHelpFlag()
			for _, word := range flagWord.FindAllStringSubmatch(line[1], -1) {
				if cmd.Flag(word[1]) == nil {
					t.Errorf("%s: %s has no flag --%s", page, cmd.CommandPath(), word[1])
				}
			}
		}
	}
}
