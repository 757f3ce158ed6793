package secret

import (
	"strings"
	"testing"
	"unicode/utf8"

	"assay/internal/finding"
)

func TestMaskHides(t *testing.T) {
	const value = "Zq7hunter2Zq7hunter2Zq7"
	for _, form := range []string{
		`password = "@@"`, `app.config['SECRET_KEY'] = '@@'`, `{"api_key": "@@"}`, `'db_pass' => '@@',`,
		`token: str = b"@@"`, `if pwd == "@@":`, `const apiKey = ` + "`@@`", `char password[] = "@@";`,
		`define('DB_PASSWORD', '@@');`, `os.getenv("TOKEN", "@@")`, `source.setPassword("@@");`, `#define API_KEY "@@"`,
		`export DB_PASSWORD=@@`, `  password: @@`, `"Server=db;Password=@@;"`, `postgres://app:@@@db/app`,
		`"Authorization: Bearer @@"`, `use("ghp_@@@@")`, `<password>@@</password>`, `connect(host, password="@@", user="app")`,
		"-----BEGIN RSA PRIVATE KEY-----\n@@@@\n@@\n-----END RSA PRIVATE KEY-----",
	} {
		text := strings.ReplaceAll(form, "@@", value)
		if got := Mask(text); strings.Contains(got, "hunter") || len(got) != len(text) {
			t.Errorf("%s became %s", form, got)
		}
	}
}

func TestMaskKeepsCode(t *testing.T) {
	for _, text := range []string{
		`password = request.form["password"]`,
		`q = "SELECT 1 WHERE password = '" + password + "'"`,
		`q = f"SELECT 1 WHERE password = '{password}'"`,
		`q = "SELECT 1 WHERE password = '%s'" % password`,
		`$q = "SELECT 1 WHERE password = '$pass'";`,
		`bypass = "yes"; tokenizer = "words"`,
	} {
		if got := Mask(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestMaskLinesHidesReportedSecrets(t *testing.T) {
	at := finding.Location{Line: 2, Column: 5, EndLine: 2, EndColumn: 20}
	lines := MaskLines("a('x')\né = login('s3same') + 'y'", []finding.Finding{{CWEs: []int{798}, Location: at}})
	if got, want := strings.Join(lines, "|"), "a('x')|é = login('******') + 'y'"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzMask(f *testing.F) {
	f.Add("password = 'é'\ntoken=abc\n")
	f.Fuzz(func(t *testing.T, text string) {
		got := Mask(text)
		if utf8.ValidString(text) && utf8.RuneCountInString(got) != utf8.RuneCountInString(text) || strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func BenchmarkMask(b *testing.B) {
	text := strings.Repeat("def check(request, key):\n    token = request.headers.get(key)\n    if not token:\n        pass\n    return render(request, 'page.html')\n", 200)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Mask(text)
	}
}
