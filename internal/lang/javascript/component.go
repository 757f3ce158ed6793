package javascript

import (
	"bytes"
	"regexp"
)

var scriptBlock = regexp.MustCompile(`(?ims)^[ \t]*<script\b(?:"[^"]*"|'[^']*'|[^'">])*>(.*?)</script\s*>`)

// scriptsOf blanks all of a single-file component but its scripts, so that offsets stay those of the file.
func scriptsOf(source string) string {
	code := bytes.Repeat([]byte{' '}, len(source))
	for _, match := range scriptBlock.FindAllStringSubmatchIndex(source, -1) {
		start, end := match[2], match[3]
		copy(code[start:], source[start:end])
		copy(code[end:], "\n;")
	}
	return string(code)
}
