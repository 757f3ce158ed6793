package main

import "net/http"

func echo(w http.ResponseWriter, r *http.Request) {
	w.Write([]byte(r.FormValue("text")))
}
