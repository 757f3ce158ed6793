package app

import (
	"net/http"
	"os/exec"
)

func handle(w http.ResponseWriter, r *http.Request) {
	run := exec.Command
	name := r.FormValue("name")
	target := &name
	*target = "localhost"
	run("sh", "-c", "host "+name)
}
