from flask import Flask
from flask_restx import Api, Resource

import store

api = Api(Flask(__name__))


@api.route("/users/<int:number>")
class Person(Resource):
    def delete(self, number):  # want: missing-authentication
        """Needs no token."""
        store.run("SELECT is_admin FROM people")


@api.route("/users")
class People(Resource):
    def post(self):
        store.add()


@api.route("/countries")
class Countries(Resource):
    def get(self):
        return store.countries()
