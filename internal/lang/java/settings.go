package java

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
)

// springSetting is the call that @Value stands for.
const springSetting = "org.springframework.core.env.Environment.getProperty"

// Settings reads the project's .properties files.
func (frontend) Settings(project lang.Project) map[string][]string {
	settings := map[string][]string{}
	for _, file := range project.Paths() {
		if !strings.EqualFold(path.Ext(file), ".properties") {
			continue
		}
		// The keys of a file that cannot be read stay unknown, which prunes no branch.
		if source, err := project.Read(file); err == nil {
			readProperties(source, settings)
		}
	}
	return settings
}

func readProperties(source string, settings map[string][]string) {
	var entry strings.Builder
	for line := range strings.SplitSeq(source+"\n", "\n") {
		line = strings.TrimLeft(line, " \t\f")
		if entry.Len() == 0 && (line == "" || line[0] == '#' || line[0] == '!') {
			continue
		}
		if backslashes := len(line) - len(strings.TrimRight(line, `\`)); backslashes%2 == 1 {
			entry.WriteString(line[:len(line)-1])
			continue
		}
		entry.WriteString(line)
		key, value := splitProperty(entry.String())
		if !slices.Contains(settings[key], value) {
			settings[key] = append(settings[key], value)
		}
		entry.Reset()
	}
}

// splitProperty splits at the first =, : or space that is not escaped.
func splitProperty(entry string) (key, value string) {
	end := 0
	for end < len(entry) && !strings.ContainsRune("=: \t\f", rune(entry[end])) {
		if entry[end] == '\\' {
			end++
		}
		end++
	}
	end = min(end, len(entry))
	value = strings.TrimLeft(entry[end:], " \t\f")
	if value != "" && (value[0] == '=' || value[0] == ':') {
		value = strings.TrimLeft(value[1:], " \t\f")
	}
	return unescape(entry[:end]), unescape(value)
}

// injectedSetting evaluates a field's @Value("${key:default}"), if it has one.
// Only text is looked up: a switch in the settings may be either way when deployed.
func (l *lowerer) injectedSetting(f *field) (value ir.Value, injected bool) {
	annotation := f.modifiers.find("Value")
	if !annotation.Exists() {
		return ir.None, false
	}
	placeholder, opens := strings.CutPrefix(l.constantText(element(annotation, "value")), "${")
	placeholder, closes := strings.CutSuffix(placeholder, "}")
	if !opens || !closes || strings.Contains(placeholder, "${") || l.fieldType(f).kind != textType {
		return ir.None, true
	}
	key, fallback, hasDefault := strings.Cut(placeholder, ":")
	args := []ir.Value{l.b.String(key)}
	if hasDefault {
		args = append(args, l.b.String(fallback))
	}
	return l.at(annotation).Call(l.b.Global(springSetting), args...), true
}
