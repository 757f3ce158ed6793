package model

import (
	"embed"
	"fmt"
	"io/fs"

	"assay/internal/lazyregexp"
)

//go:embed rules/*.yaml
var builtinRules embed.FS

// LoadRules reads the built-in rules, and every YAML file in the user's folders.
func LoadRules(userDirs []string) (*Rules, error) {
	rules := &Rules{
		byID:       map[string]*Rule{},
		sinks:      map[string]Kinds{},
		sources:    []string{"remote", "argv", "stored", "archive", "error", "password", "local", "<parameter>"},
		words:      map[string]*lazyregexp.Regexp{},
		userModels: map[string]*Set{},
	}
	d := newDecoder(rules)
	if err := eachBuiltIn(builtinRules, "rules", "rules", d.addRules); err != nil {
		return nil, err
	}
	if err := d.addUserFiles(userDirs); err != nil {
		return nil, err
	}
	return rules, nil
}

// addUserFiles decodes the models too, so that a mistake is an error even if no file of its language is scanned.
func (d *decoder) addUserFiles(dirs []string) error {
	r := d.rules
	for _, dir := range dirs {
		documents, err := readUserDocuments(dir)
		if err != nil {
			return err
		}
		r.userFiles = append(r.userFiles, documents...)
	}
	// A model may name a rule of any file.
	for _, doc := range r.userFiles {
		if err := d.addRules(doc); err != nil {
			return err
		}
	}
	for _, doc := range r.userFiles {
		if r.userModels[doc.language] == nil {
			r.userModels[doc.language] = &Set{}
		}
		if err := d.addModels(r.userModels[doc.language], doc); err != nil {
			return err
		}
	}
	return nil
}

// Load reads a front end's models/*.yaml, then the user's models for that language.
func Load(language string, library fs.FS, rules *Rules) (*Set, error) {
	set, d := &Set{}, newDecoder(rules)
	err := eachBuiltIn(library, "models", language+"/models", func(doc *document) error {
		if doc.rules != nil {
			return fmt.Errorf("%s: built-in rules belong in internal/model/rules", doc.path)
		}
		return d.addModels(set, doc)
	})
	if err != nil {
		return nil, err
	}
	if own := rules.userModels[language]; own != nil {
		set.Models = append(set.Models, own.Models...)
	}
	return set, nil
}
