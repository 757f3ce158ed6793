package main

import (
	"crypto/tls"
	"database/sql"
	"log"
	"net/http"
	_ "net/http/pprof"

	"example.com/board/internal/store"
	"example.com/board/internal/web"
	"github.com/go-chi/chi/v5"
	"github.com/gorilla/handlers"
)

func main() {
	db, err := sql.Open("postgres", "host=db user=board password=b0ardpass dbname=board") // want: hardcoded-secret
	if err != nil {
		log.Fatal(err)
	}
	app := web.New(store.New(db))
	r := chi.NewRouter()
	r.Route("/posts", func(r chi.Router) {
		r.With(web.RequireLogin).Post("/", app.Create)
		r.With(web.RequireLogin).Put("/{id}", app.Rename)
		r.With(web.RequireLogin).Post("/{id}/pin", app.Pin)
		r.Delete("/{id}", app.Delete) // want: missing-authentication
	})
	open := handlers.CORS(handlers.AllowedOrigins([]string{"*"}), handlers.AllowCredentials())     // want: cors-credentials
	server := &http.Server{Handler: open(r), TLSConfig: &tls.Config{MinVersion: tls.VersionTLS10}} // want: weak-cipher
	go http.ListenAndServe(":8080", nil)                                                           // want: debug-mode
	log.Fatal(server.ListenAndServe())
}
