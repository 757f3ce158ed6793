package scan

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/lazyregexp"
)

// This file tells the project's own code from what was copied, generated or
// written only to test it. Paths are relative to the folder that the user named.

func isOneOf(word string, words ...string) bool { return slices.Contains(words, word) }

func hasAnySuffix(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func holdsAny(dir string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	})
}

// isToolData reports a folder that holds no source, and is not worth a mention.
func isToolData(name string) bool {
	return isOneOf(name, ".git", ".hg", ".svn", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache")
}

// classifyFolder says why the folder at the absolute path dir is not the project's own, if it is not.
func classifyFolder(below, dir string, entries []fs.DirEntry) (SkipKind, string) {
	parent := filepath.Dir(dir)
	switch name := strings.ToLower(path.Base(below)); {
	case isOneOf(name, "node_modules", "bower_components", "jspm_packages", ".yarn", "site-packages", ".tox", ".nox"),
		hasRegularFile(entries, "pyvenv.cfg"):
		return Vendored, "installed packages"
	case isOneOf(name, "third_party", "third-party", "thirdparty", "3rdparty", "_vendor", "vendored"),
		name == "vendor" && !isAboutVendors(below, dir):
		return Vendored, "third-party code"
	case isOneOf(name, ".next", ".nuxt", ".svelte-kit"),
		name == "dist" && holdsAny(parent, "package.json") && holdsAny(parent, "src"),
		name == "target" && holdsAny(parent, "pom.xml"),
		name == "build" && holdsAny(parent, "build.gradle", "build.gradle.kts"):
		return Generated, "build output"
	}
	return "", ""
}

// isAboutVendors reports a folder called vendor that is a part of the application, as in a shop.
func isAboutVendors(below, dir string) bool {
	parents := strings.Split(strings.ToLower(path.Dir(below)), "/")
	return holdsAny(dir, "views.py", "models.py", "routes.py") || slices.ContainsFunc(parents, func(name string) bool {
		return isOneOf(name, "java", "controllers", "routes", "handlers", "models", "pages", "api")
	})
}

var versionNumber = lazyregexp.New(`\bv?\d+\.\d+\.\d+`)

// classifyFile says why a source file is not worth scanning, if it is not.
func classifyFile(file, text string) (SkipKind, string) {
	name, header := strings.ToLower(path.Base(file)), strings.ToLower(leadingComments(text))
	isScript := hasAnySuffix(name, ".js", ".mjs", ".cjs")
	switch {
	case isScript && (containsAny(name, ".min.", "-min.") || looksMinified(text)):
		return Minified, "minified code"
	case hasAnySuffix(name, "_pb2.py", "_pb2_grpc.py", ".pb.go", ".pb-c.c", ".pb-c.h"),
		strings.Contains(header, "@generated"),
		strings.Contains(header, "generated") && containsAny(header, "do not edit", "do not modify", "don't edit"):
		return Generated, "generated code"
	case isScript && len(text) > 10<<10 && containsAny(header, "/*!", "@license", "@preserve") && versionNumber.MatchString(header):
		return Vendored, "a released library, by its banner"
	}
	return "", ""
}

// leadingComments returns the comments that come before any code, within the first 4 KiB.
func leadingComments(text string) string {
	text = text[:min(len(text), 4<<10)]
	rest := strings.TrimPrefix(text, "<?php")
	for {
		rest = strings.TrimLeft(rest, " \t\n")
		var end string
		switch {
		case strings.HasPrefix(rest, "/*"):
			end = "*/"
		case strings.HasPrefix(rest, `"""`):
			end = `"""`
		case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "#"):
			end = "\n"
		default:
			return text[:len(text)-len(rest)]
		}
		_, rest, _ = strings.Cut(rest[1:], end)
	}
}

// packedCode measures the very long lines that are code, rather than data.
func packedCode(text string) (total, longest int) {
	for line := range strings.Lines(text) {
		if len(line) > 1000 && (strings.Count(line, ";")+strings.Count(line, "("))*100 > len(line) {
			total, longest = total+len(line), max(longest, len(line))
		}
	}
	return total, longest
}

func hasOverlongLine(text string) bool {
	if len(text) <= maxCodeLine {
		return false
	}
	_, longest := packedCode(text)
	return longest > maxCodeLine
}

func looksMinified(text string) bool {
	packed, _ := packedCode(text)
	return packed*2 > len(text)
}

// isSupport reports test, example and documentation code.
func isSupport(below string) bool {
	dir, name := path.Split(below)
	stem := strings.TrimSuffix(name, path.Ext(name))
	if isOneOf(stem, "tests", "conftest") || strings.HasPrefix(stem, "test_") ||
		hasAnySuffix(stem, "_test", "_tests", ".test", ".spec", ".stories") ||
		hasAnySuffix(name, "Test.java", "Tests.java", "Test.php") {
		return true
	}
	for folder := range strings.SplitSeq(strings.ToLower(dir), "/") {
		// The rest is a package's name, such as com.example.
		if strings.HasSuffix(name, ".java") && isOneOf(folder, "java", "com", "org") {
			return false
		}
		if hasAnySuffix(folder, "_test", "_tests", "-tests") || isOneOf(folder,
			"test", "tests", "__tests__", "__mocks__", "testdata", "testsuite", "spec", "e2e", "fixtures",
			"example", "examples", "samples", "benchmarks", "doc", "docs") {
			return true
		}
	}
	return false
}
