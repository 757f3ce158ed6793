package languages_test

import (
	"testing"

	"assay/internal/languages"
	"assay/internal/scan/scantest"
)

func TestCheckExamples(t *testing.T) {
	all, err := languages.CheckExamples()
	if err != nil || len(all) == 0 {
		t.Fatalf("got %d rules and error %v", len(all), err)
	}
	for rule, examples := range all {
		for language, example := range examples {
			t.Run(rule+"/"+language, func(t *testing.T) { scantest.Example(t, languages.Named(language), rule, example) })
		}
	}
}
