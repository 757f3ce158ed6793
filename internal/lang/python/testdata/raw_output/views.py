import tornado.web
from flask import Flask, render_template

app = Flask(__name__)


class Greeting(tornado.web.RequestHandler):
    def get(self):
        self.render("greeting.html", who=self.get_argument("who"))


@app.route("/notices")
def notices():
    return render_template("notices.html")
