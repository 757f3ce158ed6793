import httpx
import ldap
from aiohttp import web
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel

api = FastAPI()


class Signup(BaseModel):
    name: str
    password: str


@api.middleware("http")
async def share(request: Request, call_next):
    response = await call_next(request)
    response.headers["Access-Control-Allow-Origin"] = request.headers["origin"]  # want: cors-credentials
    return response


@api.post("/users")
async def create(user: Signup):
    users = api.state.db.users
    await users.insert_one(user.dict())  # want: plain-password
    await users.insert_one(user.dict(exclude={"password"}))
    fields = user.model_dump()
    fields["password"] = slow_hash(fields.pop("password"))
    await users.insert_one(fields)


@api.post("/search")
async def search(request: Request):
    return await api.state.db.books.find(await request.json()).to_list(10)  # want: nosql-injection


@api.get("/preview")
async def preview(site: str):
    httpx.AsyncClient(base_url=site)  # want: ssrf
    return Response(f"<b>{site}</b>", headers={"content-type": "text/html"})  # want: xss


async def leave(req):
    return web.Response(status=302, headers={"Location": req.query["to"]})  # want: open-redirect


def add_routes(app):
    app.router.add_get("/leave", leave)


ldap.set_option(ldap.OPT_X_TLS_REQUIRE_CERT, ldap.OPT_X_TLS_NEVER)  # want: tls-verification-off
