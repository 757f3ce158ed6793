package app

import (
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
)

func cleanedThenTested(w http.ResponseWriter, r *http.Request) {
	name := filepath.Clean(r.FormValue("name"))
	os.ReadFile(filepath.Join("/srv", name)) // want: path-traversal
	if strings.HasPrefix(name, "..") {
		return
	}
	os.ReadFile(filepath.Join("/srv", name))
	os.ReadFile(name) // want: path-traversal
	if !filepath.IsAbs(name) {
		os.ReadFile(name)
	}
}

func rootedThenCleaned(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	if !strings.HasPrefix(name, "/") {
		name = "/" + name
	}
	os.ReadFile(filepath.Join("/srv", path.Clean(name)))
}
