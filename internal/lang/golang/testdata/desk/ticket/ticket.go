package ticket

import (
	"context"
	"errors"
	"fmt"
	"strings"

	sq "github.com/Masterminds/squirrel"
	"github.com/jackc/pgx/v5"
)

type Status string

func (s Status) Valid() bool {
	switch s {
	case "open", "closed":
		return true
	}
	return false
}

type Query struct {
	Status Status
	Sort   string
	Text   *string
	IDs    []int64
	Page   *int
}

var ErrSort = errors.New("bad sort")

func (q *Query) Validate() error {
	for _, allowed := range []string{"id", "title"} {
		if q.Sort == allowed {
			return nil
		}
	}
	return ErrSort
}

type DBTX interface {
	Query(context.Context, string, ...interface{}) (pgx.Rows, error)
}

type Repo struct{ db DBTX }

type Option func(*strings.Builder)

func WithText(text string) Option {
	return func(b *strings.Builder) { fmt.Fprintf(b, " AND body ILIKE '%%%s%%'", text) }
}

func (r *Repo) List(ctx context.Context, options ...Option) error {
	var b strings.Builder
	b.WriteString("SELECT id FROM tickets WHERE true")
	for _, apply := range options {
		apply(&b)
	}
	_, err := r.db.Query(ctx, b.String()) // want: sql-injection
	return err
}

func (r *Repo) Sorted(ctx context.Context, q Query) error {
	if err := q.Validate(); err != nil {
		return fmt.Errorf("list: %w", err)
	}
	if !q.Status.Valid() {
		return errors.New("bad status")
	}
	r.db.Query(ctx, fmt.Sprintf("SELECT id FROM tickets WHERE status = '%s' ORDER BY %s", q.Status, q.Sort))
	r.db.Query(ctx, fmt.Sprintf("SELECT id FROM tickets WHERE id IN (%s)", strings.Trim(fmt.Sprint(q.IDs), "[]")))
	r.db.Query(ctx, fmt.Sprintf("SELECT id FROM tickets OFFSET %v", *q.Page))
	r.db.Query(ctx, "SELECT id FROM tickets WHERE body = '"+*q.Text+"'") // want: sql-injection
	text, args, _ := sq.Select("id").From("tickets").Where(sq.Eq{"body": *q.Text}).ToSql()
	r.db.Query(ctx, text, args...)
	return nil
}
