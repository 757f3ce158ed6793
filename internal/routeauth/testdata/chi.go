package app

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func postRoutes(r chi.Router) {
	r.With(RequireLogin).Post("/posts", createPost)
	r.With(RequireLogin).Put("/posts/{id}", renamePost)
	r.Delete("/posts/{id}", deletePost) // want: missing-authentication
}

func createPost(w http.ResponseWriter, r *http.Request) {}
func renamePost(w http.ResponseWriter, r *http.Request) {}
func deletePost(w http.ResponseWriter, r *http.Request) {}
