import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    launch = os.system
    form = request.form
    launch("convert " + form["file"])  # want: command-injection
    return "started"
