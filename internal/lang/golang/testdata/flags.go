package main

import (
	"database/sql"
	"flag"
)

var db *sql.DB

func main() {
	var name string
	flag.StringVar(&name, "name", "", "")
	flag.Parse()
	db.Query("SELECT a FROM t WHERE n = '" + name + "'") // want: sql-injection
}
