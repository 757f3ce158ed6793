from flask import Flask, abort, session
from flask_login import login_required

app = Flask(__name__)


@app.route("/")
def index(): ...


@app.route("/login", methods=["POST"])
def login(): ...


@app.route("/catalogue")
def catalogue(): ...


@app.route("/basket")
@login_required
def basket(): ...


@app.route("/basket", methods=["POST"])
@login_required
def fill(): ...


@app.route("/checkout", methods=["POST"])
@login_required
def checkout(): ...


@app.route("/wishes", methods=["POST"])
def wishes():
    if "user" not in session:
        abort(401)


@app.route("/prices", methods=["POST"])  # want: missing-authentication
def prices(): ...


@app.route("/admin/customers")  # want: missing-authentication
def customers(): ...
