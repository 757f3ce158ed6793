package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/crypto/bcrypt"
)

type Post struct {
	ID     int
	Title  string
	Body   string
	Author sql.NullString
}

type Filter struct {
	Term, Sort string
	Tags       []string
	Limit      int
}

type Store interface {
	Search(ctx context.Context, f Filter) ([]Post, error)
	SearchBound(ctx context.Context, f Filter) ([]Post, error)
	Get(ctx context.Context, id string) (*Post, error)
	Update(ctx context.Context, id int, fields map[string]any) error
	AddUser(name, password string) error
}

type pg struct{ *sql.DB }

func New(db *sql.DB) Store { return &pg{db} }

func (s *pg) Search(ctx context.Context, f Filter) ([]Post, error) {
	var conds []string
	for _, tag := range f.Tags {
		conds = append(conds, fmt.Sprintf("tag = '%s'", tag))
	}
	rows, err := s.QueryContext(ctx, "SELECT id, title, body FROM posts WHERE "+strings.Join(conds, " OR ")) // want: sql-injection
	if err != nil {
		return nil, fmt.Errorf("search: %w", err)
	}
	defer rows.Close()
	var posts []Post
	for rows.Next() {
		var p Post
		if err := rows.Scan(&p.ID, &p.Title, &p.Body); err != nil {
			return nil, err
		}
		posts = append(posts, p)
	}
	return posts, rows.Err()
}

var sortable = map[string]struct{}{"id": {}, "title": {}}

func (s *pg) SearchBound(ctx context.Context, f Filter) ([]Post, error) {
	query, args := "SELECT id FROM posts WHERE true", []any{}
	for i, tag := range f.Tags {
		args = append(args, tag)
		query += " AND tag = $" + strconv.Itoa(i+1)
	}
	query += fmt.Sprintf(" AND title = $%d AND x IN (?%s)", len(args)+1, strings.Repeat(",?", len(f.Tags)-1))
	if _, ok := sortable[f.Sort]; !ok {
		f.Sort = "id"
	}
	_, err := s.QueryContext(ctx, fmt.Sprintf("%s ORDER BY %s LIMIT %v", query, f.Sort, f.Limit), args...)
	return nil, err
}

func (s *pg) Get(ctx context.Context, id string) (*Post, error) {
	p := new(Post)
	err := s.QueryRowContext(ctx, "SELECT id, title, body FROM posts WHERE id = $1", id).Scan(&p.ID, &p.Title, &p.Body)
	return p, err
}

func (s *pg) Update(ctx context.Context, id int, fields map[string]any) error {
	var sets []string
	var args []any
	for column, value := range fields {
		sets, args = append(sets, column+" = ?"), append(args, value)
	}
	_, err := s.ExecContext(ctx, "UPDATE posts SET "+strings.Join(sets, ", "), args...) // want: sql-injection
	return err
}

func (s *pg) AddUser(name, password string) error {
	s.Exec(`INSERT INTO users (name, password) VALUES ($1, $2)`, name, password)                                            // want: plain-password
	s.Exec(`INSERT INTO users VALUES ($1, $2)`, name, password)                                                             // want: plain-password
	s.Exec(`INSERT INTO users (name, password) VALUES ($1, $2)`, name, base64.StdEncoding.EncodeToString([]byte(password))) // want: plain-password
	sum := sha256.Sum256([]byte(name + password))                                                                           // want: fast-password-hash
	s.Exec(`INSERT INTO users (name, password) VALUES ($1, $2)`, name, hex.EncodeToString(sum[:]))
	hash, _ := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	_, err := s.Exec(`INSERT INTO users (name, password) VALUES ($1, $2)`, name, string(hash))
	return err
}
