import os
import sqlite3
import subprocess
from urllib.parse import urlparse

import requests
from flask import Blueprint, Flask, Response, g, jsonify, make_response, redirect, request, send_file, url_for
from flask.views import MethodView
from flask_restful import Resource
from flask_sqlalchemy import SQLAlchemy
from pymongo import MongoClient
from sqlalchemy import text
from werkzeug.utils import secure_filename

app = Flask(__name__)
shop = Blueprint("shop", __name__)
db = SQLAlchemy(app)
app.config["DEBUG"] = True  # want: debug-mode


class Review(db.Model):
    body = db.Column(db.Text)


def connection():
    if "connection" not in g:
        g.connection = sqlite3.connect("shop.db")
    return g.connection


@shop.route("/items/<int:number>/<colour>")
def item(number, colour):
    connection().execute(f"SELECT * FROM items WHERE id = {number}")
    connection().execute(f"SELECT * FROM items WHERE colour = '{colour}'")  # want: sql-injection
    return {"colour": colour}


@app.get("/hello/<name>")
def hello(name):
    if name == "teapot":
        return jsonify(name=name), 418
    if name.islower():
        return Response(name, mimetype="text/plain")
    return f"<p>{name}</p>", 200  # want: xss


@app.get("/reviews")
def reviews():
    term = request.args["q"]
    db.session.execute(db.select(Review).where(Review.body == term))
    db.session.execute(text("SELECT * FROM review WHERE body = :body"), {"body": term})
    db.session.execute(text("SELECT * FROM review WHERE body = '" + term + "'"))  # want: sql-injection
    db.engine.execute("DELETE FROM review WHERE body = '%s'" % term)  # want: sql-injection
    review = Review.query.filter_by(body=term).first()
    return make_response("<p>" + review.body + "</p>")  # want: xss


@app.post("/files")
def files():
    upload = request.files["file"]
    upload.save(os.path.join("uploads", secure_filename(upload.filename)))
    upload.save(os.path.join("uploads", upload.filename))  # want: upload-path
    send_file(os.path.join("uploads", os.path.basename(request.form["name"])))
    path = os.path.realpath(os.path.join("/srv/uploads", request.form["name"]))
    if path.startswith("/srv/uploads/"):
        return send_file(path)
    if os.path.commonpath([path, "/srv/public"]) == "/srv/public":
        return send_file(path)
    return send_file(path)  # want: path-traversal


@app.get("/onward")
def onward():
    target = request.args.get("next")
    if not target:
        return redirect(request.url)
    if urlparse(target).netloc == "example.com":
        requests.get(target)
        return redirect(url_for("hello", name=target))
    requests.Session().get(url=target)  # want: ssrf
    return redirect(target)  # want: open-redirect


@app.get("/tools")
def tools():
    host = request.args["host"]
    subprocess.run(["ping", host])
    subprocess.run(["sh", "-c", "ping " + host])  # want: command-injection
    subprocess.run(("ping " + str(request.args.get("count", type=int))), shell=True)
    if not any(mark in host for mark in ("..", "/")):
        open("hosts/" + host)
    users = MongoClient()["shop"]["users"]
    users.find_one({"name": host})
    users.find({"name": request.json["name"]})  # want: nosql-injection
    users.find({"$where": f"this.name == '{host}'"})  # want: nosql-injection
    return ""


@app.get("/failing")
def failing():
    try:
        connection().execute("VACUUM")
    except Exception as error:
        return jsonify(error=str(error)), 500  # want: error-exposure
    return ""


class Page(MethodView):
    def get(self, title):
        return "<h1>" + title + "</h1>"  # want: xss


class Job(Resource):
    def delete(self, name):
        os.system("cancel " + name)  # want: command-injection
        return name
