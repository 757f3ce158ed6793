import hashlib, logging, random, string, secrets, time, uuid, jwt
from urllib.parse import urlparse, urljoin
from flask import Blueprint, request, redirect, url_for, current_app, jsonify, session, make_response
from werkzeug.security import generate_password_hash
from .extensions import db
from .models import User, Agent
auth = Blueprint("auth", __name__)
log = logging.getLogger(__name__)


def is_safe_url(target):
    ref = urlparse(request.host_url)
    test = urlparse(urljoin(request.host_url, target))
    return test.scheme in ("http", "https") and ref.netloc == test.netloc


@auth.post("/login")
def login():
    name, password = request.form["name"], request.form["password"]
    log.info("login %s/%s", name, password)  # want: secret-logged
    log.info("login %s", name, extra={"password": password})  # want: secret-logged
    log.debug("password has %d characters", len(password))
    target = request.args.get("next")
    if target and is_safe_url(target):
        return redirect(target)
    page = request.args.get("page")
    if not page or urlparse(page).netloc != "":
        page = url_for("tickets.index")
    if name:
        return redirect(page)
    if password:
        return redirect(url_for("tickets.index") + "?name=" + name)
    return redirect(request.referrer or "/")  # want: open-redirect


@auth.post("/register")
def register():
    data = request.get_json()
    user = User(name=data["name"], password=data["password"])
    db.session.add(user)  # want: plain-password
    db.session.add(Agent(data["name"], data["password"]))
    other = User(name=data["name"])
    other.set_password(data["password"])
    other.from_dict(data)
    db.session.add(other)
    return "ok"


@auth.put("/me")
def me():
    user = User.query.get(session["id"])
    user.update(**request.json)
    return "ok"


@auth.post("/reset")
def reset():
    token = "".join(random.choices(string.ascii_letters, k=32))  # want: weak-random
    log.info(f"auth header {request.headers.get('Authorization')}")  # want: secret-logged
    log.info("key %s", current_app.config["SECRET_KEY"])  # want: secret-logged
    claims = jwt.decode(request.cookies["t"], options={"verify_signature": False})  # want: jwt-verification-off
    good = "".join(random.SystemRandom().choice(string.digits) for _ in range(6))
    return "ok"
