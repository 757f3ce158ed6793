import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    name = request.form["file"]
    if name not in ("logo.png", "icon.png"):
        return "unknown file", 400
    os.system("convert " + name)
    return "started"
