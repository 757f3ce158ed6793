package scan

import (
	"os"
	"path/filepath"
	"strings"

	"assay/internal/lang"
	"assay/internal/languages"
)

// interpreters gives the ending that a script would have, by the program on its #! line.
var interpreters = map[string]string{"python": ".py", "pypy": ".py", "node": ".js", "nodejs": ".js", "php": ".php"}

// otherLanguages names the programming languages that users may expect a scan to read.
var otherLanguages = map[string]string{
	".cc": "C++", ".cpp": "C++", ".cxx": "C++", ".hh": "C++", ".hpp": "C++", ".hxx": "C++",
	".cs": "C#", ".cshtml": "C#", ".fs": "F#", ".vb": "Visual Basic", ".aspx": "ASP.NET", ".asp": "ASP",
	".rb": "Ruby", ".erb": "Ruby", ".rs": "Rust", ".swift": "Swift", ".m": "Objective-C", ".mm": "Objective-C",
	".kt": "Kotlin", ".kts": "Kotlin", ".scala": "Scala", ".groovy": "Groovy", ".clj": "Clojure",
	".pl": "Perl", ".pm": "Perl", ".lua": "Lua", ".dart": "Dart", ".r": "R", ".jl": "Julia", ".zig": "Zig",
	".ex": "Elixir", ".exs": "Elixir", ".erl": "Erlang", ".hs": "Haskell", ".ml": "OCaml", ".sol": "Solidity",
	".sh": "shell", ".bash": "shell", ".zsh": "shell", ".ps1": "PowerShell", ".tf": "Terraform",
	".astro": "Astro", ".coffee": "CoffeeScript",
	".pyx": "Cython", ".ipynb": "Jupyter",
}

func hasSourceName(file string) bool { return languages.ForPath(file) != nil }

// frontendFor picks the front end for a regular file, by its ending or else its #! line.
func frontendFor(file string) lang.Frontend {
	if filepath.Ext(file) == "" {
		file += scriptEnding(file)
	}
	return languages.ForPath(file)
}

func scriptEnding(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	var head [128]byte
	n, _ := file.Read(head[:])
	line, _, _ := strings.Cut(string(head[:n]), "\n")
	if command, ok := strings.CutPrefix(line, "#!"); ok {
		for word := range strings.FieldsSeq(command) {
			if ending := interpreters[strings.TrimRight(filepath.Base(word), "0123456789.")]; ending != "" {
				return ending
			}
		}
	}
	return ""
}

func uncoveredLanguage(file string) string {
	return otherLanguages[strings.ToLower(filepath.Ext(file))]
}

// hasCodeTag reports whether a page has a script element or a scriptlet.
func hasCodeTag(page string) bool { return hasScriptTag(page) || strings.Contains(page, "<%") }

func hasScriptTag(page string) bool {
	const name = "script"
	for found := true; found; {
		if _, page, found = strings.Cut(page, "<"); len(page) >= len(name) && strings.EqualFold(page[:len(name)], name) {
			return true
		}
	}
	return false
}

// isBinary looks for a zero byte among much else that is not text; source may hold a stray one.
func isBinary(text string) bool {
	head := text[:min(len(text), 8<<10)]
	if !strings.Contains(head, "\x00") {
		return false
	}
	odd := 0
	for _, r := range head {
		if r < '\t' || r == '\ufffd' {
			odd++
		}
	}
	return odd*10 > len(head)
}
