package store

import (
	"context"
	"fmt"
)

func (g *Goods) ByName(ctx context.Context, name string) error {
	_, err := g.db.QueryContext(ctx, "SELECT * FROM goods WHERE name = '"+name+"'") // want: sql-injection
	return err
}

func (g *Goods) ByID(ctx context.Context, id any) error {
	_, err := g.db.QueryContext(ctx, fmt.Sprintf("SELECT * FROM goods WHERE id = %v", id))
	return err
}

func Sorted(by Column) {
	DB.Query("SELECT * FROM goods ORDER BY " + string(by)) // want: sql-injection
}
