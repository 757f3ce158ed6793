import os

from flask import Flask, request

from commands_for_images import convert_command

app = Flask(__name__)


@app.post("/jobs")
def start():
    os.system(convert_command(request.form["file"]))
    return "started"
