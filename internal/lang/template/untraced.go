package template

import (
	"context"
	"path"
	"strings"
	"sync"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

// A rawOutput is a variable or member that is written with no escaping.
type rawOutput struct {
	span     ir.Span
	name     string
	isMember bool
}

type untraced struct{}

// Untraced returns the check for unescaped output whose value data flow cannot
// follow, as when a framework loads a record and renders the template itself.
// Where the flow is traced too, that finding takes this one's place.
func Untraced() lang.Checker { return untraced{} }

var (
	// userText matches the fields that users mostly write themselves.
	userText = lazyregexp.New(`(?i)^(?:(?:user|first|last|full|display|nick|author|file)_?name|(?:comment|review|message|post)_?(?:text|body)?|` +
		`name|author|bio|about|signature|email|subject|title|description|body|content|text|notes?|feedback|address|website|homepage|query|search)$`)
	sanitizing = lazyregexp.New(`(?i)saniti[sz]|bleach|nh3\.|purif|jsoup|bluemonday|escape\w*\(|htmlspecialchars`)
)

func (untraced) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	var result lang.CheckResult
	sanitized := sync.OnceValue(func() map[string]bool { return sanitizedViews(files) })
	for _, file := range files {
		outputs, _ := file.Extra.([]rawOutput)
		for _, output := range outputs {
			evidence := finding.Forwarded
			if output.isMember && userText.MatchString(output.name) && !options.IsSupport(file.Path) && !sanitized()[stemOf(file.Path)] {
				evidence = finding.UnsafeAPI
			}
			if evidence != finding.Forwarded || options.Audit {
				result.Findings = append(result.Findings, finding.Finding{
					Rule: "xss", Evidence: evidence, Location: file.Locate(output.span),
					Message: "Cross-site scripting: " + output.name + " is written without escaping",
				})
			}
		}
	}
	return result, ctx.Err()
}

// sanitizedViews returns the stems of the templates that are named by code which also sanitizes or escapes HTML.
func sanitizedViews(files []*ir.File) map[string]bool {
	templates := map[string]bool{}
	for _, file := range files {
		if outputs, _ := file.Extra.([]rawOutput); len(outputs) > 0 {
			templates[stemOf(file.Path)] = false
		}
	}
	for _, file := range files {
		if _, isTemplate := file.Extra.([]rawOutput); isTemplate {
			continue
		}
		sanitizes := sync.OnceValue(func() bool { return sanitizing.MatchString(file.Source) })
		for _, c := range file.Consts {
			// Laravel writes folders with dots.
			for _, stem := range [...]string{stemOf(c.Text), strings.TrimPrefix(path.Ext(c.Text), ".")} {
				if known, isNamed := templates[stem]; isNamed && !known {
					templates[stem] = sanitizes()
				}
			}
		}
	}
	return templates
}

func stemOf(file string) string {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	return stem
}
