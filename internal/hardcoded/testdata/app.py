import hmac
import os

import jwt
import psycopg2
from flask import Flask, request

app = Flask(__name__)
app.secret_key = "dev"  # want: hardcoded-secret
app.config["JWT_SECRET_KEY"] = "super-secret"  # want: hardcoded-secret
SECRET_KEY = os.environ.get("SECRET_KEY", "k3#v9!plq0")  # want: hardcoded-secret
MAIL_PASSWORD = os.getenv("MAIL_PASSWORD") or "winter2031"  # want: hardcoded-secret
DATABASE = "postgres://shop:w1nter-sun@db.internal/shop"  # want: hardcoded-secret
SIGNER = "plain words"  # want: hardcoded-secret
ESCAPED_PASSWORD = "a\\b\x41c9"  # want: hardcoded-secret
OLD_SECRET_KEY = "x7$(k2m%s-9qw4e8r1t5y3u6i0o2p4a8s1d"  # want: hardcoded-secret

PASSWORD_FIELD = "pw1234"
PASSWORD = "password"
RESET_PASSWORD = "accounts.reset"
API_KEY = "your-api-key-here"
STRIPE_API_KEY = "<paste 1 key>"
DB_PASSWORD = "changeme"
SMTP_PASSWORD = "${SMTP_PASSWORD}"
ADMIN_PASSWORD = ""
DOCUMENTED = "postgres://user:password@localhost/shop"
token = "identifier"
PRIVATE_KEY = "/etc/shop/key.pem"
HEADER = "-----BEGIN RSA PRIVATE KEY-----"


def connect(password="hunter2"):  # want: hardcoded-secret
    return psycopg2.connect(user="shop", password="password")  # want: hardcoded-secret


def issue(claims):
    hmac.new(b"pepper-pot", claims, "sha256")  # want: hardcoded-secret
    return jwt.encode(claims, SIGNER, algorithm="HS256")


def is_staff(field):
    if field == "password":
        return False
    return request.form["password"] == "letmein"  # want: hardcoded-secret

sessions.login(user, "saml2")
CACHE_KEY = "recent-orders-by-customer"
FILLER_SECRET = "aaaaaaaaaaaaaaaa"
