import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    workers = 4
    name = "logo.png"
    if workers * 2 > 5:
        name = request.form["file"]
    os.system("convert " + name)  # want: command-injection
    return "started"
