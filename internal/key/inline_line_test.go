package key

import "testing"

func TestCodeBetweenTwoCommentsTakesItsOwnMarker(t *testing.T) {
	labels, err := inlineLabels("a.java", "/* File f = */ open(name); /* BAD */\nclose();\n")
	if err != nil || len(labels) != 1 || labels[0].Line != 1 {
		t.Errorf("got %+v, %v", labels, err)
	}
}
