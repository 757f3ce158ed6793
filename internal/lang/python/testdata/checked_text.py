import enum
import os
import re

from flask import Flask, abort, request

app = Flask(__name__)
COLUMNS = {"title", "year"}


class Tool(enum.Enum):
    DISK = "df"
    LOAD = "uptime"


@app.get("/replaced")
def replaced_in_a_loop():
    full = partial = request.args["text"]
    for old, new in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")):
        full = full.replace(old, new)
    for old, new in (("&", "&amp;"), (">", "&gt;")):
        partial = partial.replace(old, new)
    if request.args.get("full"):
        return "<p>" + full
    return "<p>" + partial  # want: xss


@app.get("/each")
def each_character():
    host = request.args["host"]
    if all(c.isalnum() or c in ".-" for c in host):
        os.system("ping " + host)
    if any(c.isalnum() for c in host):
        os.system("ping " + host)  # want: command-injection


@app.get("/pieces")
def each_piece():
    names = request.args["columns"].split(",")
    os.system("report " + " ".join(names))  # want: command-injection
    for name in names:
        if name not in COLUMNS:
            abort(400)
    os.system("report " + " ".join(names))


@app.post("/keys")
def keys_say_nothing_of_values():
    filters = request.json["filters"]
    for key in filters:
        if key not in COLUMNS:
            abort(400)
    os.system("report " + filters["title"])  # want: command-injection


@app.get("/rest")
def tested_without_some_characters():
    unit = request.args["unit"]
    if unit.replace("-", "").replace("_", "").isalnum():
        os.system("status " + unit)
    if unit.replace(";", "").isalnum():
        os.system("status " + unit)  # want: command-injection


@app.get("/same")
def equal_to_its_cleaned_form():
    name = request.args["name"]
    if os.path.basename(name) == name:
        os.remove("/srv/" + name)
    if name.title() == name:
        os.remove("/srv/" + name)  # want: path-traversal


@app.get("/groups")
def groups_of_a_match():
    os.system("deploy " + re.match(r"([a-z]+)-v\d+", request.args["tag"]).group(1))
    os.system("deploy " + re.match(r"(.+)-v\d+", request.args["tag"]).group(1))  # want: command-injection


@app.get("/member")
def member_of_an_enumeration():
    os.system(Tool(request.args["tool"]).value)
