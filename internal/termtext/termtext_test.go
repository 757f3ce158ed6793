package termtext

import "testing"

func TestEscapes(t *testing.T) {
	const text = "é\x1b[2J\u009b\u202e\r\x9b\n\tz"
	if got, want := Line(text), `é\x1b[2J\u009b\u202e\r`+"\ufffd"+`\n\tz`; got != want {
		t.Errorf("Line: got %s, want %s", got, want)
	}
	if got, want := Lines(text), `é\x1b[2J\u009b\u202e\r`+"\ufffd\n\tz"; got != want {
		t.Errorf("Lines: got %s, want %s", got, want)
	}
}
