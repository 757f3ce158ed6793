package app

import (
	"net/http"
	"os/exec"
)

type job struct{ label, script string }

func handle(w http.ResponseWriter, r *http.Request) {
	j := job{label: r.FormValue("label"), script: "date"}
	exec.Command("sh", "-c", j.script)
}
