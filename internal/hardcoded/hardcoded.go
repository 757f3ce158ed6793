// Package hardcoded finds passwords, keys and tokens that are written into
// source and settings files.
//
// A literal counts for its shape, or for the name or argument that it is given
// to. A finding covers exactly the secret's text, so that reports can mask it,
// and its message never quotes the value.
package hardcoded

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
	"assay/internal/secret"
	"assay/internal/words"
)

type checker struct{}

// New returns the check.
func New() lang.Checker { return checker{} }

func (checker) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	settings := slices.DeleteFunc(slices.Clone(options.Project.Paths()), func(file string) bool { return !IsSettings(file) })
	results := make([]lang.CheckResult, len(files)+len(settings))
	var group errgroup.Group
	group.SetLimit(max(1, options.Workers))
	start := func(slot int, file string, search func() lang.CheckResult) {
		if ctx.Err() == nil && !options.IsSupport(file) && !isIllustration(file) {
			group.Go(func() error {
				results[slot] = surviving(file, search)
				return nil
			})
		}
	}
	for i, file := range files {
		start(i, file.Path, func() lang.CheckResult { return inCode(file) })
	}
	for i, file := range settings {
		start(len(files)+i, file, func() lang.CheckResult { return readSettings(file, options.Project) })
	}
	if err := group.Wait(); err != nil {
		return lang.CheckResult{}, err
	}
	var all lang.CheckResult
	for _, result := range results {
		all.Findings = append(all.Findings, result.Findings...)
		all.Incomplete = append(all.Incomplete, result.Incomplete...)
	}
	return all, ctx.Err()
}

// surviving confines a bug of ours to the file that trips it.
func surviving(file string, search func() lang.CheckResult) (result lang.CheckResult) {
	defer func() {
		if cause := recover(); cause != nil {
			reason := fmt.Sprintf("a bug in assay stopped the search for secrets: %v", cause)
			result.Incomplete = []lang.Incomplete{{Location: finding.Location{Path: file}, Reason: reason, Failed: true}}
		}
	}()
	return search()
}

var (
	illustrationName   = lazyregexp.New(`(?:^|[._-])(?:examples?|samples?|template|dist|tests?|testing|junit|phpunit|mocks?|ci)[._-]|(?:^|[._-])(?:example|sample|template|dist|test|testing|ci)$`)
	testFolders        = words.Set{"/test-", "/testutil"}
	translationFolders = words.Set{"i18n", "l10n", "locale", "locales", "_locales", "translations", "lang", "langs", "languages"}
)

// isIllustration reports a sample to be copied and filled in, a test's settings or a translation.
func isIllustration(file string) bool {
	dir, name := path.Split(strings.ToLower(file))
	folder, parent := path.Base(dir), path.Base(path.Dir(path.Clean(dir)))
	// In Java, lang is a package.
	isTranslation := translationFolders.Has(folder) || translationFolders.Has(parent) && !strings.HasSuffix(name, ".java")
	return isTranslation || testFolders.OccursIn("/"+dir) || illustrationName.MatchString(name)
}

// A report gathers the secrets of one file, each once.
type report struct {
	file     *ir.File
	findings []finding.Finding
	// taken holds the offsets at which reported secrets end.
	taken map[int]bool
	// isFull is set once a secret is left out.
	isFull bool
}

// maxPerFile bounds the work on a dump of accounts, in which each secret costs a pass over the file.
const maxPerFile = 200

func (r *report) result() lang.CheckResult {
	result := lang.CheckResult{Findings: r.findings}
	if r.isFull {
		reason := fmt.Sprintf("only %d of its secrets are reported", maxPerFile)
		result.Incomplete = []lang.Incomplete{{Location: finding.Location{Path: r.file.Path}, Reason: reason}}
	}
	return result
}

func (r *report) add(start, end int, k kind, what string) {
	if r.taken[end] {
		return
	}
	if r.isFull = len(r.findings) == maxPerFile; r.isFull {
		return
	}
	if r.taken == nil {
		r.taken = map[int]bool{}
	}
	r.taken[end] = true
	r.findings = append(r.findings, finding.Finding{
		Rule: secret.Rule, CWEs: k.cwes(), Evidence: finding.Traced, Message: "Hard-coded secret: " + what,
		Location: r.file.Locate(ir.Span{Start: uint32(start), End: uint32(end)}),
	})
}

// addTokens reports what is a secret by its shape, even in a comment.
func (r *report) addTokens() {
	for token := range secret.Tokens(r.file.Source) {
		switch text := r.file.Source[token.Start:token.End]; {
		case token.Kind == secret.PrivateKey:
			r.add(token.Start, token.End, signingKey, token.Kind)
		case looksRandom(text) && !isPlaceholder(text):
			r.add(token.Start, token.End, apiKey, token.Kind)
		}
	}
}
