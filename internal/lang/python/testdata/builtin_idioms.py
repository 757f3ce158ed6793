import hashlib
import io
import os
import pickle
import subprocess
from collections import namedtuple

from Crypto.Cipher import AES
from flask import Flask, abort, request

from .accounts import current_account

app = Flask(__name__)
COLUMNS = {"title", "year"}
Job = namedtuple("Job", "label command")


@app.get("/sets")
def sets():
    columns = request.args.getlist("column")
    if set(columns).issubset(COLUMNS):
        os.system("report " + " ".join(columns))
    if not set(columns) - COLUMNS:
        os.system("report " + " ".join(columns))
    os.system("report " + " ".join(map(str.strip, columns)))  # want: command-injection


@app.get("/jobs")
def jobs():
    name, count = request.args["name"], 3
    job = Job(name, "uptime")
    os.system(job.command)
    os.system(job.label)  # want: command-injection
    os.system("head -%(count)s" % locals())
    os.system("head %(name)s" % locals())  # want: command-injection
    subprocess.run(f"ping -c 1 {name}".split())
    subprocess.run(f"sh -c {name}".split())  # want: command-injection
    os.remove("/srv/" + name.rsplit("/", 1)[-1])
    os.remove("/srv/" + name.rsplit("/", 1)[0])  # want: path-traversal


@app.post("/account")
def account():
    current_account().__dict__.update(name=request.json["name"])
    current_account().__dict__.update(request.json)  # want: mass-assignment


class PlainDataOnly(pickle.Unpickler):
    def find_class(self, module, name):
        abort(400)


@app.post("/state")
def state():
    PlainDataOnly(io.BytesIO(request.data)).load()
    pickle.load(file=io.BytesIO(request.data))  # want: unsafe-deserialization


def seal(key):
    AES.new(key, AES.MODE_CBC, os.urandom(16))
    AES.new(key, AES.MODE_CBC, b"\0" * 16)  # want: weak-cipher


def hash_password(password):
    return hashlib.sha256(password.encode()).hexdigest()  # want: fast-password-hash


def hash_upload(content):
    return hashlib.sha256(content).hexdigest()
