package flow

import (
	"testing"

	"assay/internal/model"
)

func TestCatastrophicPatterns(t *testing.T) {
	for source, want := range map[string]bool{
		`^(a+)+$`: true, `^(\w+\s?)*$`: true, `(x+x+)+y`: true, `^([a-z0-9]+)*@`: true,
		`^(\w+\.)+\w+$`: false, `^[a-z]+(-[a-z]+)*$`: false, `^(\d{1,3}\.){3}\d{1,3}$`: false, `^(a++)+$`: false,
	} {
		if got := analysePattern(source).catastrophic; got != want {
			t.Errorf("%s: catastrophic is %v", source, got)
		}
	}
}

func TestHTMLPlaces(t *testing.T) {
	for page, want := range map[string]model.Contexts{
		``: model.HTMLText, `<p a=">">1 < `: model.HTMLText, `<a href="`: model.HTMLURL, `<a href="/x?`: model.HTMLDouble,
		`<i title='`: model.HTMLSingle, `<i title=`: model.HTMLBare, `<b onclick="f('`: model.HTMLScriptString,
		`<SCRIPT>x = `: model.HTMLScript, `<script>x</script>`: model.HTMLText, `<style>`: model.HTMLStyle,
	} {
		if got := htmlPlaceOf(page).context; got != want {
			t.Errorf("%s: context %b, want %b", page, got, want)
		}
	}
}

func TestFixesHost(t *testing.T) {
	for start, want := range map[string]bool{
		"https://a.example/": true, "/page?to=": true, hole + "/": true, "page?to=https://": true,
		"": false, "/": false, "https://": false, "https://a.example": false, "//": false, hole + "://": false,
	} {
		if got := fixesHost(start); got != want {
			t.Errorf("%q: got %v", start, got)
		}
	}
}

func FuzzTextOfScannedCode(f *testing.F) {
	f.Add(`/^(?<n>[a-z]+)(?!x)\Z/i`)
	f.Add(`<script>İ</script><a href='`)
	f.Fuzz(func(t *testing.T, text string) {
		analysePattern(undelimit(text[:min(len(text), maxPatternBytes)]))
		fixesHost(text)
		if htmlPlaceOf(text).context == 0 {
			t.Error("the page is in no context")
		}
	})
}
