from flask import Flask, jsonify, request

from store import OrderStore

app = Flask(__name__)
orders = OrderStore("orders.db")


@app.get("/orders")
def list_orders():
    return jsonify(orders.with_status(request.args.get("status", "open"), request.args.get("sort", "id")))
