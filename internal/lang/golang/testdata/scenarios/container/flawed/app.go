package app

import "net/http"

func handle(w http.ResponseWriter, r *http.Request) {
	links := map[string]string{"home": "/", "back": r.FormValue("back")}
	http.Redirect(w, r, links["back"], http.StatusFound) // want: open-redirect
}
