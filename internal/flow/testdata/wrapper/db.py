import sqlite3


def run(statement):
    return sqlite3.connect("app.db").execute(statement).fetchall()
