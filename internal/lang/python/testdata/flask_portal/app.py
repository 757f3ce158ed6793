import base64
import hashlib
import os
import random
import re
import sqlite3
import string
import zipfile

import jwt
from flask import Blueprint, Flask, Response, abort, flash, jsonify, request, session
from flask_babel import gettext as _
from flask_cors import CORS
from werkzeug.utils import secure_filename

app = Flask(__name__)  # want: csrf-disabled
app.config["SESSION_COOKIE_SAMESITE"] = None
CORS(app, resources={"/api/*": {"origins": "*", "supports_credentials": True}})  # want: cors-credentials
sites = Blueprint("sites", __name__)
db = sqlite3.connect("portal.db")


@sites.before_request
def check_site():
    if not re.fullmatch(r"\w+", request.args["site"]):
        return "no such site", 404


@sites.route("/usage")
def usage():
    os.system("du " + request.args["site"])
    os.system("du " + request.args["folder"])  # want: command-injection


@app.route("/size")
def size():
    os.system("du " + request.args["site"])  # want: command-injection


@app.after_request
def share(response):
    response.headers["Access-Control-Allow-Origin"] = "*"  # want: cors-credentials
    response.headers["Access-Control-Allow-Credentials"] = "true"
    return response


@app.route("/register", methods=["POST"])
def register():
    form = request.form
    app.logger.info("form: %s", form)  # want: secret-logged
    print(f"headers: {request.headers}")  # want: secret-logged
    app.logger.info("name: %s, fields: %d", form["name"], len(form))
    encoded = base64.b64encode(form["password"].encode())
    db.execute("INSERT INTO users VALUES (?)", [encoded])  # want: plain-password
    user = load(session["id"])
    user.is_admin = form["admin"]  # want: mass-assignment


def hash_pw(pw):
    return hashlib.sha256(pw.encode()).hexdigest()  # want: fast-password-hash


@app.route("/leave")
def leave():
    return "", 302, {"Location": request.args["to"]}  # want: open-redirect, header-injection


@app.route("/photo", methods=["POST"])
def photo():
    upload = request.files["photo"]
    upload.save(os.path.join("static/photos", secure_filename(upload.filename)))  # want: upload-path
    upload.save(os.path.join("/srv/inbox", secure_filename(upload.filename)))


@app.route("/logo", methods=["POST"])
def logo():
    upload = request.files["logo"]
    if not upload.filename.endswith(".png"):
        abort(400)
    upload.save(os.path.join("static/logos", secure_filename(upload.filename)))


@app.route("/blog", methods=["POST"])
def blog():
    with open("templates/blog.html", "w") as page:
        page.write(request.form["body"])  # want: template-injection
    with open("drafts/blog.txt", "w") as draft:
        draft.write(request.form["body"])


@app.route("/stream")
def stream():
    name = request.args["name"]

    def parts():
        yield "<p>"
        yield name

    return Response(parts())  # want: xss


@app.route("/card")
def card():
    return string.Template("<p>$name</p>").substitute(name=request.args["name"])  # want: xss


@app.route("/status")
def status():
    if request.args.get("env"):
        return jsonify(os.environ.copy())  # want: error-exposure
    return str(app.config)  # want: error-exposure


@app.route("/claims")
def claims():
    token = request.args["token"]
    algorithm = jwt.get_unverified_header(token)["alg"]
    return jwt.decode(token, os.environ["KEY"], algorithms=[algorithm])  # want: jwt-verification-off


@app.route("/library", methods=["POST"])
def choose_library():
    try:
        if os.path.isdir(request.form["folder"]):
            app.config["LIBRARY"] = request.form["folder"]
    except OSError as e:
        flash(_("Cannot use this folder: %(why)s", why=e))


def unpack_update(archive):
    bundle = zipfile.ZipFile(archive)
    bundle.extractall("/tmp/update")
    return os.listdir("/tmp/update/" + bundle.namelist()[0])


def fill_with_samples(orm):
    orm.session.add(random.randint(1, 100))


app.run("0.0.0.0", 5000, True)  # want: debug-mode
