package template_test

import (
	"strings"
	"testing"

	"assay/internal/finding"
	"assay/internal/lang/template"
	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

func TestProjects(t *testing.T) { scantest.Projects(t, "testdata") }

func TestExamples(t *testing.T) { scantest.Examples(t, template.New()) }

func TestFlowStartsInTheHandler(t *testing.T) {
	for _, f := range scantest.Scan(t, scan.Options{Base: "testdata/express"}).Findings {
		if f.Evidence != finding.Traced || f.Flow[0].Location.Path != "app.js" {
			t.Errorf("%s:%d is %s, with the flow %v", f.Location.Path, f.Location.Line, f.Evidence, f.Flow)
		}
	}
}

func TestPlainPagesAreNotScanned(t *testing.T) {
	dir := scantest.Write(t, map[string]string{"plain.html": "<p>Hello</p>", "view.html": "<p>{{ who }}</p>"})
	if got := scantest.Scan(t, scan.Options{Base: dir}).Scanned; len(got) != 1 || got[0] != "view.html" {
		t.Errorf("scanned %v", got)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, name := range []string{"a.jinja", "a.hbs", "a.blade.php"} {
		if _, err := template.New().Lower(name, "{{ "+strings.Repeat("(", 100_000)+" }}", nil); err == nil {
			t.Errorf("%s was lowered", name)
		}
	}
}

const mixed = `<a href="{{ a.b|c:"d" }}" th:utext="${e}">{% for f in g %}{{{ h i }}}<% j.map(k => { %><%- k %>{!! $l->m() !!}@foreach ($n as $o)
<c:out value="${p}"/><script>{{ range .Q }}</script>
p(r=s)!= t #{u}
mixin v(w)
  +v(w)
{% macro x(y=1) %}{{ x("#{y}") }}{% endmacro %}{% from "z" import x as y %}<x-a :b-c="$d">{!! "$e" !!}{{> f g=h}}
`

func FuzzLower(f *testing.F) {
	f.Add(mixed)
	f.Add(strings.ReplaceAll(mixed, "{%", ""))
	f.Fuzz(func(t *testing.T, source string) {
		for _, name := range []string{"a.html", "a.twig", "a.ejs", "a.hbs", "a.pug", "a.blade.php", "a.jsp", "a.gohtml"} {
			if file, err := template.New().Lower(name, source, nil); err == nil {
				if err := file.Validate(); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
	})
}

func BenchmarkLower(b *testing.B) {
	source := strings.Repeat(`{% for row in rows %}<tr class="row"><td><a href="/row/{{ row.id }}">{{ row.title|upper }}</a></td></tr>{% endfor %}`+"\n", 200)
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		if _, err := template.New().Lower("rows.html", source, nil); err != nil {
			b.Fatal(err)
		}
	}
}
