import os
from flask import Flask
from .extensions import db, jwt, cors, csrf


def create_app(name="production"):
    app = Flask(__name__)
    app.config.from_object("desk.config.ProductionConfig")
    app.config["JWT_COOKIE_CSRF_PROTECT"] = False  # want: csrf-disabled
    app.secret_key = os.environ.get("SECRET_KEY", "h3lpd3sk-pr0d-k3y")  # want: hardcoded-secret
    db.init_app(app)
    jwt.init_app(app)
    csrf.init_app(app)
    cors.init_app(app, supports_credentials=True)  # want: cors-credentials
    from .tickets import bp
    from .auth import auth
    app.register_blueprint(bp)
    app.register_blueprint(auth)
    csrf.exempt(auth)  # want: csrf-disabled

    @app.after_request
    def allow(response):
        from flask import request
        response.headers.add("Access-Control-Allow-Origin", request.headers.get("Origin"))  # want: cors-credentials
        response.headers.add("Access-Control-Allow-Credentials", "true")
        return response

    return app
