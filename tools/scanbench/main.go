// Command scanbench times assay beside ast-grep's bare parse and Semgrep, in
// one run on the same trees, and prints a Markdown table.
//
//	go run ./tools/scanbench -assay ./assay -semgrep-rules DIR python=TREE go=TREE
//
// Each tool gets a copy that holds just the files of that language which assay
// scans, so that none gains by skipping more than another. A tree may be a
// single file, which measures start-up.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// languages gives the file endings for each of ast-grep's language names, and a trivial pattern.
var languages = map[string]struct{ endings, pattern string }{
	"python":     {".py", "eval($X)"},
	"javascript": {".js .mjs .cjs .jsx", "eval($X)"},
	"typescript": {".ts", "eval($X)"},
	"php":        {".php", "eval($X)"},
	"java":       {".java", "eval($X)"},
	"go":         {".go", "eval($X, $Y)"},
	"c":          {".c .h", "eval($X);"},
}

var (
	assay        = flag.String("assay", "assay", "the `program` to measure")
	semgrepRules = flag.String("semgrep-rules", "", "a `folder` with Semgrep's rules in a subfolder for each language; without it, Semgrep is not run")
	runs         = flag.Int("runs", 3, "how many times to run each tool; the median counts")
)

type tool struct {
	name    string
	command []string
	// passing lists the exit codes of a finished run.
	passing []int
}

type cost struct {
	cpu, wall time.Duration
	peakBytes int64
}

func main() {
	flag.Parse()
	if flag.NArg() == 0 || *runs < 1 {
		fmt.Fprintln(os.Stderr, "usage: scanbench [flags] LANGUAGE=TREE...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	fmt.Printf("Median of %d on %d CPUs.\n\n", *runs, runtime.NumCPU())
	fmt.Println("| Tree | Lines | Tool | CPU s | Wall s | Peak MB | assay's CPU ÷ this |\n|---|--:|---|--:|--:|--:|--:|")
	for _, arg := range flag.Args() {
		language, tree, _ := strings.Cut(arg, "=")
		if err := bench(language, tree); err != nil {
			fmt.Fprintf(os.Stderr, "scanbench: %s: %v\n", arg, err)
			os.Exit(2)
		}
	}
}

func bench(language, tree string) error {
	if _, ok := languages[language]; !ok {
		return fmt.Errorf("unknown language %q", language)
	}
	tree, err := filepath.Abs(tree)
	if err == nil {
		tree, err = filepath.EvalSymlinks(tree)
	}
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "scanbench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	lines, err := stage(tree, dir, strings.Fields(languages[language].endings))
	if err != nil {
		return err
	}
	name := filepath.Base(tree)
	tools := toolsFor(language, filepath.Join(dir, name))
	costs, err := medianCosts(tools)
	if err != nil {
		return err
	}
	assayCPU := costs[0].cpu.Seconds()
	for i, c := range costs {
		fmt.Printf("| %s | %d | %s | %.4f | %.4f | %d | %.3g |\n", name, lines, tools[i].name,
			c.cpu.Seconds(), c.wall.Seconds(), c.peakBytes/1e6, assayCPU/c.cpu.Seconds())
	}
	return nil
}

// medianCosts runs the tools in turn, which spreads any other load on the machine evenly.
func medianCosts(tools []tool) ([]cost, error) {
	costs := make([][]cost, len(tools))
	for range *runs {
		for i, tool := range tools {
			c, err := measure(tool)
			if err != nil {
				return nil, err
			}
			costs[i] = append(costs[i], c)
		}
	}
	medians := make([]cost, len(tools))
	for i, all := range costs {
		slices.SortFunc(all, func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) })
		medians[i] = all[len(all)/2]
	}
	return medians, nil
}

// toolsFor lists assay first.
func toolsFor(language, dir string) []tool {
	tools := []tool{
		{"assay", []string{*assay, "scan", "--format", "json", dir}, []int{0, 1}},
		{"ast-grep", []string{"ast-grep", "run", "-l", language, "-p", languages[language].pattern, dir}, []int{0, 1}},
	}
	if *semgrepRules != "" {
		tools = append(tools, tool{"Semgrep", []string{
			"semgrep", "scan", "--config", filepath.Join(*semgrepRules, language), "--json", "--metrics=off",
			"--disable-version-check", "--no-git-ignore", "--x-ignore-semgrepignore-files", dir,
		}, []int{0}})
	}
	return tools
}

// stage copies the files with those endings that assay does not skip, and counts their lines.
func stage(tree, dir string, endings []string) (lines int, err error) {
	skipped, err := skippedIn(tree)
	if err != nil {
		return 0, err
	}
	err = filepath.WalkDir(tree, func(path string, entry os.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && skipped[path]:
			return filepath.SkipDir
		case !entry.Type().IsRegular() || skipped[path] || !slices.Contains(endings, filepath.Ext(path)):
			return nil
		}
		data, err := os.ReadFile(path)
		lines += strings.Count(string(data), "\n")
		target := filepath.Join(dir, filepath.Base(tree), strings.TrimPrefix(path, tree))
		return errors.Join(err, os.MkdirAll(filepath.Dir(target), 0o700), os.WriteFile(target, data, 0o600))
	})
	if err == nil && lines == 0 {
		err = errors.New("it holds no file of that language")
	}
	return lines, err
}

// skippedIn returns the absolute paths that assay leaves out of tree.
func skippedIn(tree string) (map[string]bool, error) {
	out, err := exec.Command(*assay, "scan", "--format", "json", "--fail-on", "never", tree).Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", *assay, err)
	}
	var report struct{ Skipped []struct{ Path string } }
	if err := json.Unmarshal(out, &report); err != nil {
		return nil, err
	}
	skipped := map[string]bool{}
	for _, skip := range report.Skipped {
		path, err := filepath.Abs(skip.Path)
		if err != nil {
			return nil, err
		}
		skipped[path] = true
	}
	return skipped, nil
}

func measure(t tool) (cost, error) {
	var stderr strings.Builder
	cmd := exec.Command(t.command[0], t.command[1:]...)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr
	started := time.Now()
	err := cmd.Run()
	wall, state := time.Since(started), cmd.ProcessState
	if state == nil || !slices.Contains(t.passing, state.ExitCode()) {
		return cost{}, fmt.Errorf("%s: %w\n%s", t.name, err, &stderr)
	}
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // which alone counts bytes rather than KiB
		peak *= 1024
	}
	return cost{state.UserTime() + state.SystemTime(), wall, peak}, nil
}
