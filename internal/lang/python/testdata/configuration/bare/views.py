from flask import request, session

from app import app

cities = {}


@app.post("/city")
def move():
    cities[session["user"]] = request.form["city"]
    return ""
