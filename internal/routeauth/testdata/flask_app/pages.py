from flask import Flask, g, redirect, render_template, session, url_for

import store

app = Flask(__name__)


@app.before_request
def load_user():
    g.user = session.get("user")


@app.route("/inbox")
def inbox():
    if "user" not in session:
        return redirect(url_for("login"))
    return render_template("inbox.html", mail=store.mail())


@app.route("/drafts", methods=["POST"])
def draft():
    user = session.get("user")
    if not user:
        return {"error": "Unauthorized"}, 401
    store.draft()


@app.route("/dashboard")
def shell():
    return render_template("shell.html")
