sql-injection:
  bad: |
    import sqlite3
    from flask import request

    def view():
        db = sqlite3.connect("shop.db")
        db.execute("SELECT * FROM items WHERE name = '%s'" % request.args["name"])
  good: |
    import sqlite3
    from flask import request

    def view():
        db = sqlite3.connect("shop.db")
        db.execute("SELECT * FROM items WHERE name = ?", [request.args["name"]])
nosql-injection:
  bad: |
    from pymongo import MongoClient
    from flask import request

    def view():
        MongoClient().shop.users.find_one({"name": request.json["name"]})
  good: |
    from pymongo import MongoClient
    from flask import request

    def view():
        MongoClient().shop.users.find_one({"name": str(request.json["name"])})
command-injection:
  bad: |
    import subprocess
    from flask import request

    def view():
        subprocess.run("host " + request.args["name"], shell=True)
  good: |
    import subprocess
    from flask import request

    def view():
        subprocess.run(["host", "--", request.args["name"]])
code-injection:
  bad: |
    from flask import request

    def view():
        return eval(request.args["numbers"])
  good: |
    import json
    from flask import request

    def view():
        return json.loads(request.args["numbers"])
template-injection:
  bad: |
    from flask import render_template_string, request

    def view():
        return render_template_string("Hello " + request.args["name"])
  good: |
    from flask import render_template_string, request

    def view():
        return render_template_string("Hello {{ name }}", name=request.args["name"])
ldap-injection:
  bad: |
    import ldap.filter
    from flask import request

    def view():
        name = request.args["name"]
        ldap.initialize("ldap://localhost").search_s("dc=shop", ldap.SCOPE_SUBTREE, f"(uid={name})")
  good: |
    import ldap.filter
    from flask import request

    def view():
        name = ldap.filter.escape_filter_chars(request.args["name"])
        ldap.initialize("ldap://localhost").search_s("dc=shop", ldap.SCOPE_SUBTREE, f"(uid={name})")
xpath-injection:
  bad: |
    from lxml import etree
    from flask import request

    def view():
        etree.parse("users.xml").xpath("//user[@name='%s']" % request.args["name"])
  good: |
    from lxml import etree
    from flask import request

    def view():
        etree.parse("users.xml").xpath("//user[@name=$name]", name=request.args["name"])
xss:
  bad: |
    from flask import make_response, request

    def view():
        return make_response("<p>Hello " + request.args["name"] + "</p>")
  good: |
    import html
    from flask import make_response, request

    def view():
        return make_response("<p>Hello " + html.escape(request.args["name"]) + "</p>")
header-injection:
  bad: |
    from http.server import BaseHTTPRequestHandler
    from urllib.parse import unquote

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_header("X-Page", unquote(self.path))
  good: |
    from http.server import BaseHTTPRequestHandler
    from urllib.parse import quote, unquote

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_header("X-Page", quote(unquote(self.path)))
regex-injection:
  bad: |
    import re
    from flask import request

    def view():
        re.compile(request.args["term"])
  good: |
    import re
    from flask import request

    def view():
        re.compile(re.escape(request.args["term"]))
format-string:
  bad: |
    from flask import current_app, request

    def view():
        return request.args["greeting"].format(app=current_app)
  good: |
    from flask import current_app, request

    def view():
        return "{} from {}".format(request.args["greeting"], current_app.name)
unsafe-deserialization:
  bad: |
    import pickle
    from flask import request

    def view():
        return pickle.loads(request.get_data())
  good: |
    import json
    from flask import request

    def view():
        return json.loads(request.get_data())
xxe:
  bad: |
    from lxml import etree
    from flask import request

    def view():
        etree.fromstring(request.get_data(), etree.XMLParser(resolve_entities=True))
  good: |
    from lxml import etree
    from flask import request

    def view():
        etree.fromstring(request.get_data(), etree.XMLParser(resolve_entities=False))
path-traversal:
  bad: |
    from flask import request, send_file

    def view():
        return send_file("reports/" + request.args["name"])
  good: |
    from flask import request, send_from_directory

    def view():
        return send_from_directory("reports", request.args["name"])
file-inclusion:
  bad: |
    import importlib
    from flask import request

    def view():
        importlib.import_module(request.args["format"])
  good: |
    import importlib
    from flask import request

    def view():
        importlib.import_module({"csv": "exports.table"}[request.args["format"]])
upload-path:
  bad: |
    from flask import request

    def view():
        photo = request.files["photo"]
        photo.save("static/" + photo.filename)
  good: |
    import uuid
    from flask import request

    def view():
        photo = request.files["photo"]
        photo.save(f"static/{uuid.uuid4()}.png")
archive-extraction:
  bad: |
    import tarfile
    from flask import request

    def view():
        tarfile.open(fileobj=request.files["theme"]).extractall("themes")
  good: |
    import tarfile
    from flask import request

    def view():
        tarfile.open(fileobj=request.files["theme"]).extractall("themes", filter="data")
