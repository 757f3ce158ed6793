package main

import (
	"html/template"
	"net/http"
)

type card struct{ Label string }

func show(w http.ResponseWriter, r *http.Request) {
	page := template.Must(template.ParseFiles("card.gohtml"))
	page.Execute(w, &card{Label: r.FormValue("label")})
}
