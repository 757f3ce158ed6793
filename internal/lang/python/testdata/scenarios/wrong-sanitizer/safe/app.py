import os
import html
import shlex

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    os.system("convert " + shlex.quote(request.form["file"]))
    return "started"
