// Package browsertest opens a report in headless Chromium, for tests.
package browsertest

import (
	"context"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const patience = 3 * time.Minute

// A Page is open until its test ends. A step that cannot be taken ends the test.
type Page struct {
	t   *testing.T
	ctx context.Context
}

// Open loads the file at an absolute path. It skips the test where Chromium is not installed.
func Open(t *testing.T, path string) *Page {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU, chromedp.Flag("disable-component-update", true))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)

	page := &Page{t, ctx}
	page.do(chromedp.Navigate("file://" + path))
	return page
}

// Click clicks the first element that a selector finds.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(selector))
}

// Type types into the first element that a selector finds.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.do(chromedp.SendKeys(selector, text))
}

// Evaluate returns the value of a JavaScript expression as a string.
func (p *Page) Evaluate(expression string) string {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Expect checks the value of a JavaScript expression.
func (p *Page) Expect(expression, want string) {
	p.t.Helper()
	if got := p.Evaluate(expression); got != want {
		p.t.Errorf("%s: got %q, want %q", expression, got, want)
	}
}

func (p *Page) do(step chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, step); err != nil {
		p.t.Fatal(err)
	}
}
