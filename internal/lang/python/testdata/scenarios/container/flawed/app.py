import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    files = {"source": request.form["file"], "target": "out.png"}
    os.system("convert " + files["source"])  # want: command-injection
    return "started"
