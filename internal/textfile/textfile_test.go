package textfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"plain":     "é\nb\n",
		"UTF-8 BOM": "\xef\xbb\xbfé\nb\n",
		"CRLF":      "é\r\nb\r\n",
		"lone CR":   "é\rb\r",
		"UTF-16LE":  "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00",
		"UTF-16BE":  "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		if got := Decode([]byte(data)); got != "é\nb\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
	for _, data := range []string{"# caf\xe9\nb", "\xef\xbb\xbf# caf\xe9\nb"} {
		if got := Decode([]byte(data)); got != "# caf\ufffd\nb" {
			t.Errorf("%q: got %q", data, got)
		}
	}
}

// The decoder works in chunks, whose ends must cut no character in two.
func TestDecodeLongText(t *testing.T) {
	const count = 10_000
	want := strings.Repeat("a€", count)
	for name, data := range map[string]string{"UTF-8": "\ufeff" + want, "UTF-16": "\xff\xfe" + strings.Repeat("a\x00\xac\x20", count)} {
		streamed, err := io.ReadAll(NewReader(strings.NewReader(data)))
		if err != nil || string(streamed) != want || Decode([]byte(data)) != want {
			t.Errorf("%s: the text changed (%v)", name, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "five")
	if err := os.WriteFile(path, []byte("12345"), 0o600); err != nil {
		t.Fatal(err)
	}
	if text, err := Read(path, 5); text != "12345" || err != nil {
		t.Errorf("at the limit: %q, %v", text, err)
	}
	if _, err := Read(path, 4); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), path) {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := Read(dir, 5); !errors.Is(err, ErrNotRegular) {
		t.Errorf("a folder: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r"))
	f.Add([]byte("\xef\xbb\xbf\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Decode(data); !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Errorf("got %q", text)
		}
	})
}
