import os, re, string, subprocess, zipfile, tarfile, pickle, base64, io, csv, traceback, yaml, shutil, tempfile
from pathlib import Path
from urllib.parse import urlparse, urljoin
import markdown, bleach, requests
from flask import Blueprint, request, jsonify, render_template, Response, send_file, abort, current_app, redirect, make_response, g, session, url_for, render_template_string
from markupsafe import Markup, escape
from sqlalchemy import text, desc
from werkzeug.utils import secure_filename
from . import tasks
from .extensions import db, cache, celery
from .guards import *
from .models import Ticket, User

bp = Blueprint("tickets", __name__)
SORTS = {"new": "created DESC", "old": "created"}


@bp.get("/tickets")
def index():
    order = request.args.get("order", "id")
    Ticket.query.order_by(text(order)).all()  # want: sql-injection
    Ticket.query.order_by(getattr(Ticket, order)).all()
    db.session.execute(text("SELECT * FROM t ORDER BY " + SORTS.get(order, "id")))
    where, params = [], {}
    for key in ("status", "owner"):
        if request.args.get(key):
            where.append(f"{key} = :{key}")
            params[key] = request.args[key]
    db.session.execute(text("SELECT * FROM t WHERE " + " AND ".join(where)), params)
    limit = min(request.args.get("limit", 20, type=int), 100)
    direction = "ASC" if request.args.get("dir") == "asc" else "DESC"
    db.session.execute(text(f"SELECT * FROM t ORDER BY id {direction} LIMIT {limit}"))
    ids = request.args.getlist("id")
    marks = ",".join("?" * len(ids))
    db.engine.execute(f"SELECT * FROM t WHERE id IN ({marks})", ids)
    marks = ",".join(["%s" for _ in ids])
    db.engine.execute(f"SELECT * FROM t WHERE id IN ({marks})", ids)
    db.engine.execute("SELECT * FROM t WHERE id IN (%s)" % ",".join(map(str, map(int, ids))))
    db.engine.execute("SELECT * FROM t WHERE id IN (%s)" % ",".join(request.args.getlist("n")))  # want: sql-injection
    return jsonify(User.search(request.args["q"]))


@bp.get("/tickets/<int:id>")
def show(id):
    t = Ticket.query.get_or_404(id)
    a = Markup(markdown.markdown(t.body))  # want: xss
    b = Markup(bleach.clean(markdown.markdown(t.body)))
    c = Markup("<b>{}</b>").format(t.title)
    d = Markup("<b>%s</b>") % t.title
    e = Markup(f"<i>{t.priority}</i>")
    f = Markup("<br>").join(t.body.split("\n"))
    return "<h1>" + escape(t.title) + "</h1>"


@bp.get("/tickets/<int:id>/raw")
def raw(id):
    t = db.session.get(Ticket, id)
    return f"<h1>{t.title}</h1>"  # want: xss


@bp.get("/ping/<host>")
@valid_host
def ping(host):
    return jsonify(os.popen("ping -c1 " + host).read())


@bp.get("/ping2/<host>")
@valid_kw
def ping2(host):
    return jsonify(os.popen("ping -c1 " + host).read())


@bp.get("/ping3")
@valid_arg
def ping3():
    return jsonify(os.popen("ping -c1 " + request.args.get("host")).read())


@bp.post("/ping4")
@with_body
def ping4(body):
    return jsonify(os.popen("ping -c1 " + body["host"]).read())  # want: command-injection


@bp.get("/mine")
@with_user
def mine(current_user):
    db.session.execute(text(f"SELECT * FROM t WHERE owner = {current_user.id}"))
    return send_file(current_user.export_path)


@bp.get("/trace")
def trace():
    host = request.args["host"]
    if any(c not in OK for c in host):
        abort(400)
    os.system("traceroute " + host)
    other = request.args["other"]
    if not all(c in string.printable for c in other):
        abort(400)
    os.system("traceroute " + other)  # want: command-injection
    third = request.args["third"]
    if not all(c in string.hexdigits for c in third):
        abort(400)
    os.system("git show " + third)
    fourth = "".join(c for c in request.args["f"] if c.isalnum() or c in "-_")
    os.system("git show " + fourth)
    fifth = request.args["five"]
    if any(bad in fifth for bad in [";", "&&"]):
        abort(400)
    os.system("dig " + fifth)  # want: command-injection
    url = request.args["url"]
    if any(x in url for x in ["example.org", "example.com"]):
        requests.get(url)  # want: ssrf
    url2 = request.args["url2"]
    if any(url2.startswith(p) for p in ["https://example.org/", "https://example.com/"]):
        requests.get(url2)
    cmd = request.args["cmd"]
    if any(x in ("ls", "id") for x in cmd.split()):
        os.system(cmd)  # want: command-injection
    cmd2 = request.args["cmd2"]
    if cmd2.split()[0] in ("ls", "id"):
        os.system(cmd2)  # want: command-injection
    return "ok"


