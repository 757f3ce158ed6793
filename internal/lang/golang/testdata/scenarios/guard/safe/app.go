package app

import (
	"database/sql"
	"net/http"
)

var columns = map[string]bool{"name": true, "price": true}

func handle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	column := r.FormValue("sort")
	if !columns[column] {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	db.Query("SELECT name FROM goods ORDER BY " + column)
}
