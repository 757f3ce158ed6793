import sqlite3

from flask import Flask, jsonify, request

app = Flask(__name__)
ORDERINGS = {"price": "price ASC", "newest": "added DESC"}


@app.get("/products")
def products():
    ids = request.args.getlist("id")
    slots = ", ".join("?" for _ in ids)
    ordering = ORDERINGS.get(request.args.get("sort"), "name ASC")
    limit = request.args.get("limit", 20, type=int)
    with sqlite3.connect("catalogue.db") as database:
        rows = database.execute(f"SELECT name FROM products WHERE id IN ({slots}) ORDER BY {ordering} LIMIT {limit}", ids)
        return jsonify(rows.fetchall())
