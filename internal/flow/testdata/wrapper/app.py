from flask import Flask, jsonify, request

from db import run

app = Flask(__name__)


@app.get("/users")
def users():
    return jsonify(run(f"SELECT * FROM users WHERE name = '{request.args['n']}'"))  # want: sql-injection


@app.get("/orders")
def orders():
    return jsonify(run("SELECT * FROM orders WHERE id = " + request.args["id"]))  # want: sql-injection


@app.get("/count")
def count():
    return jsonify(run("SELECT count(*) FROM orders"))
