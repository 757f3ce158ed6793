import os

from flask import Flask, request

app = Flask(__name__)


@app.post("/jobs")
def start():
    name = "logo.png"

    def convert():
        os.system("convert " + name)

    convert()
    return "started"
