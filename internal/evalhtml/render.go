// Package evalhtml renders a run file as one self-contained page.
//
// The figures are plain HTML and SVG. The cases are data, which a script
// filters and shows as text; a content security policy allows no other script
// and no request.
package evalhtml

import (
	_ "embed"
	"html/template"
	"io"

	"assay/internal/compare"
	"assay/internal/htmlpage"
	"assay/internal/runfile"
	"assay/internal/termtext"
)

var (
	//go:embed page/page.html
	pageTemplate string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

// Source returns the text of a target's file, or false if it is not at hand.
type Source = func(target, path string) (string, bool)

type page struct {
	*runfile.File
	htmlpage.Assets
	Board      board
	Plot       plot
	Grid       []gridRow
	Comparison *compare.Comparison
	Cases      caseBook
}

// Render writes the page. With a nil source it shows no code.
func Render(w io.Writer, file *runfile.File, source Source) error {
	layout, err := template.New("page").Funcs(template.FuncMap{
		"visible": termtext.Line, "ratio": ratio, "count": count, "colour": colour, "pValue": pValue,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	p := page{
		File: file, Board: newBoard(file), Plot: newPlot(file), Grid: newGrid(file), Cases: newCaseBook(file, source),
		Assets: htmlpage.NewAssets(pageStyle, pageScript),
	}
	if len(file.Runs) > 1 {
		p.Comparison = compare.Runs(file)
	}
	return layout.Execute(w, p)
}
