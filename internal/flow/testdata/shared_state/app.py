import os

from flask import Flask, request

import state

app = Flask(__name__)


def wanted():
    return request.args.get("host")


def target():
    return wanted() or "localhost"


@app.post("/queue")
def enqueue():
    state.pending.append(request.form["job"])
    return "queued"


def drain():
    for job in state.pending:
        os.system("run " + job)  # want: command-injection
    os.system("echo " + state.labels["ok"])


def probe():
    os.system("ping " + target())  # want: command-injection
