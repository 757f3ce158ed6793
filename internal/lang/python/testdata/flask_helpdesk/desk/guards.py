import re, string, os
from functools import wraps
from flask import request, abort, g
OK = set(string.ascii_letters + string.digits + "-_.")


def valid_host(f):
    @wraps(f)
    def inner(host, *args, **kwargs):
        if not re.fullmatch(r"[a-z0-9.-]+", host):
            abort(400)
        return f(host, *args, **kwargs)
    return inner


def valid_kw(f):
    @wraps(f)
    def inner(*args, **kwargs):
        if not kwargs["host"].isalnum():
            abort(400)
        return f(*args, **kwargs)
    return inner


def valid_arg(f):
    @wraps(f)
    def inner(*args, **kwargs):
        if not request.args.get("host", "").isalnum():
            abort(400)
        return f(*args, **kwargs)
    return inner


def with_body(f):
    @wraps(f)
    def inner(*args, **kwargs):
        return f(request.get_json(), *args, **kwargs)
    return inner


def with_user(f):
    @wraps(f)
    def inner(*args, **kwargs):
        return f(g.user, *args, **kwargs)
    return inner


def inside(base, path):
    base = os.path.realpath(base)
    return os.path.commonpath([base, os.path.realpath(path)]) == base
