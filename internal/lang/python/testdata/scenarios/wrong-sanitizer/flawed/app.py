import os
import html
import shlex

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    os.system("convert " + html.escape(request.form["file"]))  # want: command-injection
    return "started"
