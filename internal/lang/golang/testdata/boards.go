package app

import (
	"fmt"
	"net/http"
)

var messages []string

func board(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodPost {
		messages = append(messages, r.FormValue("message"))
		return
	}
	for _, message := range messages {
		fmt.Fprintf(w, "<li>%s</li>", message) // want: xss
	}
}

type shelf struct{ titles []string }

func (s *shelf) add(title string) { s.titles = append(s.titles, title) }
func (s *shelf) all() []string    { return s.titles }

var library = &shelf{}

func donate(w http.ResponseWriter, r *http.Request) {
	library.add(r.FormValue("title"))
	w.Header().Set("Refresh", "2; url="+r.FormValue("next")) // want: open-redirect
	w.Header().Set("Refresh", "2; url=/shelf?new="+r.FormValue("title"))
}

func browse(w http.ResponseWriter, r *http.Request) {
	for _, title := range library.all() {
		fmt.Fprintf(w, "<li>%s</li>", title) // want: xss
	}
}
