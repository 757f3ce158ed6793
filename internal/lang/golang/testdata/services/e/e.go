package e

import (
	"fmt"
	"net/http"
	"os"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jmoiron/sqlx"
	echojwt "github.com/labstack/echo-jwt/v4"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

type H struct {
	db   *sqlx.DB
	pool *pgxpool.Pool
}
type Post struct {
	Title string `db:"title"`
}

func (h *H) list(c echo.Context) error {
	var ps []Post
	if err := h.db.Select(&ps, "select * from posts order by "+c.QueryParam("o")); err != nil { // want: sql-injection
		return echo.NewHTTPError(500, err) // want: error-exposure
	}
	s := ""
	for _, p := range ps {
		s += fmt.Sprintf("<h2>%s</h2>", p.Title)
	}
	return c.HTML(http.StatusOK, s) // want: xss
}
func (h *H) one(c echo.Context) error {
	tx, err := h.pool.Begin(c.Request().Context())
	if err != nil {
		return c.String(500, err.Error()) // want: error-exposure
	}
	tx.Exec(c.Request().Context(), "delete from t where id="+c.Param("id")) // want: sql-injection
	ck := new(http.Cookie)
	ck.Name = "session_id"
	ck.Value = "x" + c.Param("id")
	c.SetCookie(ck) // want: insecure-cookie, script-readable-cookie
	f, _ := c.FormFile("f")
	os.Create(f.Filename)                                              // want: path-traversal
	c.Response().Header().Set(echo.HeaderLocation, c.QueryParam("to")) // want: open-redirect
	return c.NoContent(302)
}
func Run(h *H) {
	e := echo.New()
	e.Debug = true                                                                               // want: debug-mode
	e.Use(middleware.JWTWithConfig(middleware.JWTConfig{SigningKey: []byte("ech0-s3cr3t-k3y")})) // want: hardcoded-secret
	e.GET("/", h.list)
	e.GET("/:id", h.one)
}
