import hashlib
import ipaddress
import json
import logging
import os
import shlex
import subprocess
import threading
import zipfile
from pathlib import Path
from urllib.parse import urljoin, urlparse

import jinja2
import requests
from flask import Flask, abort, g, make_response, redirect, render_template_string, request, session
from flask_pymongo import PyMongo
from flask_sqlalchemy import SQLAlchemy
from flask_wtf import CSRFProtect

app = Flask(__name__)
CSRFProtect(app)
db = SQLAlchemy(app)
mongo = PyMongo(app)
app.config.update(dict(SESSION_COOKIE_HTTPONLY=False))  # want: script-readable-cookie


class Member(db.Model):
    name = db.Column(db.Text)


@app.before_request
def pick_tenant():
    g.tenant = request.headers.get("X-Tenant")


@app.post("/members")
def members():
    Member(**request.json)  # want: mass-assignment
    db.session.add(Member(password=request.form["password"]))  # want: plain-password
    Member.query.filter("name = '%s'" % request.form["name"])  # want: sql-injection
    Member.query.filter(Member.name.like("%" + request.form["name"] + "%"))
    logging.info(f"joined with {request.json.get('password')}")  # want: secret-logged
    hashlib.sha256(request.form["password"].encode())  # want: fast-password-hash
    mongo.db.members.find(json.loads(request.args["filter"]))  # want: nosql-injection
    mongo.db.members.find({"name": {"$regex": request.args["name"]}})  # want: regex-injection
    return request.get_json()


@app.post("/sign-in")
def sign_in():
    if Member.query.filter_by(name=request.form["name"]).one().check_password(request.form["password"]):
        session["name"] = request.form["name"]
    return ""


def _report(host):
    subprocess.getoutput("traceroute " + host)  # want: command-injection


@app.get("/commands")
def commands():
    os.system("switch " + g.tenant)  # want: command-injection
    subprocess.run(shlex.split("ping " + request.args["host"]))
    subprocess.run(shlex.split(request.args["line"]))  # want: command-injection
    threading.Thread(target=_report, args=(request.args["host"],)).start()
    getattr(os, request.args["function"])  # want: unsafe-reflection
    options = dict(pair.split("=", 1) for pair in request.args.getlist("option"))
    os.system(options["command"])  # want: command-injection
    address = request.args["address"]
    try:
        ipaddress.ip_address(address)
    except ValueError as error:
        return {"error": str(error)}, 400
    os.system("ping " + address)
    return ""


def _is_local(target):
    return urlparse(urljoin(request.host_url, target)).netloc == urlparse(request.host_url).netloc


@app.get("/addresses")
def addresses():
    eval(requests.get(request.args["url"]).text)  # want: ssrf, code-injection
    eval(requests.get("https://api.example.com/rules/" + request.args["rule"]).text)
    target = request.args["next"]
    return redirect(target if _is_local(target) else "/")


@app.post("/archives")
def archives():
    folder = Path("/srv/themes")
    with zipfile.ZipFile(request.files["theme"]) as archive:
        for name in archive.namelist():
            (folder / name).write_bytes(b"")  # want: path-traversal
            resolved = (folder / name).resolve()
            if folder not in resolved.parents:
                abort(400)
            resolved.write_bytes(b"")
    return ""


@app.get("/cards/<style>")
def cards(style):
    name = request.args["name"]
    if style == "escaped":
        return jinja2.Template("<p>{{ name }}</p>", autoescape=True).render(name=name)
    if style == "flask":
        return render_template_string("<p>{{ name }}</p>", name=name)
    if style == "marked":
        return render_template_string("<p>{{ name|safe }}</p>", name=name)  # want: xss
    return jinja2.Template("<p>{{ name }}</p>").render(name=name)  # want: xss


@app.get("/export")
def export():
    response = make_response("name\n" + request.args["name"])
    response.headers["Content-Type"] = "text/csv"
    response.set_cookie("session", "", expires=0)
    return response


@app.get("/about")
def about():
    return f"<p>{request.path}</p>"


@app.errorhandler(404)
def missing(error):
    return f"<p>{request.path}</p>", 404  # want: xss
