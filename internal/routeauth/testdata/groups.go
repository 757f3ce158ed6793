package shop

import (
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi"
)

func done(c *gin.Context) { c.Status(204) }

func ginRoutes() {
	r := gin.New()
	api := r.Group("/api")
	api.POST("/feedback", done)
	api.DELETE("/carts/:id", done) // want: missing-authentication
	api.Use(AuthRequired())
	carts := api.Group("/carts")
	carts.GET("/:id", done)
	carts.PUT("/:id", done)
}

func empty(w http.ResponseWriter, r *http.Request) {}

func chiRoutes() {
	r := chi.NewRouter()
	r.Route("/lists", func(r chi.Router) {
		r.Use(RequireUser)
		r.Post("/", empty)
	})
	r.With(RequireUser).Put("/lists/{id}", empty)
	r.Delete("/lists/{id}", empty) // want: missing-authentication
}
