package app

import (
	"database/sql"
	"net/http"
)

func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	remove(db, r.FormValue("tag"))
}
