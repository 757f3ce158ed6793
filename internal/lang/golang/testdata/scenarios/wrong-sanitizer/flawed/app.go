package app

import (
	"html"
	"net/http"
	"os/exec"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := html.EscapeString(r.FormValue("name"))
	exec.Command("sh", "-c", "host "+name) // want: command-injection
}
