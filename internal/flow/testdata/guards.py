import os
import re
import sqlite3
from urllib.parse import urlparse

from flask import Flask, abort, redirect, request

app = Flask(__name__)
db = sqlite3.connect("app.db")
SORTS = {"new": "created", "top": "score"}
ROOT = "/srv/files"


def is_word(text):
    if not text:
        return False
    return re.fullmatch(r"[a-z_]+", text) is not None


def is_short(text):
    return len(text) < 20


def require_word(text):
    if not is_word(text):
        raise ValueError("not a word")


def is_local(target):
    parts = urlparse(target)
    return not parts.netloc and not parts.scheme


@app.post("/a")
def own_validator():
    column = request.form["c"]
    if is_word(column):
        db.execute("SELECT * FROM t ORDER BY " + column)
    if is_short(column):
        db.execute("SELECT * FROM t ORDER BY " + column)  # want: sql-injection


@app.post("/b")
def throwing_validator():
    column = request.form["c"]
    require_word(column)
    db.execute("SELECT * FROM t ORDER BY " + column)


@app.post("/c")
def swallowed_error():
    column = request.form["c"]
    try:
        require_word(column)
    except ValueError:
        pass
    db.execute("SELECT * FROM t ORDER BY " + column)  # want: sql-injection


@app.post("/d")
def built_before_the_check():
    command = "ping " + request.form["h"]
    if not request.form["h"].isalnum():
        abort(400)
    os.system(command)


@app.post("/e")
def other_value_checked():
    if not request.form["h"].isalnum():
        abort(400)
    os.system("ping " + request.form["g"])  # want: command-injection


@app.post("/f")
def unanchored_pattern():
    host = request.form["h"]
    if re.match(r"[a-z]+", host):
        os.system("ping " + host)  # want: command-injection
    if re.match(r"[a-z.]+$", host):
        os.system("ping " + host)


@app.post("/g")
def default_when_invalid():
    order = request.form["o"]
    if order not in ("asc", "desc"):
        order = "asc"
    db.execute(f"SELECT * FROM t ORDER BY {SORTS.get(request.form['s'], 'id')} {order}")


@app.post("/h")
def either_check():
    host = request.form["h"]
    if host.isalnum() or host.startswith("db"):
        os.system("ping " + host)  # want: command-injection


@app.post("/i")
def denied_in_a_loop():
    host = request.form["h"]
    for mark in (";", "&", "|", "$", "`", "\n"):
        if mark in host:
            abort(400)
    os.system("ping " + host)


@app.post("/j")
def canonical_path():
    path = os.path.realpath(os.path.join(ROOT, request.form["f"]))
    if path.startswith(ROOT + "/"):
        os.remove(path)
    raw = os.path.join(ROOT, request.form["g"])
    if raw.startswith(ROOT):
        os.remove(raw)  # want: path-traversal


@app.post("/k")
def local_target():
    target = request.form["next"]
    if is_local(target):
        return redirect(target)
    if target.startswith("/"):
        return redirect(target)  # want: open-redirect
    return redirect("/search?q=" + target)


@app.post("/l")
def check_only_logs():
    host = request.form["h"]
    if not host.isalnum():
        print("odd host")
    os.system("ping " + host)  # want: command-injection


@app.post("/m")
def each_character():
    host, port = request.form["h"], request.form["p"]
    for char in host:
        if not char.isalnum():
            abort(400)
    for char in port:
        if not char.isdigit():
            break
    os.system("ping " + host)
    os.system("nc db " + port)  # want: command-injection


def first_character_before_a_loop(attempts):
    host = request.args["host"]
    if not host[0].isalnum():
        return
    for attempt in attempts:
        print(attempt)
    os.system("ping " + host)  # want: command-injection


def line_break_separates_commands():
    os.system("ping " + re.sub(r"[;&|$`]", "", request.args["host"]))  # want: command-injection
    os.system("ping " + re.sub(r"[;&|$`\n]", "", request.args["host"]))
