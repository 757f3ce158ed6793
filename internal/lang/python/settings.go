package python

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

// A configuration is what a file declares about a web application. It serves
// the checks that no model can express: a protection that is missing, or two
// settings that are unsafe only together.
type configuration struct {
	settings []setting
	// flaskApps are the calls that create an application.
	flaskApps []ir.Span
}

// A setting is an upper-case name assigned in a module or a class body.
type setting struct {
	name, class string
	// value is the source of a literal, or the strings in a list.
	value string
	span  ir.Span
}

func (l *lowerer) noteSetting(assignment syntax.Node) {
	name, right := assignment.Field("left").Text(), assignment.Field("right")
	if l.scope.kind == functionScope || !watchedSettings[name] {
		return
	}
	s := setting{name: name, value: right.Text(), span: assignment.Span()}
	if l.scope.decl != nil {
		s.class = l.scope.decl.Name
	}
	if right.Kind() == "list" || right.Kind() == "tuple" {
		s.value = ""
		for element := range right.Children() { // not the comments among them
			s.value += element.Text() + " "
		}
	}
	l.configuration.settings = append(l.configuration.settings, s)
}

var watchedSettings = setOf(`DEBUG MIDDLEWARE MIDDLEWARE_CLASSES WTF_CSRF_ENABLED SESSION_COOKIE_SECURE
	SESSION_COOKIE_HTTPONLY CORS_ALLOW_ALL_ORIGINS CORS_ORIGIN_ALLOW_ALL CORS_ALLOW_CREDENTIALS`)

// unsafeInClass gives the rule that a configuration class breaks with a setting.
var unsafeInClass = map[[2]string]string{
	{"DEBUG", "True"}:                    "debug-mode",
	{"WTF_CSRF_ENABLED", "False"}:        "csrf-disabled",
	{"SESSION_COOKIE_SECURE", "False"}:   "insecure-cookie",
	{"SESSION_COOKIE_HTTPONLY", "False"}: "script-readable-cookie",
}

// deployedClass matches the configuration classes that are not meant for development or tests alone.
var deployedClass = regexp.MustCompile(`^(App|Base|Default|Prod|Production)?(Config|Configuration|Settings)$`)

// Check reports unsafe configurations.
func (frontend) Check(_ context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	var result lang.CheckResult
	files = slices.DeleteFunc(slices.Clone(files), func(file *ir.File) bool { return options.IsSupport(file.Path) })
	folders := indexAppFolders(files)
	for _, file := range files {
		report := func(rule string, span ir.Span, message string) {
			result.Findings = append(result.Findings, finding.Finding{
				Rule: rule, Message: message, Evidence: finding.Traced, Location: file.Locate(span),
			})
		}
		config := configurationOf(file)
		for _, s := range config.settings {
			if rule, message := config.judge(s); rule != "" {
				report(rule, s.span, message)
			}
		}
		if len(config.flaskApps) > 0 && folders.habitsOfApp(file) == usesCookies|readsForms {
			report("csrf-disabled", config.flaskApps[0], "The application accepts forms in a cookie session, and has no CSRF protection")
		}
	}
	return result, nil
}

func configurationOf(file *ir.File) *configuration {
	if config, ok := file.Extra.(*configuration); ok {
		return config
	}
	return &configuration{}
}

func (c *configuration) judge(s setting) (rule, message string) {
	switch {
	case deployedClass.MatchString(s.class):
		return unsafeInClass[[2]string{s.name, s.value}], s.class + " sets " + s.name + " to " + s.value
	case strings.HasPrefix(s.name, "MIDDLEWARE") && strings.Contains(s.value, "django.contrib.sessions.middleware") && !mentionsCSRF(s.value):
		return "csrf-disabled", s.name + " has sessions but no CsrfViewMiddleware"
	case strings.HasPrefix(s.name, "CORS_") && strings.Contains(s.name, "_ALLOW_ALL") && s.value == "True" &&
		slices.ContainsFunc(c.settings, func(other setting) bool { return other.name == "CORS_ALLOW_CREDENTIALS" && other.value == "True" }):
		return "cors-credentials", s.name + " and CORS_ALLOW_CREDENTIALS are both on"
	}
	return "", ""
}

// habits are the things that code does which bear on cross-site requests.
type habits uint8

const (
	usesCookies habits = 1 << iota
	readsForms
	defendsForms
)

var formDefence = regexp.MustCompile(`(?i)[cx]srf|seasurf|flask_wtf|flask_security|samesite`)

func mentionsCSRF(text string) bool { return formDefence.MatchString(text) }

// habitsOf reads a file's names and its one-word strings, so comments and prose never count.
func habitsOf(file *ir.File) habits {
	var found habits
	see := func(word string) {
		switch {
		case word == "flask.session" || word == "cookies" || strings.HasPrefix(word, "flask_login"):
			found |= usesCookies
		case word == "form":
			found |= readsForms
		case !strings.ContainsAny(word, " /.") && mentionsCSRF(word):
			found |= defendsForms
		}
	}
	for _, candidates := range file.Names {
		for _, name := range candidates {
			library, _, _ := strings.Cut(name.Import, ".")
			see(library)
			see(joinNames(name.Import, name.Name))
		}
	}
	for _, c := range file.Consts {
		see(c.Text)
	}
	for _, v := range file.Vars {
		see(v.Name)
	}
	return found
}

// appFolders describes each folder that has a Flask application, with all that is below it.
type appFolders map[string]*appFolder

type appFolder struct {
	apps   int
	habits habits
}

func indexAppFolders(files []*ir.File) appFolders {
	folders := appFolders{}
	for _, file := range files {
		if dir := path.Dir(file.Path); len(configurationOf(file).flaskApps) > 0 {
			if folders[dir] == nil {
				folders[dir] = &appFolder{}
			}
			folders[dir].apps++
		}
	}
	for _, file := range files {
		dir := path.Dir(file.Path)
		for folders[dir] == nil && !isTop(dir) {
			dir = path.Dir(dir)
		}
		if folder := folders[dir]; folder != nil {
			folder.habits |= habitsOf(file)
		}
	}
	return folders
}

// habitsOfApp gives an application those of its folder, unless it shares that with other applications.
func (folders appFolders) habitsOfApp(file *ir.File) habits {
	if folder := folders[path.Dir(file.Path)]; folder.apps == 1 {
		return folder.habits
	}
	return habitsOf(file)
}
