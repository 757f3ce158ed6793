import hashlib, aiohttp, aiohttp_jinja2, yaml
from aiohttp import web
from aiohttp_session import get_session


@aiohttp_jinja2.template("page.html")
async def page(request):
    return {"q": request.query.get("q"), "n": request.query.get("n")}


async def onward(request: web.Request):
    raise web.HTTPFound(request.rel_url.query.get("next", "/"))  # want: open-redirect


async def by_id(request):
    async with request.app["db"].acquire() as conn:
        await conn.fetch("SELECT * FROM s WHERE id = " + request.match_info["id"])  # want: sql-injection
    resp = web.Response(text=request.query["x"])
    resp.headers["X-Name"] = request.query["x"]  # want: header-injection
    return resp


async def upload(request):
    reader = await request.multipart()
    field = await reader.next()
    with open("/srv/" + field.filename, "wb") as f:  # want: path-traversal
        f.write(await field.read_chunk())


async def socket(request):
    ws = web.WebSocketResponse()
    await ws.prepare(request)
    async for msg in ws:
        yaml.load(msg.data, Loader=yaml.Loader)  # want: unsafe-deserialization


@web.middleware
async def errors(request, handler):
    try:
        return await handler(request)
    except web.HTTPException as ex:
        return web.json_response({"error": ex.reason})
    except Exception as ex:
        return web.json_response({"error": str(ex)})  # want: error-exposure
