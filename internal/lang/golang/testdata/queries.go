package app

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"github.com/Masterminds/squirrel"
	"github.com/google/uuid"
	"github.com/lib/pq"
	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/mongo"
	"iter"
	"log"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"
)

var db *sql.DB

func columnAsKeyFlawed(w http.ResponseWriter, r *http.Request) {
	squirrel.Select("a").From("t").Where(squirrel.Eq{r.FormValue("q"): 1}).RunWith(db).Query() // want: sql-injection
}

func columnAsKeySafe(w http.ResponseWriter, r *http.Request) {
	squirrel.Select("a").From("t").Where(squirrel.Eq{"n": r.FormValue("q")}).RunWith(db).Query()
}

func longChainFlawed(w http.ResponseWriter, r *http.Request) {
	squirrel.Select("a").Distinct().From("t").InnerJoin("u ON u.id = t.u").OrderBy(r.FormValue("q")).ToSql() // want: sql-injection
}

func longChainSafe(w http.ResponseWriter, r *http.Request) {
	squirrel.Select("a").Distinct().From("t").InnerJoin("u ON u.id = t.u").OrderBy("a").ToSql()
}

func mapKeysFlawed(w http.ResponseWriter, r *http.Request) {
	var in map[string]string
	json.NewDecoder(r.Body).Decode(&in)
	for k := range maps.Keys(in) {
		db.Exec("UPDATE t SET "+k+" = $1", in[k]) // want: sql-injection
	}
}

func mapKeysSafe(w http.ResponseWriter, r *http.Request) {
	var in map[string]string
	json.NewDecoder(r.Body).Decode(&in)
	for k := range maps.Keys(in) {
		db.Exec("UPDATE t SET "+pq.QuoteIdentifier(k)+" = $1", in[k])
	}
}

func validatedIDFlawed(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("q")
	if err := uuid.Validate(id); err != nil {
		log.Print("bad")
	}
	db.Query("SELECT a FROM t WHERE id = '" + id + "'") // want: sql-injection
}

func validatedIDSafe(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("q")
	if err := uuid.Validate(id); err != nil {
		return
	}
	db.Query("SELECT a FROM t WHERE id = '" + id + "'")
}

func placeholderNumberFlawed(w http.ResponseWriter, r *http.Request) {
	var sets []string
	var args []any
	for n, v := range r.URL.Query()["v"] {
		sets = append(sets, fmt.Sprintf("c = $%v", v))
		args = append(args, v)
	}
	db.Exec("UPDATE t SET "+strings.Join(sets, ","), args...) // want: sql-injection
}

func placeholderNumberSafe(w http.ResponseWriter, r *http.Request) {
	var sets []string
	var args []any
	for n, v := range r.URL.Query()["v"] {
		sets = append(sets, fmt.Sprintf("c = $%v", n+1))
		args = append(args, v)
	}
	db.Exec("UPDATE t SET "+strings.Join(sets, ","), args...)
}

func scanErrorFlawed(w http.ResponseWriter, r *http.Request) {
	var n string
	if err := db.QueryRow("SELECT n FROM t").Scan(&n); err != nil {
		http.Error(w, err.Error(), 500) // want: error-exposure
	}
}

func scanErrorSafe(w http.ResponseWriter, r *http.Request) {
	var n string
	if err := db.QueryRow("SELECT n FROM t").Scan(&n); err != nil {
		http.Error(w, "failed", 500)
	}
}

var users *mongo.Collection

func orderedFilterFlawed(w http.ResponseWriter, r *http.Request) {
	users.Find(r.Context(), bson.D{{Key: "$where", Value: r.FormValue("q")}}) // want: nosql-injection
}

func orderedFilterSafe(w http.ResponseWriter, r *http.Request) {
	users.Find(r.Context(), bson.D{{Key: "name", Value: r.FormValue("q")}})
}

func decode[T any](r *http.Request) (T, error) {
	var v T
	err := json.NewDecoder(r.Body).Decode(&v)
	return v, err
}

type job struct {
	Host  string
	Count int
}

func decodedAsFlawed(w http.ResponseWriter, r *http.Request) {
	j, _ := decode[job](r)
	exec.Command("sh", "-c", fmt.Sprintf("ping %v", j.Host)).Run() // want: command-injection
}

func decodedAsSafe(w http.ResponseWriter, r *http.Request) {
	j, _ := decode[job](r)
	exec.Command("sh", "-c", fmt.Sprintf("ping %v", j.Count)).Run()
}

type tenantKey struct{}
type regionKey struct{}

func contextKeysFlawed(w http.ResponseWriter, r *http.Request) {
	ctx := context.WithValue(r.Context(), tenantKey{}, r.FormValue("q"))
	ctx = context.WithValue(ctx, regionKey{}, "eu")
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	v, _ := ctx.Value(tenantKey{}).(string)
	db.Query("SELECT a FROM t WHERE n = '" + v + "'") // want: sql-injection
}

func contextKeysSafe(w http.ResponseWriter, r *http.Request) {
	ctx := context.WithValue(r.Context(), tenantKey{}, r.FormValue("q"))
	ctx = context.WithValue(ctx, regionKey{}, "eu")
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	v, _ := ctx.Value(regionKey{}).(string)
	db.Query("SELECT a FROM t WHERE n = '" + v + "'")
}

type set struct{ names []string }

func (s *set) All() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for n, v := range s.names {
			if !yield(len(v), v) {
				return
			}
		}
	}
}

func yieldedPairFlawed(w http.ResponseWriter, r *http.Request) {
	s := &set{names: r.Form["n"]}
	for n, v := range s.All() {
		os.Remove(fmt.Sprint("/srv/", v)) // want: path-traversal
	}
}

func yieldedPairSafe(w http.ResponseWriter, r *http.Request) {
	s := &set{names: r.Form["n"]}
	for n, v := range s.All() {
		os.Remove(fmt.Sprint("/srv/", n))
	}
}
