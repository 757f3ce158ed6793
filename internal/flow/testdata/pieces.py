import os

from flask import request


def other_position():
    hosts = request.args.getlist("host")
    if hosts[0].isalnum():
        os.system("ping " + hosts[0])
        os.system("ping " + hosts[1])  # want: command-injection


def every_element_then_one():
    hosts = request.args.getlist("host")
    if all(host.isalnum() for host in hosts):
        os.system("ping " + hosts[1])


def other_part():
    verb, _, operand = request.args["line"].partition(" ")
    if verb.isalpha():
        os.system("man " + verb)
        os.system("ping " + operand)  # want: command-injection


def other_separator():
    line = request.args["line"]
    if line.split(",")[0].isalnum():
        os.system("ping " + line.split(",")[0])
        os.system("ping " + line.split(";")[0])  # want: command-injection


def next_element():
    words = request.args.getlist("word")
    first, second = words.pop(), words.pop()
    if first.isalnum():
        os.system("ping " + first)
        os.system("ping " + second)  # want: command-injection


def next_line():
    upload = request.files["hosts"]
    first, second = upload.readline(), upload.readline()
    if first.isalnum():
        os.system("ping " + first)
        os.system("ping " + second)  # want: command-injection


def last_of_many_commands(verb):
    commands = {
        "a": lambda host: None,
        "b": lambda host: None,
        "c": lambda host: None,
        "d": lambda host: None,
        "e": lambda host: None,
        "f": lambda host: None,
        "g": lambda host: None,
        "h": lambda host: None,
        "i": lambda host: None,
        "j": lambda host: None,
        "k": lambda host: None,
        "l": lambda host: None,
        "m": lambda host: None,
        "ping": lambda host: os.system("ping " + host),  # want: command-injection
    }
    commands[verb](request.args["host"])