ssrf:
  bad: |
    import requests
    from flask import request

    def view():
        requests.get(request.args["url"])
  good: |
    import requests
    from flask import request

    def view():
        requests.get("https://api.example.com/search", params={"q": request.args["q"]})
open-redirect:
  bad: |
    from flask import redirect, request

    def view():
        return redirect(request.args["next"])
  good: |
    from flask import redirect, request

    def view():
        return redirect("/orders/" + request.args["order"])
trust-boundary:
  bad: |
    from flask import request, session

    def view():
        session["plan"] = request.form["plan"]
  good: |
    from flask import request, session

    def view():
        session["plan"] = "pro" if request.form["plan"] == "pro" else "free"
mass-assignment:
  bad: |
    from flask import g, request

    def view():
        for field in request.json:
            setattr(g.user, field, request.json[field])
  good: |
    from flask import g, request

    def view():
        for field in ("name", "city"):
            setattr(g.user, field, request.json[field])
catastrophic-regex:
  bad: |
    import re
    from flask import request

    def view():
        re.match(r"^(\w+\s?)+$", request.args["title"])
  good: |
    import re
    from flask import request

    def view():
        re.match(r"^[\w\s]+$", request.args["title"])
weak-hash:
  bad: |
    import hashlib

    def signature(secret, message):
        return hashlib.md5(secret + message).hexdigest()
  good: |
    import hashlib

    def signature(secret, message):
        return hashlib.sha3_256(secret + message).hexdigest()
weak-cipher:
  bad: |
    from Crypto.Cipher import AES

    def cipher(key):
        return AES.new(key, AES.MODE_ECB)
  good: |
    from Crypto.Cipher import AES

    def cipher(key):
        return AES.new(key, AES.MODE_GCM)
weak-random:
  bad: |
    import random

    def new_token():
        return random.getrandbits(128)
  good: |
    import secrets

    def new_token():
        return secrets.randbits(128)
fast-password-hash:
  bad: |
    import hashlib
    from flask import request

    def view():
        return hashlib.sha256(request.form["password"].encode())
  good: |
    import bcrypt
    from flask import request

    def view():
        return bcrypt.hashpw(request.form["password"].encode(), bcrypt.gensalt())
plain-password:
  bad: |
    import sqlite3
    from flask import request

    def view():
        password = request.form["password"]
        sqlite3.connect("shop.db").execute("INSERT INTO users (password) VALUES (?)", [password])
  good: |
    import sqlite3
    from werkzeug.security import generate_password_hash
    from flask import request

    def view():
        password = generate_password_hash(request.form["password"])
        sqlite3.connect("shop.db").execute("INSERT INTO users (password) VALUES (?)", [password])
secret-logged:
  bad: |
    import logging
    from flask import request

    def view():
        logging.info("sign-in: %s", request.form["password"])
  good: |
    import logging
    from flask import request

    def view():
        logging.info("sign-in: %s", request.form["name"])
error-exposure:
  bad: |
    import traceback
    from flask import jsonify

    def failure():
        return jsonify(error=traceback.format_exc())
  good: |
    from flask import jsonify

    def failure():
        return jsonify(error="Something went wrong.")
insecure-cookie:
  bad: |
    def remember(response, token):
        response.set_cookie("token", token, httponly=True)
  good: |
    def remember(response, token):
        response.set_cookie("token", token, httponly=True, secure=True)
script-readable-cookie:
  bad: |
    def remember(response, token):
        response.set_cookie("token", token, secure=True)
  good: |
    def remember(response, token):
        response.set_cookie("token", token, secure=True, httponly=True)
debug-mode:
  bad: |
    from flask import Flask

    Flask(__name__).run(debug=True)
  good: |
    from flask import Flask

    Flask(__name__).run()
csrf-disabled:
  bad: |
    from django.views.decorators.csrf import csrf_exempt

    @csrf_exempt
    def close_account(request):
        request.user.delete()
  good: |
    from django.views.decorators.csrf import csrf_protect

    @csrf_protect
    def close_account(request):
        request.user.delete()
cors-credentials:
  bad: |
    from flask import Flask
    from flask_cors import CORS

    CORS(Flask(__name__), supports_credentials=True)
  good: |
    from flask import Flask
    from flask_cors import CORS

    CORS(Flask(__name__), supports_credentials=True, origins=["https://app.example.com"])
tls-verification-off:
  bad: |
    import requests

    requests.get("https://api.example.com", verify=False)
  good: |
    import requests

    requests.get("https://api.example.com")
jwt-verification-off:
  bad: |
    import jwt

    def claims(token, key):
        return jwt.decode(token, options={"verify_signature": False})
  good: |
    import jwt

    def claims(token, key):
        return jwt.decode(token, key, algorithms=["HS256"])
autoescape-off:
  bad: |
    import jinja2

    pages = jinja2.Environment(autoescape=False)
  good: |
    import jinja2

    pages = jinja2.Environment(autoescape=True)
