package hardcoded

import "testing"

func FuzzSettings(f *testing.F) {
	f.Add("db.password = ${P:w1nter}\nurl: redis://:m00n@cache\n")
	f.Add(`<a password="s3same"><!-- é --><secret>m00n</secret></a>`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, found := range inSettings("app.conf", text).Findings {
			if at := found.Location; at.Line < 1 || at.EndLine < at.Line {
				t.Errorf("a finding at %+v", at)
			}
		}
	})
}
