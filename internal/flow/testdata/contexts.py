import html
import os
import shlex
import sqlite3
from urllib.parse import quote, unquote

import requests
from flask import Flask, request

app = Flask(__name__)
db = sqlite3.connect("app.db")


@app.post("/sql")
def quotes_doubled():
    name = request.form["n"].replace("'", "''")
    db.execute(f"SELECT * FROM t WHERE name = '{name}'")
    db.execute(f"SELECT * FROM t WHERE id = {name}")  # want: sql-injection
    query = "SELECT * FROM t WHERE 1 = 1"
    if request.form.get("old"):
        query += " AND age > 60"
    query += " AND name = '%s'" % name
    db.execute(query)


@app.post("/shell")
def quoted_twice():
    name = shlex.quote(request.form["n"])
    os.system(f"ls {name}")
    os.system(f"ls '{name}'")  # want: command-injection


@app.post("/url")
def fixed_host():
    requests.get("https://api.example.com/items/" + request.form["i"])
    requests.get("https://api.example.com" + request.form["i"])  # want: ssrf


@app.get("/text")
def in_text():
    return f"<p title=\"{html.escape(request.args['n'])}\">{html.escape(request.args['n'])}</p>"


@app.get("/bare")
def in_bare_attribute():
    return f"<p title={html.escape(request.args['n'])}>"  # want: xss


@app.get("/script")
def in_script():
    return f"<script>var n = {html.escape(request.args['n'])};</script>"  # want: xss


@app.get("/decoded")
def decoded_again():
    return "<p>" + unquote(quote(request.args["n"]))  # want: xss
