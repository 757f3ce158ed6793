"""Programs that speak CGI, WSGI or HTTP by themselves."""
import cgi
import cgitb
import html
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs

cgitb.enable()  # want: debug-mode
cgitb.enable(display=0, logdir="/var/log/cgi")


def greet():
    name = cgi.FieldStorage().getvalue("name")
    print("<h1>Hello %s</h1>" % name)  # want: xss
    print("<h1>Hello %s</h1>" % html.escape(name))
    print("greeted " + name)


def application(env, start_response):
    query = parse_qs(env["QUERY_STRING"])
    if "to" in query:
        start_response("302 Found", [("Location", query["to"][0])])  # want: open-redirect, header-injection
        return []
    start_response("200 OK", [("Content-Type", "text/html")])
    return ["<p>%s</p>" % query["name"][0]]  # want: xss


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        try:
            self.send_header("Set-Cookie", "session=%s; Path=/" % self.key)  # want: insecure-cookie, script-readable-cookie
            self.send_header("Set-Cookie", "session=%s; Secure; HttpOnly" % self.key)
        except OSError as e:
            self.send_error(500, str(e))  # want: error-exposure
