from flask import Flask, jsonify, request

import orders

app = Flask(__name__)


@app.get("/orders")
def list_orders():
    customer = request.args["customer"]
    return jsonify(orders.placed_by(customer))
