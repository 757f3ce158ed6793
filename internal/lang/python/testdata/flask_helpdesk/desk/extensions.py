from flask_sqlalchemy import SQLAlchemy
from flask_jwt_extended import JWTManager
from flask_cors import CORS
from flask_wtf.csrf import CSRFProtect
from celery import Celery
import redis
db = SQLAlchemy()
jwt = JWTManager()
cors = CORS()
csrf = CSRFProtect()
celery = Celery("desk")
celery.conf.update(accept_content=["pickle", "json"])  # want: unsafe-deserialization
cache = redis.Redis()
