package app

import (
	"net/http"
	"os"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := "index"
	read := func() { name = r.FormValue("name") }
	_ = read
	os.Remove(name)
}
