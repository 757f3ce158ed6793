import os

from flask import Flask
from flask_restful import Api, Resource

app = Flask(__name__)


class Page(Resource):
    def get(self, number, title):
        os.system(f"print-page {number}")
        os.system(f"print-page {title}")  # want: command-injection


Api(app).add_resource(Page, "/pages/<int:number>/<title>")


@app.delete("/notes/<name>/<path:rest>")
def remove(name, rest):
    os.remove(os.path.join("/srv", name))
    if ".." not in rest:
        os.remove("/srv/" + rest)
        os.remove(os.path.join("/srv", rest))  # want: path-traversal
