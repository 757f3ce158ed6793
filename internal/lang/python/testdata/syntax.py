import contextlib
import functools
import os
from dataclasses import dataclass

from flask import request


def unpacking():
    first, *middle, last = "a", request.args["x"], "b", "c"
    os.system(first)
    os.system(middle[0])  # want: command-injection
    os.system(last)
    (left, [inner, other]) = ("a", [request.args["x"], "b"])
    os.system(inner)  # want: command-injection
    os.system(other)


def comprehensions():
    name = "fixed"
    commands = {name: "ls " + name for name in request.args.getlist("x") if name}
    os.system(name)
    for command in commands.values():
        os.system(command)  # want: command-injection
    if any((found := word) for word in request.args.getlist("x")):
        os.system(found)  # want: command-injection


def strings():
    size = request.json["size"]
    os.system(f"head -n {size:d}")
    os.system("head -n " f"{size}" " log")  # want: command-injection
    os.system("head -n %d" % size)
    os.system("head -n {n}".format(n=size))  # want: command-injection
    os.system("head -n {n}".format(n=3, unused=size))
    if "\x41\101\n" != "AA" "\n" or r"\n" == "\n":
        os.system(size)


def matching():
    match request.json:
        case {"run": [program, *_]}:
            os.system(program)  # want: command-injection
        case "uptime" | "date" as known:
            os.system(known)
        case str(other) if other.isdigit():
            os.system("sleep " + other)
    match 2:
        case 1:
            os.system(request.args["x"])
        case _:
            pass


def scopes():
    command = "true"

    def choose():
        nonlocal command
        command = request.args["x"]

    os.system(command)
    choose()
    os.system(command)  # want: command-injection


def shadowed_builtin():
    def eval(text):
        return text

    eval(request.args["x"])


def loop_else():
    command = request.args["x"]
    for _ in range(3):
        pass
    else:
        command = "true"
    os.system(command)


def assertion():
    name = request.args["x"]
    assert name in ("a", "b")
    os.system(name)


def _words():
    yield "true"
    yield from request.args.getlist("x")


def generators():
    for word in _words():
        os.system(word)  # want: command-injection


@contextlib.contextmanager
def _borrowed(value):
    yield value


class _Holder:
    def __init__(self, value):
        self._value = value

    def __enter__(self):
        return self._value

    def __exit__(self, *details):
        pass

    @property
    def value(self):
        return self._value

    @classmethod
    def of(cls, value):
        return cls(value)


class _Prefixed(_Holder):
    def __init__(self, value):
        super().__init__("ls " + value)


@dataclass
class _Task:
    program: str
    note: str = ""


def classes():
    with _borrowed(request.args["x"]) as one, _Holder(request.args["x"]) as two:
        os.system(one)  # want: command-injection
        os.system(two)  # want: command-injection
    os.system(_Prefixed.of(request.args["x"]).value)  # want: command-injection
    os.system(_Prefixed.of("-l").value)
    task = _Task("true", note=request.args["x"])
    os.system(task.program)
    os.system(task.note)  # want: command-injection


def _timed(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


class _Runner:
    @_timed
    def run(self, label, *, command):
        os.system(label)
        os.system(command)  # want: command-injection


def decorated_method():
    _Runner().run("true", command=request.args["x"])


def computed_default():
    given = request.args["x"]

    def overridden(command=given):
        os.system(command)

    def defaulted(command=given):
        os.system(command)  # want: command-injection

    overridden("true")
    defaulted()


def allowed_keys():
    changes = {key: value for key, value in request.json.items() if key in ("name", "city")}
    os.system("update " + " ".join(changes))
    os.system("update " + changes["name"])  # want: command-injection


def raw_backslashes():
    if r"\\" == "\\\\":
        os.system(request.args["name"])  # want: command-injection
