package javascript

import (
	"slices"
	"strings"
	"testing"
)

func TestScriptsOfAPage(t *testing.T) {
	const page = `<p>İ not(code)</p>
<SCRIPT type="text/template">not(code)</SCRIPT>
<script data-note="a > b">first({{ user.id }}); {% if admin %}second(){% endif %}</script>
<script src="app.js">not(code)</script>
<script type="module">third(<%= count %>)</script>
<script>unfinished(`
	_, parts := partsOf("index.html", page)
	want := []string{"first(_____________);", "second()", ";", "third(____________)", ";"}
	if got := strings.Fields(parts[0]); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := strings.Index(parts[0], "third"), strings.Index(page, "third"); got != want {
		t.Errorf("the last script moved from offset %d to %d", want, got)
	}
}
