package app

import "net/http"

const (
	local = iota
	remote
)

func handle(w http.ResponseWriter, r *http.Request) {
	address, mode := "https://example.com/", remote
	if mode*2 > 1 {
		address = r.FormValue("address")
	}
	http.Get(address) // want: ssrf
}
