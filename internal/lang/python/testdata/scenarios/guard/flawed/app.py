import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    name = request.form["file"]
    if not name:
        return "unknown file", 400
    os.system("convert " + name)  # want: command-injection
    return "started"
