package app

import "database/sql"

func remove(db *sql.DB, tag string) {
	db.Exec("DELETE FROM notes WHERE tag = ?", tag)
}
