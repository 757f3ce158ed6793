package app

import (
	"fmt"
	"html"
	"net/http"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := html.EscapeString(r.FormValue("name"))
	fmt.Fprintf(w, "<p>%s</p>", name)
}
