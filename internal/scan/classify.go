package scan

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// This file tells the project's own code from what was copied or generated.
// Paths are relative to the folder that the user named.

// The names of folders, in lower case.
var (
	// toolData holds no source, and is not worth a mention.
	toolData          = words.Set{".git", ".hg", ".svn", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
	packageFolders    = words.Set{"node_modules", "bower_components", "jspm_packages", ".yarn", "site-packages", ".tox", ".nox"}
	thirdPartyFolders = words.Set{"third_party", "third-party", "thirdparty", "3rdparty", "_vendor", "vendored"}
	bundlerFolders    = words.Set{".next", ".nuxt", ".svelte-kit"}
	// applicationFolders hold the project's own code, even in a folder called vendor.
	applicationFolders = words.Set{"java", "controllers", "routes", "handlers", "models", "pages", "api"}
)

func holdsAny(dir string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	})
}

// classifyFolder says why the folder at the absolute path dir is not the project's own, if it is not.
func classifyFolder(below, dir string, entries []fs.DirEntry) (SkipKind, string) {
	switch name := strings.ToLower(path.Base(below)); {
	case packageFolders.Has(name), hasRegularFile(entries, "pyvenv.cfg"):
		return Vendored, "installed packages"
	case thirdPartyFolders.Has(name), name == "vendor" && !isAboutVendors(below, dir):
		return Vendored, "third-party code"
	case isBuildOutput(name, filepath.Dir(dir)):
		return Generated, "build output"
	}
	return "", ""
}

func isBuildOutput(name, parent string) bool {
	switch name {
	case "dist":
		return holdsAny(parent, "package.json") && holdsAny(parent, "src")
	case "target":
		return holdsAny(parent, "pom.xml")
	case "build":
		return holdsAny(parent, "build.gradle", "build.gradle.kts")
	}
	return bundlerFolders.Has(name)
}

// isAboutVendors reports a folder called vendor that is a part of the application, as in a shop.
func isAboutVendors(below, dir string) bool {
	parents := strings.Split(strings.ToLower(path.Dir(below)), "/")
	return applicationFolders.HasAny(parents) || holdsAny(dir, "views.py", "models.py", "routes.py")
}

// Parts of files' names and of their leading comments, in lower case.
var (
	scriptEndings    = words.Set{".js", ".mjs", ".cjs"}
	minifiedMarks    = words.Set{".min.", "-min."}
	generatedEndings = words.Set{"_pb2.py", "_pb2_grpc.py", ".pb.go", ".pb-c.c", ".pb-c.h"}
	handsOffNotices  = words.Set{"do not edit", "do not modify", "don't edit"}
	bannerMarks      = words.Set{"/*!", "@license", "@preserve"}
	versionNumber    = lazyregexp.New(`\bv?\d+\.\d+\.\d+`)
)

// classifyFile says why a source file is not worth scanning, if it is not.
func classifyFile(file, text string) (SkipKind, string) {
	const smallestLibrary = 10 << 10
	name, header := strings.ToLower(path.Base(file)), strings.ToLower(leadingComments(text))
	isScript := scriptEndings.Ends(name)
	switch {
	case isScript && (minifiedMarks.OccursIn(name) || looksMinified(text)):
		return Minified, "minified code"
	case generatedEndings.Ends(name), saysGenerated(header):
		return Generated, "generated code"
	case strings.Contains(text[:min(len(text), 1<<10)], "Extract_Phar::"):
		return Generated, "the stub of a PHP archive"
	case isScript && len(text) > smallestLibrary && bannerMarks.OccursIn(header) && versionNumber.MatchString(header):
		return Vendored, "a released library, by its banner"
	}
	return "", ""
}

func saysGenerated(header string) bool {
	return strings.Contains(header, "@generated") || strings.Contains(header, "generated") && handsOffNotices.OccursIn(header)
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
