package scan

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"assay/internal/finding"
	"assay/internal/git"
	"assay/internal/ir"
	"assay/internal/secret"
)

// fingerprintedCode is how many bytes of the operation's code, less spaces, count.
// A longer one often holds a callback, whose edits do not make the flaw new.
const fingerprintedCode = 80

// fingerprint names each finding by its rule, file, function and code, and by
// its place among those that agree in all four. Stored baselines depend on this recipe.
func (s *scanner) fingerprint(files map[string]*ir.File) {
	// Within a repository, the working folder makes no difference.
	top := s.project.root
	if repository, ok := git.Find(s.Paths[0]); ok {
		top = repository.Top
	}
	s.result.sites = map[string]string{}
	for path, findings := range byFile(s.result.Findings) {
		// The hash of a short secret would give it away.
		lines := secret.MaskLines(s.result.sources[path], findings)
		functions := functionsByLine(files[path], len(lines))
		seen := map[string]int{}
		for i := range findings {
			f := &findings[i]
			site := strings.Join([]string{f.Rule, functions[min(f.Location.Line, len(lines))], codeAt(lines, f.Location)}, "\x00")
			seen[site]++
			sum := sha256.Sum256([]byte(relative(top, s.project.absolute(path)) + "\x00" + site))
			f.Fingerprint = fmt.Sprintf("%x:%d", sum[:12], seen[site])
			s.result.sites[f.Fingerprint] = site
		}
	}
}

// functionsByLine gives the name of the innermost named function on each line. file may be nil.
func functionsByLine(file *ir.File, lines int) []string {
	names := make([]string, lines+1)
	if file == nil || len(file.Funcs) == 0 {
		return names
	}
	outerFirst := slices.SortedStableFunc(slices.Values(file.Funcs[1:]), func(a, b *ir.Func) int {
		return int(a.Span.Start) - int(b.Span.Start)
	})
	for _, function := range outerFirst {
		if function.Name == "" || function == file.Main {
			continue
		}
		at := file.Locate(function.Span)
		for line := at.Line; line <= min(at.EndLine, lines); line++ {
			names[line] = function.Name
		}
	}
	return names
}

func codeAt(lines []string, at finding.Location) string {
	var code strings.Builder
	for number := max(at.Line, 1); number <= min(max(at.Line, at.EndLine), len(lines)); number++ {
		_, inside, _ := at.Split(number, lines[number-1])
		for _, r := range inside {
			if code.Len() >= fingerprintedCode {
				return code.String()
			}
			if !unicode.IsSpace(r) {
				code.WriteRune(r)
			}
		}
	}
	return code.String()
}
