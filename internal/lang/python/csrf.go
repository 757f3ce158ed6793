package python

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

// habits are the things that code does which bear on cross-site requests.
type habits uint8

const (
	usesCookies habits = 1 << iota
	readsForms
	defendsForms
)

var formDefence = lazyregexp.New(`(?i)[cx]srf|seasurf|flask_wtf|flask_security`)

// sameSiteOff matches a setting that lets cookies go with other sites' forms.
var sameSiteOff = lazyregexp.New(`(?i)samesite\W+none`)

func mentionsCSRF(text string) bool { return formDefence.MatchString(text) }

// habitsOf reads a file's names and its one-word strings, so comments and prose never count.
func habitsOf(file *ir.File) habits {
	var found habits
	see := func(word string) {
		switch {
		case word == "flask.session" || word == "cookies" || strings.HasPrefix(word, "flask_login"):
			found |= usesCookies
		case word == "form":
			found |= readsForms
		case strings.HasSuffix(strings.ToLower(word), "samesite") && !sameSiteOff.MatchString(file.Source):
			found |= defendsForms
		case !strings.ContainsAny(word, " /.") && mentionsCSRF(word):
			found |= defendsForms
		}
	}
	for _, candidates := range file.Names {
		for _, name := range candidates {
			library, _, _ := strings.Cut(name.Import, ".")
			see(library)
			see(joinNames(name.Import, name.Name))
		}
	}
	for _, c := range file.Consts {
		see(c.Text)
	}
	for _, v := range file.Vars {
		see(v.Name)
	}
	return found
}

// appFolders describes each folder that has a Flask application, with all that is below it.
type appFolders map[string]*appFolder

type appFolder struct {
	apps   int
	habits habits
}

func indexAppFolders(files []*ir.File) appFolders {
	folders := appFolders{}
	for _, file := range files {
		if dir := path.Dir(file.Path); len(configurationOf(file).flaskApps) > 0 {
			if folders[dir] == nil {
				folders[dir] = &appFolder{}
			}
			folders[dir].apps++
		}
	}
	for _, file := range files {
		dir := path.Dir(file.Path)
		for folders[dir] == nil && !isTop(dir) {
			dir = path.Dir(dir)
		}
		if folder := folders[dir]; folder != nil {
			folder.habits |= habitsOf(file)
		}
	}
	return folders
}

// habitsOfApp gives an application those of its folder, unless it shares that with other applications.
func (folders appFolders) habitsOfApp(file *ir.File) habits {
	if folder := folders[path.Dir(file.Path)]; folder.apps == 1 {
		return folder.habits
	}
	return habitsOf(file)
}
