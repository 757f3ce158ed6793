import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    name = request.form["file"]

    def convert():
        os.system("convert " + name)  # want: command-injection

    convert()
    return "started"
