package reader

import (
	"path"
	"strings"

	"assay/internal/finding"
)

func cleanPath(name string) string {
	if name == "" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}

func cleanPaths(names []string) []string {
	for i, name := range names {
		names[i] = cleanPath(name)
	}
	return names
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimRight(line, ": \r")
}

// severityNamed reads the words of every format. It is "" for an unknown one.
func severityNamed(name string) finding.Severity {
	name = strings.TrimSpace(name)
	for _, known := range severityNames {
		if strings.EqualFold(name, known.name) {
			return known.severity
		}
	}
	return ""
}

var severityNames = []struct {
	name     string
	severity finding.Severity
}{
	{"error", finding.High}, {"warning", finding.Medium}, {"note", finding.Low}, {"none", finding.Info},
	{"critical", finding.Critical}, {"high", finding.High}, {"medium", finding.Medium}, {"low", finding.Low},
	{"info", finding.Info}, {"experiment", finding.Info}, {"inventory", finding.Info},
}
