import os, json, subprocess, pickle
import tornado.web, tornado.escape, tornado.process, tornado.httpclient, tornado.websocket
import motor.motor_tornado


class Base(tornado.web.RequestHandler):
    @property
    def db(self):
        return self.application.settings["db"]

    def prepare(self):
        self.json = tornado.escape.json_decode(self.request.body)

    def set_default_headers(self):
        self.set_header("Access-Control-Allow-Origin", self.request.headers.get("Origin"))  # want: cors-credentials
        self.set_header("Access-Control-Allow-Credentials", "true")

    def write_error(self, status_code, **kwargs):
        self.write(str(kwargs["exc_info"][1]))  # want: error-exposure


class Item(Base):
    async def get(self, item_id):
        self.write("<p>" + item_id + "</p>")

    async def post(self, item_id):
        await self.db.users.find_one({"name": self.json["name"]})  # want: nosql-injection
        await self.db.users.find_one({"name": self.get_argument("name")})
        self.write({"name": self.get_argument("name")})


class Named(Base):
    def get(self, year, title):
        os.system("cal " + year)
        os.system("grep " + title)  # want: command-injection


class Page(Base):
    def get(self, name):
        self.write(open("pages/" + name).read())


class Any(Base):
    def get(self, name):
        open("pages/" + name)  # want: path-traversal
        tornado.process.Subprocess("cat " + name, shell=True)  # want: command-injection

    def post(self, name):
        info = self.request.files["f"][0]
        open("up/" + info["filename"], "wb").write(info["body"])  # want: path-traversal
        self.set_secure_cookie("user", name)  # want: insecure-cookie, script-readable-cookie


def make():
    settings = dict(debug=True, cookie_secret="61oETzKXQAGaYdkL5gEmGeJJFuYh7EQn")  # want: hardcoded-secret
    return tornado.web.Application([  # want: debug-mode
        (r"/item/([0-9]+)", Item),
        tornado.web.url(r"/n/(?P<year>\d{4})/(?P<title>.+)", Named),
        (r"/page/(\w+)", Page),
        (r"/any/(.*)", Any),
    ], **settings)
