package languages_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"assay/internal/languages"
	"assay/internal/model"
)

// A scan checks built-in patterns only when it uses them. A user's are checked at once, so this reads each file as a user's too.
func TestEveryBuiltInModelIsValid(t *testing.T) {
	for _, frontend := range languages.All() {
		t.Run(frontend.Name(), func(t *testing.T) {
			files, err := fs.Sub(frontend.Library(), "models")
			if err != nil {
				t.Fatal(err)
			}
			copied := filepath.Join(t.TempDir(), "models")
			if err := os.CopyFS(copied, files); err != nil {
				t.Fatal(err)
			}
			rules, err := model.LoadRules([]string{copied})
			if err != nil {
				t.Fatal(err)
			}
			if err := rules.CheckLanguages([]string{frontend.Name()}); err != nil {
				t.Error(err)
			}
			if _, err := model.Load(frontend.Name(), frontend.Library(), rules); err != nil {
				t.Error(err)
			}
		})
	}
}
