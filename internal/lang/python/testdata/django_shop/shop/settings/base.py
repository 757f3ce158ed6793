import os, environ
from decouple import config
env = environ.Env()
SECRET_KEY = env("SECRET_KEY", default="django-insecure-8f$k2l1x!q0z7m3v9b6n4c")  # want: hardcoded-secret
DEBUG = env.bool("DEBUG", default=False)
CORS_ALLOW_ALL_ORIGINS = True  # want: cors-credentials
CORS_ALLOW_CREDENTIALS = True
SESSION_SERIALIZER = "django.contrib.sessions.serializers.PickleSerializer"  # want: unsafe-deserialization
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "OPTIONS": {"autoescape": False}}]  # want: autoescape-off
MEDIA_ROOT = "/srv/media"
