import os

import graphene
import strawberry
import tornado.web
from aiohttp import web
from ariadne import QueryType


class BaseHandler(tornado.web.RequestHandler):
    def name(self):
        return self.get_argument("name")


class Greeting(BaseHandler):
    def get(self, page):
        self.write({"name": self.name()})
        self.write("<p>" + self.name())  # want: xss
        self.redirect(page)  # want: open-redirect


async def _greet(incoming):
    form = await incoming.post()
    web.Response(text=form["name"])
    return web.Response(text=incoming.match_info["name"], content_type="text/html")  # want: xss


application = web.Application()
application.router.add_post("/{name}", _greet)


class Query(graphene.ObjectType):
    uptime = graphene.String(host=graphene.String())

    def resolve_uptime(self, info, host):
        return os.popen(host).read()  # want: command-injection


class Restart(graphene.Mutation):
    @staticmethod
    def mutate(root, info, service):
        os.system(service)  # want: command-injection


@strawberry.type
class Tools:
    @strawberry.field
    def trace(self, host: str, hops: int) -> str:
        os.system(f"traceroute -m {hops} example.com")
        return os.popen(host).read()  # want: command-injection


queries = QueryType()


@queries.field("lookup")
def lookup(parent, info, host):
    return os.popen(host).read()  # want: command-injection
