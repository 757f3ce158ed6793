from flask import Flask, request

app = Flask(__name__)
cities = {}


@app.post("/city")
def move():
    cities[request.headers["Authorization"]] = request.form["city"]
    return ""
