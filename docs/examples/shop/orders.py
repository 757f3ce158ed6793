import sqlite3

db = sqlite3.connect("shop.db")


def placed_by(customer):
    query = f"SELECT * FROM orders WHERE customer = '{customer}'"
    return db.execute(query).fetchall()
