import os
import sqlite3

import requests

db = sqlite3.connect("parcels.db")


def label(name, size, user):
    os.system("lpr -o %s -U %s" % (size, user))
    return open("/srv/labels/" + name).read()  # want: path-traversal


def page(number):
    return db.execute("SELECT * FROM parcels LIMIT 10 OFFSET %s" % number).fetchall()


def manual(name):
    return open("/srv/manuals/" + name).read()


def hook(body):
    return requests.post(body["url"]).status_code  # want: ssrf


def delete_parcel(code):  # want: missing-authentication
    db.execute("DELETE FROM parcels WHERE code = ?", [code])


def not_an_operation(url):
    return requests.get(url)
