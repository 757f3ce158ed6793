import logging
import os

from flask import Flask
from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from werkzeug.security import generate_password_hash
from wtforms import PasswordField, StringField

app = Flask(__name__)
app.jinja_options["autoescape"] = False  # want: autoescape-off


class JoinForm(FlaskForm):
    class Meta:
        csrf = False  # want: csrf-disabled

    name = StringField()
    password = PasswordField()
    avatar = FileField()


class SearchForm(FlaskForm):
    class Meta:
        csrf = False


@app.route("/join", methods=["POST"])
def join():
    form = JoinForm()
    logging.info("joined: %s", form.name.data)
    logging.info("with %s", form.password.data)  # want: secret-logged
    logging.info("with %s", generate_password_hash(form.password.data))
    avatar = form.avatar.data
    avatar.save(os.path.join("avatars", avatar.filename))  # want: upload-path
