package shop

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func done(c *gin.Context) { c.Status(204) }

func routes() {
	r := gin.New()
	r.GET("/notes", AuthRequired(), done)
	r.POST("/notes", AuthRequired(), done)
	r.DELETE("/notes", done) // want: missing-authentication
}

func requireLogin(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { next(w, r) }
}

func empty(w http.ResponseWriter, r *http.Request) {}

func plainRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /tags", requireLogin(empty))
	mux.HandleFunc("POST /tags", requireLogin(empty))
	mux.HandleFunc("DELETE /tags", empty) // want: missing-authentication
}
