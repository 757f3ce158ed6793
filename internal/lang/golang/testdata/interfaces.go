package app

import (
	"database/sql"
	"net/http"
	"os"
)

type Note struct{ Title, Path string }

// More types have a method Find than a call by name alone would try.
type (
	kind1 struct{}
	kind2 struct{}
	kind3 struct{}
	kind4 struct{}
	kind5 struct{}
	kind6 struct{}
	kind7 struct{}
	kind8 struct{}
)

func (kind1) Find(id int) error { return nil }
func (kind2) Find(id int) error { return nil }
func (kind3) Find(id int) error { return nil }
func (kind4) Find(id int) error { return nil }
func (kind5) Find(id int) error { return nil }
func (kind6) Find(id int) error { return nil }
func (kind7) Find(id int) error { return nil }
func (kind8) Find(id int) error { return nil }

type NoteStore interface {
	Find(title string) error
	Load(title string) (*Note, error)
}

type sqlNotes struct{ db *sql.DB }

func (s *sqlNotes) Find(title string) error {
	_, err := os.ReadFile("/notes/" + title) // want: path-traversal
	return err
}

func (s *sqlNotes) Load(title string) (*Note, error) {
	var note Note
	err := s.db.QueryRow("SELECT path FROM notes WHERE title = ?", title).Scan(&note.Path)
	return &note, err
}

type noteService struct{ store NoteStore }

func (s *noteService) Load(title string) (*Note, error) { return s.store.Load(title) }

func (s *noteService) show(w http.ResponseWriter, r *http.Request) {
	s.store.Find(r.FormValue("title"))
	note, _ := s.Load(r.FormValue("title"))
	os.ReadFile(note.Path)
}
