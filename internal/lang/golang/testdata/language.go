package app

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

type note struct{ title, file string }

func (n note) renamed(file string) note { n.file = file; return n }
func (n *note) rename(file string)      { n.file = file }

func copies(r *http.Request) {
	first := note{file: "a"}
	second := first
	second.file = r.FormValue("file")
	first.renamed(second.file)
	os.Remove(first.file)
	first.rename(second.file)
	os.Remove(first.file) // want: path-traversal
}

func split(r *http.Request) (fixed, given string) {
	fixed, given = "index", r.FormValue("file")
	return
}

func results(r *http.Request) {
	fixed, given := split(r)
	os.Remove(fixed)
	fixed, given = given, fixed
	os.Remove(fixed) // want: path-traversal
	_, after, _ := strings.Cut(r.FormValue("pair"), "=")
	os.Remove(after) // want: path-traversal
}

func overridden(r *http.Request) (file string) {
	defer func() { file = "index" }()
	return r.FormValue("file")
}

func deferred(r *http.Request) {
	os.Remove(overridden(r))
	file := "index"
	defer os.Remove(file)
	defer func() { os.Remove(file) }() // want: path-traversal
	file = r.FormValue("file")
}

func recovered(r *http.Request) {
	defer func() {
		if file, ok := recover().(string); ok {
			os.Remove(file) // want: path-traversal
		}
	}()
	panic(r.FormValue("file"))
}

func channels(r *http.Request) {
	files, others := make(chan string), make(chan string, 1)
	go func() {
		for file := range files {
			os.Remove(file) // want: path-traversal
		}
	}()
	files <- r.FormValue("file")
	others <- "index"
	os.Remove(<-others)
}

type remover interface{ remove(file string) }
type disk struct{}
type shelf struct{ disk }
type memory struct{}

func (disk) remove(file string)   { os.Remove(file) } // want: path-traversal
func (memory) remove(file string) {}

func dispatch(r *http.Request) {
	var store remover = shelf{}
	store.remove(r.FormValue("file"))
}

type fileName string

func (f fileName) erase() { os.Remove(string(f)) } // want: path-traversal

func firstOf[T any](items ...T) T { return items[0] }

func named(r *http.Request) {
	fileName(r.FormValue("file")).erase()
	os.Remove(firstOf[string]("index", r.FormValue("file")))
	os.Remove(firstOf(r.FormValue("file"), "index")) // want: path-traversal
}

func switches(r *http.Request, value any) {
	file := r.FormValue("file")
	switch file {
	case "a", "b":
		os.Remove(file)
	case "c":
		file = r.FormValue("other")
		fallthrough
	case "d":
		os.Remove(file) // want: path-traversal
	}
	value = note{file: file}
	switch typed := value.(type) {
	case disk:
		os.Remove(file)
	case note:
		os.Remove(typed.file) // want: path-traversal
	}
	goto done
	os.Remove(file)
done:
}

func builders(r *http.Request, db *sql.DB) {
	var query strings.Builder
	query.WriteString("SELECT name FROM goods WHERE id = ")
	fmt.Fprintf(&query, "%d", len(r.FormValue("id")))
	db.Query(query.String())
	fmt.Fprintf(&query, " AND name = '%s'", r.FormValue("name"))
	db.Query(query.String()) // want: sql-injection

	var conditions []string
	var values []any
	for _, name := range r.Form["name"] {
		conditions, values = append(conditions, "name = ?"), append(values, name)
	}
	db.Query("SELECT name FROM goods WHERE "+strings.Join(conditions, " OR "), values...)
	words := []string{"-c"}
	words = append(words, r.FormValue("script"))
	exec.Command("wc", words...)
	exec.Command("sh").Stdin = strings.NewReader(words[1]) // want: command-injection
	exec.Command("sh", words...)                           // want: command-injection
}
