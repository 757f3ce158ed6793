package scanreport

import (
	"testing"

	"assay/internal/htmlpage/browsertest"
)

func TestPageInABrowser(t *testing.T) {
	const visible = `[...document.querySelectorAll(".title")].filter(e => e.checkVisibility()).map(e => e.textContent)`

	page := browsertest.Open(t, save(t, sample(t), "html"))
	page.Expect(`document.querySelectorAll("img, [src], [href]").length`, "0")
	page.Expect(`document.querySelector(".step td").textContent`, "1 "+markup)
	page.Expect(`[...document.querySelector(".finding").querySelectorAll("mark")].map(e => e.textContent)`, `receive(),build(name),run(query, "é")`)
	page.Click(".tile.low")
	page.Expect(visible, "unlisted")
	page.Click(".tile.low")
	page.Type("#search", "cwe-89")
	page.Expect(visible, "SQL injection")
}
