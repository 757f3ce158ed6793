import os
import re

from django.urls import re_path
from flask import Flask, abort, request

app = Flask(__name__)


def plain_host(view):
    def checked(host):
        if not re.fullmatch(r"[a-z0-9.-]+", host):
            abort(400)
        return view(host)
    return checked


def plain_query(view):
    def checked(*args, **kwargs):
        if not request.args["host"].isalnum():
            return "", 400
        return view(*args, **kwargs)
    return checked


def with_body(view):
    def supply(**kwargs):
        return view(request.json, **kwargs)
    return supply


def with_zone(view):
    def supply(**kwargs):
        return view("example.org", **kwargs)
    return supply


@app.get("/checked/<host>")
@plain_host
def checked_variable(host):
    os.system("ping " + host)


@plain_host
@app.get("/late/<host>")
def checked_too_late(host):
    os.system("ping " + host)  # want: command-injection


@app.get("/query")
@plain_query
def checked_query():
    os.system("ping " + request.args["host"])
    os.system("ping " + request.args["other"])  # want: command-injection


@app.get("/zone/<host>")
@with_zone
def supplied_constant(zone, host):
    os.system("dig " + zone)
    os.system("dig " + host)  # want: command-injection


@app.post("/body")
@with_body
def supplied_body(body):
    os.system("ping " + body["host"])  # want: command-injection


def archive(request, year, title):
    os.system("cal " + year)
    os.system("grep " + title)  # want: command-injection


urlpatterns = [re_path(r"^archive/(\d+)/(.+)$", archive)]
