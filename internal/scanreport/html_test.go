package scanreport

import (
	"context"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestPageInABrowser(t *testing.T) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.Flag("disable-component-update", true))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()

	do := func(step chromedp.Action[chromedp.Void]) {
		t.Helper()
		if err := chromedp.Do(ctx, step); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(expression, want string) {
		t.Helper()
		if got, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+expression+")")); err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", expression, got, err, want)
		}
	}
	const visible = `[...document.querySelectorAll(".title")].filter(e => e.checkVisibility()).map(e => e.textContent)`

	do(chromedp.Navigate("file://" + save(t, sample(t), "html")))
	expect(`document.querySelectorAll("img, [src], [href]").length`, "0")
	expect(`document.querySelector(".step td").textContent`, "1 "+markup)
	expect(`[...document.querySelector(".finding").querySelectorAll("mark")].map(e => e.textContent)`, `receive(),build(name),run(query, "é")`)
	do(chromedp.Click(".tile.low"))
	expect(visible, "unlisted")
	do(chromedp.Click(".tile.low"))
	do(chromedp.SendKeys("#search", "cwe-89"))
	expect(visible, "SQL injection")
}
