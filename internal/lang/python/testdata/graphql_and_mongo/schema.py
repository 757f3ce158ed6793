import os, graphene, strawberry, requests, json, re
from ariadne import QueryType
from flask import Flask, request, jsonify
from flask_pymongo import PyMongo
from bson import ObjectId, json_util
import mongoengine as me
from sqlalchemy import text
from marshmallow import Schema, fields, validate
app = Flask(__name__)
mongo = PyMongo(app)


class Query(graphene.ObjectType):
    paste = graphene.String(id=graphene.Int(), name=graphene.String())
    host = graphene.String(name=graphene.String())

    def resolve_paste(self, info, id, name):
        os.system(f"cat {id}")
        os.system(f"cat {name}")  # want: command-injection

    def resolve_host(root, info, **kwargs):
        return os.popen("host " + kwargs.get("name")).read()  # want: command-injection


class Import(graphene.Mutation):
    class Arguments:
        url = graphene.String()
        port = graphene.Int()

    def mutate(self, info, url, port):
        os.system(f"nc db {port}")
        requests.get(url)  # want: ssrf


@strawberry.type
class Root:
    @strawberry.field
    def file(self, name: str, n: int) -> str:
        os.system(f"head -{n}")
        return open(name).read()  # want: path-traversal


class Note(me.Document):
    title = me.StringField()


class Probe(Schema):
    port = fields.Int()
    mode = fields.Str(validate=validate.OneOf(["a", "b"]))
    host = fields.Str()


@app.post("/login")
def login():
    body = request.json
    mongo.db.users.find_one({"name": body["name"]})  # want: nosql-injection
    mongo.db.users.find_one({"name": str(body["name"])})
    mongo.db.users.find_one({"_id": ObjectId(body["id"])})
    mongo.db.users.find(json_util.loads(request.args["q"]))  # want: nosql-injection
    mongo.db.users.find({"$where": f"this.a == '{request.args['a']}'"})  # want: nosql-injection
    mongo.db.users.find({"a": {"$regex": re.escape(request.args["a"])}})
    mongo.db.users.insert_one(body)  # want: mass-assignment
    Note.objects(__raw__=body["filter"])  # want: nosql-injection
    Note.objects(title=request.args["t"])
    if not isinstance(body["who"], str):
        return "", 400
    mongo.db.users.find_one({"name": body["who"]})
    probe = Probe().load(request.json)
    os.system(f"probe {probe['port']} {probe['mode']}")
    os.system(f"probe {probe['host']}")  # want: command-injection
    return "ok"
