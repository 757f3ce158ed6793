package app

import (
	. "fmt"
	. "net/http"
)

func Page(w ResponseWriter, r *Request) {
	Fprintf(w, "<p>%s</p>", r.FormValue("q")) // want: xss
}
