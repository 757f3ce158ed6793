package blind

import (
	"strings"
)

// Comments returns a file with its comments and docstrings blanked, and its names as they are.
func Comments(path string, source []byte) ([]byte, error) {
	doc, err := parse(path, source)
	if err != nil {
		return nil, err
	}
	if doc == nil {
		return source, nil
	}
	return blank([]byte(doc.text), doc.comments), nil
}

// A Comment is the text of a comment or docstring, with its place in the decoded file.
type Comment struct {
	Line, Offset int
	Text         string
}

// ListComments returns what Comments would blank.
func ListComments(path string, source []byte) ([]Comment, error) {
	doc, err := parse(path, source)
	if doc == nil {
		return nil, err
	}
	var comments []Comment
	line, offset := 1, 0
	for _, c := range inOrder(doc.comments) {
		line += strings.Count(doc.text[offset:c.start], "\n")
		offset = c.start
		comments = append(comments, Comment{line, offset, doc.text[c.start:c.end]})
	}
	return comments, nil
}
