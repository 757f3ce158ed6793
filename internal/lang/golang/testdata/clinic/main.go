package main

import (
	"database/sql"
	"fmt"
	"log"
	"net/http"

	"clinic/controllers"
	"clinic/util"
	_ "github.com/go-sql-driver/mysql"
	"github.com/julienschmidt/httprouter"
)

func main() {
	dsn := fmt.Sprintf("%s:%s@tcp(%s)/%s", "root", "Cl1nicR00t!", "127.0.0.1:3306", "clinic") // want: hardcoded-secret
	db, err := sql.Open("mysql", dsn)
	if err != nil {
		log.Fatal(err)
	}
	util.DB = db
	r := httprouter.New()
	p := controllers.Patient{}
	r.GET("/login", p.LoginPage)
	r.POST("/login", p.Login)
	r.POST("/register", p.Register)
	r.GET("/patients", util.Log(util.RequireLogin(p.List)))
	r.GET("/patients/:id", util.Log(util.RequireLogin(p.Show)))
	r.POST("/patients/:id/note", util.Log(util.RequireLogin(p.Note)))
	r.POST("/patients/:id/edit", util.Log(util.RequireLogin(p.Edit)))
	r.POST("/patients/:id/delete", util.Log(p.Delete)) // want: missing-authentication
	r.PanicHandler = func(w http.ResponseWriter, r *http.Request, e interface{}) {
		fmt.Fprintf(w, "panic: %v", e) // want: error-exposure
	}
	http.ListenAndServe(":8080", r)
}
