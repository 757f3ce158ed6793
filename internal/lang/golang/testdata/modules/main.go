package main

import (
	"net/http"
	"os"
	"os/exec"

	"shop.example/v2/internal/storage"
)

func main() {
	exec.Command(os.Args[1], os.Args[2:]...)
	exec.Command("sh", "-c", "ls "+os.Args[1]) // want: command-injection
	http.HandleFunc("GET /goods/{sort}", func(w http.ResponseWriter, r *http.Request) {
		store.Sorted(store.Column(r.PathValue("sort")))
	})
}
