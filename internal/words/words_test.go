package words

import (
	"strings"
	"testing"
)

func TestOf(t *testing.T) {
	for name, want := range map[string]string{
		"apiKey": "api key", "APIKey": "api key", "DB_PASSWORD2": "db password", "/users/<int:id>": "users int id", "42": "",
	} {
		if got := strings.Join(Of(name), " "); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
