package app

import (
	"context"
	"database/sql"
	"net/http"
)

var db *sql.DB

type user struct{ Role, Name string }
type key struct{}

func Auth(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), key{}, &user{Role: "guest", Name: r.FormValue("q")})))
	})
}
func List(w http.ResponseWriter, r *http.Request) {
	u := r.Context().Value(key{}).(*user)
	db.Query("SELECT a FROM t WHERE n = '" + u.Name + "'") // want: sql-injection
	db.Query("SELECT a FROM t WHERE n = '" + u.Role + "'")
}
