import os
from flask import Flask, abort
from flask_login import UserMixin
from flask_sqlalchemy import SQLAlchemy
from functools import wraps
from markupsafe import Markup
app = Flask(__name__)
db = SQLAlchemy(app)


class Stamped:
    note = db.Column(db.Text)


class Post(Stamped, UserMixin, db.Model):
    title = db.Column("t", db.String(80))
    author = db.relationship("User")
    nick: db.Mapped[str] = db.mapped_column()
    extra = make_column()

    @property
    def heading(self):
        return "<h1>" + self.title + "</h1>"

    def to_dict(self):
        return {"title": self.title}

    def __str__(self):
        return self.title


@app.get("/p/<int:n>")
def p(n):
    post = Post.query.get(n)
    Markup(post.note)  # want: xss
    Markup(post.title)  # want: xss
    Markup(post.author.name)  # want: xss
    Markup(post.nick)  # want: xss
    Markup(post.extra)  # want: xss
    Markup(post.backref)  # want: xss
    Markup(post.heading)  # want: xss
    Markup(post.to_dict()["title"])  # want: xss
    Markup(f"<b>{post}</b>")  # want: xss
    return "x"


def role(name):
    def decorate(f):
        @wraps(f)
        def inner(*a, **k):
            if not allowed(name):
                abort(403)
            return f(*a, **k)
        return inner
    return decorate


def lowered(f):
    def inner(name):
        return f(name.lower())
    return inner


def in_thread(f):
    def inner(**k):
        return pool.submit(f, **k).result()
    return inner


@app.get("/a/<name>")
@role("admin")
def a(name):
    os.system("a " + name)  # want: command-injection


@app.get("/b/<name>")
@lowered
def b(name):
    os.system("a " + name)  # want: command-injection


@app.get("/c/<name>")
@in_thread
def c(name):
    os.system("a " + name)  # want: command-injection


@app.get("/d/", defaults={"name": "x"})
@app.get("/d/<name>")
@role("admin")
def d(name="y"):
    os.system("a " + name)  # want: command-injection
