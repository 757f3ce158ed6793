import os

from flask import Flask, request

app = Flask(__name__)


class Job:
    def __init__(self, source, target):
        self.source = source
        self.target = target


@app.post("/jobs")
def start():
    job = Job(request.form["file"], "out.png")
    os.system("convert " + job.source)  # want: command-injection
    return "started"
