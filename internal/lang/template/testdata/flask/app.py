import bleach
from flask import Flask, render_template, request

app = Flask(__name__)


@app.route("/search")
def search():
    term = request.args["term"]
    return render_template("search.html", term=term, tags=[term], clean=bleach.clean(term), fixed="<b>hi</b>", post={"body": bleach.clean(term)})
