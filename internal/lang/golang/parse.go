package golang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"assay/internal/syntax"
)

// parse returns as much of the file as can be read. A position in it is one more than the offset.
func parse(source string) (*ast.File, scanner.ErrorList) {
	tree, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution|parser.AllErrors)
	faults, _ := errors.AsType[scanner.ErrorList](err)
	return tree, faults
}

func isTooDeep(tree *ast.File, faults scanner.ErrorList) bool {
	// Past a limit of its own, the parser gives up and returns no tree.
	tooDeep := slices.ContainsFunc(faults, func(fault *scanner.Error) bool { return strings.Contains(fault.Msg, "max nesting depth") })
	depth := 0
	ast.Inspect(tree, func(n ast.Node) bool {
		if n == nil {
			depth--
			return false
		}
		// Each level takes at least a byte, so most blocks are too short to need a look.
		if block, ok := n.(*ast.BlockStmt); ok && block.Rbrace.IsValid() && depth+int(block.Rbrace-block.Lbrace) < syntax.MaxDepth {
			return false
		}
		depth++
		tooDeep = tooDeep || depth > syntax.MaxDepth
		return !tooDeep
	})
	return tooDeep
}

// withoutBodies empties the braces of functions and literals, and keeps those of
// types. What is left declares the same names, and parses in a fraction of the time.
func withoutBodies(source string) string {
	var kept strings.Builder
	start := 0 // of the text that is yet to be copied
	depth := 0 // of braces, counted from the body that is being dropped
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '/', '"', '\'', '`':
			i += max(commentOrLiteralLength(source[i:])-1, 0)
		case '{':
			if depth > 0 {
				depth++
			} else if !endsInTypeKeyword(source[:i]) {
				kept.WriteString(source[start : i+1])
				start, depth = i+1, 1
			}
		case '}':
			if depth == 1 {
				start = i
			}
			depth = max(depth-1, 0)
		}
	}
	kept.WriteString(source[start:])
	return kept.String()
}

func endsInTypeKeyword(text string) bool {
	text = strings.TrimRight(text, " \t\n")
	return strings.HasSuffix(text, "struct") || strings.HasSuffix(text, "interface")
}

// commentOrLiteralLength measures the comment, string or character at the start of text, if there is one.
func commentOrLiteralLength(text string) int {
	through := func(opener, closer string) int {
		if inside, _, closed := strings.Cut(text[len(opener):], closer); closed {
			return len(opener) + len(inside) + len(closer)
		}
		return len(text)
	}
	switch {
	case strings.HasPrefix(text, "//"):
		return through("//", "\n")
	case strings.HasPrefix(text, "/*"):
		return through("/*", "*/")
	case text[0] == '`':
		return through("`", "`")
	case text[0] == '/':
		return 0
	}
	end := 1
	for end < len(text) && text[end] != text[0] && text[end] != '\n' {
		if text[end] == '\\' {
			end++
		}
		end++
	}
	return end + 1
}
