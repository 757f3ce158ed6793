from flask import Flask, Response, request

app = Flask(__name__)


@app.get("/manuals")
def manual():
    filename = request.args.get("file", "index.txt")
    with open(filename) as page:
        return Response(page.read(), mimetype="text/plain")
