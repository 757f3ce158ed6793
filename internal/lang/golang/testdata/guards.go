package app

import (
	"archive/zip"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	word       = regexp.MustCompile(`^\w+$`)
	errRefused = errors.New("refused")
	hosts      = map[string]struct{}{"feeds.example.com": {}}
)

func checkWord(text string) error {
	if !word.MatchString(text) {
		return fmt.Errorf("%q is not a word", text)
	}
	return nil
}

func checkLength(text string) error {
	if len(text) > 40 {
		return errRefused
	}
	return nil
}

func validators(r *http.Request, db *sql.DB) {
	table, column := r.FormValue("table"), r.FormValue("column")
	if checkWord(table) != nil || checkLength(column) != nil {
		return
	}
	db.Query("SELECT * FROM " + table)
	db.Query("SELECT " + column + " FROM goods") // want: sql-injection
	if slices.Contains([]string{"name", "price"}, column) {
		db.Query("SELECT " + column + " FROM goods")
	}
}

func feed(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	if _, known := hosts[parsed.Hostname()]; !known {
		return nil, errRefused
	}
	return parsed, nil
}

func addresses(r *http.Request) {
	address := r.FormValue("feed")
	unchecked, _ := url.Parse(address)
	http.Get(unchecked.String()) // want: ssrf
	parsed, err := feed(address)
	if err != nil {
		return
	}
	http.Get(parsed.String())
	http.Get(address)

	search := url.URL{Scheme: "https", Host: "example.com", Path: r.FormValue("path")}
	http.Get(search.String())
	search.Host = r.FormValue("host")
	outgoing, _ := http.NewRequest(http.MethodGet, search.String(), nil)
	http.DefaultClient.Do(outgoing) // want: ssrf
	outgoing, _ = http.NewRequest(http.MethodPost, "https://example.com/", r.Body)
	outgoing.Header.Set("Referer", r.Referer())
	http.DefaultClient.Do(outgoing)
}

func inside(root, name string) (string, error) {
	file := filepath.Join(root, name)
	if !strings.HasPrefix(file, filepath.Clean(root)+string(os.PathSeparator)) {
		return "", os.ErrPermission
	}
	return file, nil
}

func files(r *http.Request) {
	if file, err := inside("/srv", r.FormValue("a")); err == nil {
		os.Remove(file)
	}
	if name := r.FormValue("b"); filepath.IsLocal(name) {
		os.Remove(filepath.Join("/srv", name))
	}
	file := filepath.Join("/srv", r.FormValue("c"))
	if relative, err := filepath.Rel("/srv", file); err == nil && !strings.HasPrefix(relative, "..") {
		os.Remove(file)
	}
	os.Remove(file) // want: path-traversal
}

func unzip(archive *zip.Reader, folder string) {
	for _, entry := range archive.File {
		os.Create(filepath.Join(folder, entry.Name)) // want: path-traversal
		if file, err := inside(folder, entry.Name); err == nil {
			os.Create(file)
		}
	}
}

func redirects(w http.ResponseWriter, r *http.Request) {
	next := r.URL.Query().Get("next")
	if strings.HasPrefix(next, "/") {
		http.Redirect(w, r, next, http.StatusFound) // want: open-redirect
		if !strings.HasPrefix(next, "//") {
			http.Redirect(w, r, next, http.StatusFound)
		}
	}
	http.Redirect(w, r, "https://"+r.Host+r.URL.RequestURI(), http.StatusFound)
}

func parsed(r *http.Request, db *sql.DB) {
	id, day := r.FormValue("id"), r.FormValue("day")
	strconv.Atoi(day)
	if _, err := strconv.Atoi(id); err != nil {
		return
	}
	db.Query("SELECT * FROM goods WHERE id = " + id)
	db.Query("SELECT * FROM goods WHERE day = " + day) // want: sql-injection
}

func climbing(r *http.Request) {
	file := filepath.Join("/srv", r.FormValue("file"))
	relative, _ := filepath.Rel("/srv", file)
	if strings.HasPrefix(relative, ".."+string(filepath.Separator)) {
		os.Remove(file) // want: path-traversal
		return
	}
	os.Remove(file)
}

func firstCharacter(w http.ResponseWriter, r *http.Request) {
	next := r.FormValue("next")
	if next == "" || next[0] != '/' || strings.HasPrefix(next, "//") {
		next = "/"
	}
	http.Redirect(w, r, next, http.StatusFound)
}

func filtered(r *http.Request, db *sql.DB) {
	letters := strings.Map(func(c rune) rune {
		if c >= 'a' && c <= 'z' {
			return c
		}
		return -1
	}, r.FormValue("sort"))
	var marks []string
	for i := range r.URL.Query()["id"] {
		marks = append(marks, fmt.Sprint("$", i+1))
	}
	db.Query("SELECT * FROM goods WHERE id IN (" + strings.Join(marks, ",") + ") ORDER BY " + letters)
}

func isName(text string) bool {
	for _, c := range text {
		if !(c >= 'a' && c <= 'z' || c == '_') && !unicode.IsDigit(c) {
			return false
		}
	}
	return true
}

func hasLetter(text string) bool {
	for _, c := range text {
		if c >= 'a' && c <= 'z' {
			return true
		}
	}
	return false
}

func eachElement(r *http.Request, db *sql.DB) {
	table, column, ids := r.FormValue("table"), r.FormValue("column"), strings.Split(r.FormValue("ids"), ",")
	for _, id := range ids {
		if _, err := strconv.Atoi(id); err != nil {
			return
		}
	}
	if isName(table) && hasLetter(column) {
		db.Query("SELECT * FROM " + table + " WHERE id IN (" + strings.Join(ids, ",") + ")")
		db.Query("SELECT " + column + " FROM goods") // want: sql-injection
	}
	exec.Command("sh", "-c", `ls "$1"`, "sh", column)
}
