package store

import "database/sql"

var DB *sql.DB

type Column string

type Goods struct{ db *sql.DB }

func NewGoods(db *sql.DB) *Goods { return &Goods{db} }
