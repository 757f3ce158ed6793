package java

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/internal/ir"
	"assay/internal/lang"
)

// springSetting is the call that @Value stands for.
const springSetting = "org.springframework.core.env.Environment.getProperty"

// maxKeyLength bounds a key that YAML's nesting could make as long as the file.
const maxKeyLength = 256

// A setting is one entry of a settings file, with the offset at which it starts.
type setting struct {
	key, value string
	offset     int
}

// Settings reads the project's .properties files, and Spring's files in YAML.
func (frontend) Settings(project lang.Project) map[string][]string {
	values := map[string][]string{}
	for _, file := range project.Paths() {
		read := propertySettings
		if isSpringYAML(file) {
			read = yamlSettings
		} else if !strings.EqualFold(path.Ext(file), ".properties") {
			continue
		}
		// The keys of a file that cannot be read stay unknown, which prunes no branch.
		source, _ := project.Read(file)
		for _, s := range read(source) {
			if !slices.Contains(values[s.key], s.value) {
				values[s.key] = append(values[s.key], s.value)
			}
		}
	}
	return values
}

func isSpringYAML(file string) bool {
	name, ending := path.Base(file), path.Ext(file)
	return (ending == ".yml" || ending == ".yaml") && (strings.HasPrefix(name, "application") || strings.HasPrefix(name, "bootstrap"))
}

// yamlSettings joins nested keys with dots, and gives each item of a list under the list's key.
// It stops at the first document that does not parse, as one with a build tool's placeholders may not.
func yamlSettings(source string) []setting {
	lineStarts := []int{0}
	for line := range strings.Lines(source) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	var settings []setting
	var visit func(key string, node *yaml.Node)
	visit = func(key string, node *yaml.Node) {
		if node.Kind == yaml.ScalarNode {
			settings = append(settings, setting{key, node.Value, lineStarts[min(node.Line, len(lineStarts))-1]})
		}
		for i, child := range node.Content {
			if node.Kind != yaml.MappingNode {
				visit(key, child)
			} else if i%2 == 1 && len(key) < maxKeyLength {
				visit(strings.TrimPrefix(key+"."+node.Content[i-1].Value, "."), child)
			}
		}
	}
	for decoder := yaml.NewDecoder(strings.NewReader(source)); ; {
		var document yaml.Node
		if decoder.Decode(&document) != nil {
			return settings
		}
		visit("", &document)
	}
}

func propertySettings(source string) []setting {
	var settings []setting
	var entry strings.Builder
	start, next := 0, 0
	for line := range strings.SplitSeq(source+"\n", "\n") {
		if entry.Len() == 0 {
			start = next
		}
		next += len(line) + 1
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
		settings = append(settings, setting{key, value, start})
		entry.Reset()
	}
	return settings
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
