package java

import (
	"context"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
)

// An unsafeSetting is a key that is a flaw when it has one of some values.
type unsafeSetting struct {
	values []string
	rule   string
}

// unsafeSettings is keyed by a setting's name in lower case and without hyphens, as Spring compares them.
var unsafeSettings = map[string]unsafeSetting{
	"server.error.includestacktrace":            {[]string{"always", "on_param", "on-param", "on_trace_param"}, "error-exposure"},
	"server.servlet.session.cookie.secure":      {[]string{"false"}, "insecure-cookie"},
	"server.servlet.session.cookie.httponly":    {[]string{"false"}, "script-readable-cookie"},
	"management.endpoints.web.exposure.include": {[]string{"*"}, "debug-mode"},
	"management.security.enabled":               {[]string{"false"}, "debug-mode"},
	"spring.h2.console.settings.weballowothers": {[]string{"true"}, "debug-mode"},
	"security.enablecsrf":                       {[]string{"false"}, "csrf-disabled"},
	"struts.devmode":                            {[]string{"true"}, "debug-mode"},
	// Elements of web.xml and of Spring Security's XML, after their parents.
	"cookieconfig.secure":   {[]string{"false"}, "insecure-cookie"},
	"cookieconfig.httponly": {[]string{"false"}, "script-readable-cookie"},
	"csrf.disabled":         {[]string{"true"}, "csrf-disabled"},
}

// Check reports the unsafe settings in the files that configure Spring, Struts and servlets.
func (frontend) Check(ctx context.Context, _ []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	var result lang.CheckResult
	for _, name := range options.Project.Paths() {
		read := settingsReader(name)
		if read == nil || options.IsSupport(name) {
			continue
		}
		source, err := options.Project.Read(name)
		if err != nil {
			result.Incomplete = append(result.Incomplete, lang.Incomplete{
				Location: finding.Location{Path: name}, Reason: "its settings were not checked: it is too large or cannot be read",
			})
			continue
		}
		result.Findings = append(result.Findings, judgeSettings(&ir.File{Path: name, Source: source}, read(source), options)...)
	}
	return result, ctx.Err()
}

// settingsReader returns the reader for a file that configures a deployed application, or nil.
func settingsReader(file string) func(source string) []setting {
	name := path.Base(file)
	stem, profile, _ := strings.Cut(strings.TrimSuffix(name, path.Ext(name)), "-")
	if isDevelopmentProfile(profile) {
		return nil
	}
	switch ending := path.Ext(name); {
	case isSpringYAML(file):
		return yamlSettings
	case ending == ".properties" && slices.Contains([]string{"application", "bootstrap", "struts"}, stem):
		return propertySettings
	case ending == ".xml" && (stem == "web" || stem == "struts" || strings.Contains(strings.ToLower(name), "security")):
		return xmlSettings
	}
	return nil
}

func isDevelopmentProfile(profile string) bool {
	return slices.Contains([]string{"dev", "development", "local", "test", "debug"}, profile)
}

func judgeSettings(file *ir.File, settings []setting, options lang.CheckOptions) []finding.Finding {
	var findings []finding.Finding
	for _, s := range settings {
		unsafe := unsafeSettings[strings.ToLower(strings.ReplaceAll(s.key, "-", ""))]
		value := strings.ToLower(strings.TrimSpace(s.value))
		if !slices.Contains(unsafe.values, value) {
			continue
		}
		line, _, _ := strings.Cut(file.Source[s.offset:], "\n")
		findings = append(findings, finding.Finding{
			Rule: unsafe.rule, Evidence: finding.Traced,
			Message:  options.Rules.Get(unsafe.rule).Title + ": " + s.key + " is " + value,
			Location: file.Locate(ir.Span{Start: uint32(s.offset), End: uint32(s.offset + len(line))}),
		})
	}
	return findings
}

// xmlSettings reads <constant name="key" value="…">, <csrf disabled="…"> and <parent><child>…</child></parent>.
func xmlSettings(source string) []setting {
	var settings []setting
	walkXML(source, func(token xml.Token, open []xml.StartElement, offset int) {
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "constant" {
				settings = append(settings, setting{attribute(token, "name"), attribute(token, "value"), offset})
			} else if disabled := attribute(token, "disabled"); disabled != "" {
				settings = append(settings, setting{token.Name.Local + ".disabled", disabled, offset})
			}
		case xml.CharData:
			if n := len(open); n > 1 {
				settings = append(settings, setting{open[n-2].Name.Local + "." + open[n-1].Name.Local, string(token), offset})
			}
		}
	})
	return settings
}
