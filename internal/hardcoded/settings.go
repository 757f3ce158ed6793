package hardcoded

import (
	"path"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
	"assay/internal/words"
)

var (
	settingsEndings = words.Set{
		".env", ".properties", ".yaml", ".yml", ".json", ".toml", ".xml", ".ini", ".cfg", ".conf", ".config", ".npmrc", ".pypirc",
		".pem", ".key", ".sh", ".tfvars",
	}
	settingsNames = words.Set{"dockerfile", "containerfile", "id_rsa", "id_ecdsa", "id_ed25519"}
	// notSettings matches lock files, manifests, API descriptions, message bundles and the settings of test runs.
	notSettings = lazyregexp.New(`(?:^|/)(?:\.github/|\.circleci/|\.travis|(?:package|composer|[jt]sconfig|npm-shrinkwrap)\.json$)|[.-]lock\.\w+$|` +
		`(?:swagger|openapi|schema|postman)[^/]*$|(?:messages?|strings|resources|labels|bundle)[^/]*\.(?:properties|xml)$|_[a-z]{2}(?:_[a-z]{2})?\.properties$`)
)

// IsSettings reports whether a file is searched for secrets though it is not source.
func IsSettings(file string) bool {
	file = strings.ToLower(file)
	name := path.Base(file)
	hasSettingsName := settingsEndings.Has(path.Ext(name)) || strings.HasPrefix(name, ".env.") || settingsNames.Has(name)
	return hasSettingsName && !notSettings.MatchString(file)
}

func readSettings(file string, project lang.Project) lang.CheckResult {
	text, err := project.Read(file)
	if err != nil {
		return lang.CheckResult{Incomplete: []lang.Incomplete{{
			Location: finding.Location{Path: file}, Reason: "not searched for secrets: it is too large or cannot be read",
		}}}
	}
	return inSettings(file, text)
}

// The patterns for one setting. The first group is its name, and the one other that matches is its value.
// Files are read line by line rather than parsed, because many are templates that no parser accepts.
var (
	plainSetting = lazyregexp.New(`^\s*(?:(?:export|ENV|ARG|-)\s+)?(?:\S*/:)?([\w.-]+)\s*[=:][ \t]*(?:"([^"]+)"|'([^']+)'|([^\s"'#&*!|>{\[](?:\S| +[^\s#])*))`)
	quotedPair   = lazyregexp.New(`"([\w.:-]+)"\s*[:=]\s*"((?:[^"\\]|\\.)+)"`)
	xmlPair      = lazyregexp.New(`\b(?:name|key)\s*=\s*["']([\w.:-]+)["']\s*(?:value\s*=\s*"([^"]+)"|value\s*=\s*'([^']+)'|>(?:<value>)?([^<]+)<)`)
	xmlElement   = lazyregexp.New(`<([\w.:-]+)>([^<]+)</`)
	xmlAttribute = lazyregexp.New(`([\w.:-]+)\s*=\s*(?:"([^"]+)"|'([^']+)')`)
	// defaulted matches ${NAME:default} and ${NAME:-default}.
	defaulted  = lazyregexp.New(`^\$\{[\w.-]+:-?([^${}?]+)\}$`)
	xmlComment = lazyregexp.New(`(?s)<!--.*?-->`)
)

// hints spare most lines the patterns.
var hints = words.Set{"pass", "pwd", "secret", "token", "key", "@", "bearer ", "hooks"}

func inSettings(file, text string) lang.CheckResult {
	r := report{file: &ir.File{Path: file, Source: text}}
	r.addTokens()
	patterns := []*lazyregexp.Regexp{plainSetting, quotedPair}
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		patterns = []*lazyregexp.Regexp{xmlPair, xmlElement, xmlAttribute}
		if strings.Contains(text, "<!--") {
			text = xmlComment.ReplaceAllStringFunc(text, func(comment string) string { return strings.Repeat("\n", len(comment)) })
		}
	}
	offset := 0
	for line := range strings.Lines(text) {
		lower := strings.ToLower(strings.TrimSpace(line))
		if hints.OccursIn(lower) && !strings.ContainsAny(lower[:1], commentMarks) {
			r.judgeLine(line, offset, patterns)
		}
		offset += len(line)
	}
	return r.result()
}

const commentMarks = "#;!"

func (r *report) judgeLine(line string, offset int, patterns []*lazyregexp.Regexp) {
	for _, pattern := range patterns {
		for _, match := range pattern.FindAllStringSubmatchIndex(line, -1) {
			name, values := line[match[2]:match[3]], match[4:]
			value := values[slices.IndexFunc(values, func(at int) bool { return at >= 0 }):]
			r.judgeSetting(name, line[value[0]:value[1]], offset+value[0])
		}
	}
}

func (r *report) judgeSetting(name, value string, offset int) {
	if match := defaulted.FindStringSubmatchIndex(value); match != nil {
		value, offset = value[match[2]:match[3]], offset+match[2]
	}
	if path.Ext(r.file.Path) == ".sh" && strings.ContainsAny(value, "$`") { // worked out when the script runs
		return
	}
	if start, end, found := embedded(value); found {
		r.add(offset+start, offset+end, login, name+" holds a credential")
	} else if k := kindOf(name); k.isSecret(name, value) {
		r.add(offset, offset+len(value), k, name+" is set to a literal")
	}
}
