package app

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

func openedRootFlawed(w http.ResponseWriter, r *http.Request) {
	root, _ := os.OpenRoot(r.FormValue("d")) // want: path-traversal
	root.Remove(r.FormValue("q"))
}

func openedRootSafe(w http.ResponseWriter, r *http.Request) {
	root, _ := os.OpenRoot("/srv")
	root.Remove(r.FormValue("q"))
}

func relativeIsLocalFlawed(w http.ResponseWriter, r *http.Request) {
	p := filepath.Join("/srv", r.FormValue("q"))
	rel, err := filepath.Rel("/srv", p)
	if err != nil || rel == "" {
		return
	}
	os.ReadFile(p) // want: path-traversal
}

func relativeIsLocalSafe(w http.ResponseWriter, r *http.Request) {
	p := filepath.Join("/srv", r.FormValue("q"))
	rel, err := filepath.Rel("/srv", p)
	if err != nil || !filepath.IsLocal(rel) {
		return
	}
	os.ReadFile(p)
}

var flat = strings.NewReplacer("/", "_", "\\", "_", "..", "_")

func replacedSeparatorsFlawed(w http.ResponseWriter, r *http.Request) {
	os.ReadFile("/srv/" + strings.NewReplacer(" ", "_").Replace(r.FormValue("q"))) // want: path-traversal
}

func replacedSeparatorsSafe(w http.ResponseWriter, r *http.Request) {
	os.ReadFile("/srv/" + flat.Replace(r.FormValue("q")))
}

func servedPathFlawed(w http.ResponseWriter, r *http.Request) {
	http.ServeFile(w, r, filepath.Join("/srv", r.FormValue("q"))) // want: path-traversal
}

func servedPathSafe(w http.ResponseWriter, r *http.Request) {
	http.ServeFile(w, r, filepath.Join("/srv", r.URL.Path))
}

func joinedUnderRootFlawed(w http.ResponseWriter, r *http.Request) {
	os.ReadFile(filepath.Join("/", "srv", r.FormValue("q"))) // want: path-traversal
}

func joinedUnderRootSafe(w http.ResponseWriter, r *http.Request) {
	os.ReadFile(filepath.Join("/srv", filepath.Join("/", r.FormValue("q"))))
}

func temporaryFolderFlawed(w http.ResponseWriter, r *http.Request) {
	os.CreateTemp(r.FormValue("q"), "x") // want: path-traversal
}

func temporaryFolderSafe(w http.ResponseWriter, r *http.Request) {
	os.CreateTemp("", r.FormValue("q"))
}

func characterTestFlawed(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	if strings.ContainsFunc(n, func(c rune) bool { return c == ' ' }) {
		return
	}
	os.ReadFile("/srv/" + n) // want: path-traversal
}

func characterTestSafe(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	if strings.ContainsFunc(n, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		return
	}
	os.ReadFile("/srv/" + n)
}

func indexOfAnyFlawed(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	if strings.IndexAny(n, " ") != -1 {
		return
	}
	os.ReadFile("/srv/" + n) // want: path-traversal
}

func indexOfAnySafe(w http.ResponseWriter, r *http.Request) {
	n := r.FormValue("q")
	if strings.IndexAny(n, `/\`) != -1 {
		return
	}
	os.ReadFile("/srv/" + n)
}

func sequenceOfPartsFlawed(w http.ResponseWriter, r *http.Request) {
	for n := range strings.SplitSeq(r.FormValue("q"), ",") {
		os.Remove("/srv/" + n) // want: path-traversal
	}
}

func sequenceOfPartsSafe(w http.ResponseWriter, r *http.Request) {
	for n := range strings.SplitSeq(r.FormValue("q"), ",") {
		os.Remove("/srv/" + filepath.Base(n))
	}
}