@bp.get("/action")
def action():
    globals()[request.args["do"]]()  # want: unsafe-reflection
    getattr(tasks, request.args["do"])()  # want: unsafe-reflection
    globals().get(request.args["do"])()  # want: unsafe-reflection
    {"a": show, "b": raw}[request.args["do"]](1)
    return "ok"


@bp.get("/attachment")
def attachment():
    base = current_app.config["UPLOADS"]
    path = os.path.join(base, request.args["name"])
    if not inside(base, path):
        abort(404)
    return send_file(path)


@bp.get("/attachment2")
def attachment2():
    path = os.path.join("/srv/files", request.args["name"])
    if os.path.commonpath(["/srv/files", path]) != "/srv/files":
        abort(404)
    return send_file(path)  # want: path-traversal


@bp.get("/attachment3")
def attachment3():
    path = Path(current_app.config["UPLOADS"]) / request.args["name"].replace("../", "")
    return send_file(path)  # want: path-traversal


@bp.post("/import")
def import_zip():
    upload = request.files["archive"]
    with zipfile.ZipFile(upload) as z:
        for member in z.infolist():
            with open(os.path.join("/srv/in", member.filename), "wb") as out:  # want: path-traversal
                shutil.copyfileobj(z.open(member), out)
    with tarfile.open(fileobj=upload.stream) as t:
        for m in t:
            Path("/srv/in", m.name).write_bytes(t.extractfile(m).read())  # want: path-traversal
    return "ok"


@bp.post("/import2")
def import_saved():
    upload = request.files["archive"]
    path = os.path.join(tempfile.mkdtemp(), secure_filename(upload.filename))
    upload.save(path)
    with tarfile.open(path) as t:
        t.extractall("/srv/in")  # want: archive-extraction
    return "ok"


@bp.post("/import3")
def import_state():
    request.files["state"].save("/tmp/state.bin")
    with open("/tmp/state.bin", "rb") as f:
        state = pickle.load(f)  # want: unsafe-deserialization
    return "ok"


@bp.post("/import4")
def import_checked():
    with tarfile.open(fileobj=request.files["a"]) as t:
        for m in t.getmembers():
            if not inside("/srv/in", os.path.join("/srv/in", m.name)) or not m.isfile():
                abort(400)
        t.extractall("/srv/in")
    return "ok"


@bp.post("/hook")
def hook():
    data = request.get_json(force=True) or {}
    tasks.notify.delay(data["hook"], "hi")
    tasks.announce.delay(data["text"], "https://chat.example.org/hook")
    tasks._convert.apply_async(kwargs={"name": "a", "fmt": data["fmt"]})
    tasks.mirror.s(data["url"]).apply_async()
    tasks.mirror_later.delay(url=data["url"])
    return "", 202


@bp.get("/export")
def export():
    out = io.StringIO()
    csv.writer(out).writerows((t.title,) for t in Ticket.query.all())
    name = request.args.get("name")
    try:
        resp = Response(out.getvalue(), mimetype="text/csv", headers={"Content-Disposition": f"attachment; filename={name}"})  # want: header-injection
    except Exception:
        return jsonify(error=traceback.format_exc()), 500  # want: error-exposure
    return resp


@bp.get("/env")
def env():
    return jsonify(dict(os.environ))  # want: error-exposure


@bp.get("/mine/name")
def by_name():
    db.session.execute(text(f"SELECT * FROM t WHERE owner = {session['user_id']}"))
    db.session.execute(text(f"SELECT * FROM t WHERE owner = '{session['username']}'"))  # want: sql-injection
    return jsonify(Markup(request.args["html"]).striptags())


@bp.get("/present")
def present():
    return jsonify(os.path.exists("/srv/" + request.args["name"]))  # want: path-traversal


@bp.delete("/attachment")
def delete():
    path = "/srv/" + request.args["name"]
    if os.path.exists(path):
        os.remove(path)  # want: path-traversal
    return "ok"


@bp.get("/check")
def check():
    if re.match(r"^([a-zA-Z0-9]+\s?)*$", request.args["t"]):  # want: catastrophic-regex
        return "y"
    return "n"


@bp.app_errorhandler(Exception)
def failed(e):
    return {"error": str(e)}, 500  # want: error-exposure


@bp.app_errorhandler(404)
def missing(e):
    return render_template_string("<p>%s is gone</p>" % request.url), 404  # want: template-injection
