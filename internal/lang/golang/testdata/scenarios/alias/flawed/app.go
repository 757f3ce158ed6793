package app

import (
	"net/http"
	"os/exec"
)

func handle(w http.ResponseWriter, r *http.Request) {
	run := exec.Command
	name := r.FormValue("name")
	target := &name
	run("sh", "-c", "host "+*target) // want: command-injection
}
