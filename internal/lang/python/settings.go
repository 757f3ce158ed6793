package python

import (
	"context"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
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

// A setting is a name assigned in a module or a class body.
type setting struct {
	name string
	// class is the class whose body has the assignment, if any.
	class *ir.ClassDecl
	// owner is the name of that class or, for a Meta, of the class around it.
	owner string
	// value is the source of a literal, or the strings in a list.
	value string
	span  ir.Span
}

func (l *lowerer) noteSetting(assignment syntax.Node) {
	name, right := assignment.Field("left").Text(), assignment.Field("right")
	if l.scope.kind == functionScope || !watchedSettings[name] {
		return
	}
	s := setting{name: name, class: l.scope.decl, value: right.Text(), span: assignment.Span()}
	for outer := l.scope; outer.kind == classScope; outer = outer.outer {
		s.owner = outer.decl.Name
	}
	if right.Kind() == "list" || right.Kind() == "tuple" {
		s.value = ""
		for element := range right.Children() { // not the comments among them
			s.value += element.Text() + " "
		}
	}
	l.configuration.settings = append(l.configuration.settings, s)
}

var watchedSettings = setOf(`csrf model fields exclude read_only_fields extra_kwargs DEBUG MIDDLEWARE MIDDLEWARE_CLASSES WTF_CSRF_ENABLED SESSION_COOKIE_SECURE
	SESSION_COOKIE_HTTPONLY CORS_ALLOW_ALL_ORIGINS CORS_ORIGIN_ALLOW_ALL CORS_ALLOW_CREDENTIALS`)

type assignment struct{ name, value string }

// unsafeInClass gives the rule that a configuration class breaks with a setting.
var unsafeInClass = map[assignment]string{
	{"DEBUG", "True"}:                    "debug-mode",
	{"WTF_CSRF_ENABLED", "False"}:        "csrf-disabled",
	{"SESSION_COOKIE_SECURE", "False"}:   "insecure-cookie",
	{"SESSION_COOKIE_HTTPONLY", "False"}: "script-readable-cookie",
}

// deployedClass matches the configuration classes that are not meant for development or tests alone.
var deployedClass = lazyregexp.New(`^(App|Base|Default|Prod|Production)?(Config|Configuration|Settings)$`)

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

// accountModel matches the models that are likely to have fields which grant rights.
var accountModel = lazyregexp.New(`(?i)(user|account|user_model\(\))$`)

func (c *configuration) judge(s setting) (rule, message string) {
	switch {
	case s.class != nil && deployedClass.MatchString(s.class.Name):
		return unsafeInClass[assignment{s.name, s.value}], s.class.Name + " sets " + s.name + " to " + s.value
	case c.exposesWholeAccount(s):
		return "mass-assignment", "The sender may set every field of an account"
	case c.exposesPrivilege(s), c.forgetsPrivilege(s):
		return "mass-assignment", "The sender may set a field that grants rights"
	case s.turnsOffFormToken():
		return "csrf-disabled", s.owner + " is a form with no CSRF token"
	case s.hasSessionsWithoutCSRF():
		return "csrf-disabled", s.name + " has sessions but no CsrfViewMiddleware"
	case c.sharesCredentialsWithAll(s):
		return "cors-credentials", s.name + " and CORS_ALLOW_CREDENTIALS are both on"
	}
	return "", ""
}

// notForUsersInput matches the classes that only show or filter rows, or that serve administrators.
var notForUsersInput = lazyregexp.New(`(Filter|FilterSet|Table|Type|Node|Resource)$|Admin`)

// listsAccountFields reports the fields that a form or serializer writes to an account.
func (c *configuration) listsAccountFields(s setting) bool {
	return s.name == "fields" && c.writesAccount(s)
}

func (c *configuration) writesAccount(s setting) bool {
	return accountModel.MatchString(c.beside(s, "model")) && !notForUsersInput.MatchString(s.owner)
}

// forgetsPrivilege reports a list of the fields to leave out that names none such as is_staff.
func (c *configuration) forgetsPrivilege(s setting) bool {
	return s.name == "exclude" && c.writesAccount(s) && !privilegeField.MatchString(s.value+c.beside(s, "read_only_fields"))
}

func (c *configuration) exposesWholeAccount(s setting) bool {
	return c.listsAccountFields(s) && strings.Contains(s.value, "__all__")
}

var privilegeField = lazyregexp.New(`\bis_(superuser|staff|admin)\b`)

// selfService matches the classes through which users make or change their own accounts.
var selfService = lazyregexp.New(`(?i)regist|signup|profile|account`)

// exposesPrivilege reports a field such as is_staff that users may set for themselves.
func (c *configuration) exposesPrivilege(s setting) bool {
	if !c.listsAccountFields(s) || !selfService.MatchString(s.owner) {
		return false
	}
	restricted := c.beside(s, "read_only_fields") + c.beside(s, "extra_kwargs")
	return privilegeField.MatchString(s.value) && !privilegeField.MatchString(restricted) && restricted != "fields"
}

// readOnlyForm matches the forms that change nothing, and so need no token.
var readOnlyForm = lazyregexp.New(`Search|Filter|Query`)

func (s setting) turnsOffFormToken() bool {
	return s.name == "csrf" && s.value == "False" && s.class != nil && s.class.Name == "Meta" && !readOnlyForm.MatchString(s.owner)
}

func (s setting) hasSessionsWithoutCSRF() bool {
	return strings.HasPrefix(s.name, "MIDDLEWARE") && strings.Contains(s.value, "django.contrib.sessions.middleware") && !mentionsCSRF(s.value)
}

func (c *configuration) sharesCredentialsWithAll(s setting) bool {
	return strings.Contains(s.name, "_ALLOW_ALL") && s.value == "True" && c.beside(s, "CORS_ALLOW_CREDENTIALS") == "True"
}

// beside returns the value of another setting in the same module or class.
func (c *configuration) beside(s setting, name string) string {
	for _, other := range c.settings {
		if other.name == name && other.class == s.class {
			return other.value
		}
	}
	return ""
}
