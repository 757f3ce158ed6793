package app

import (
	"database/sql"
	"net/http"
)

func secondError(w http.ResponseWriter, db *sql.DB) {
	if _, err := db.Exec("DELETE FROM drafts"); err != nil {
		return
	}
	if _, err := db.Query("SELECT title FROM posts"); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError) // want: error-exposure
	}
}
