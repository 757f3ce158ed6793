MIDDLEWARE = [  # want: csrf-disabled
    "django.contrib.sessions.middleware.SessionMiddleware",
    # "django.middleware.csrf.CsrfViewMiddleware",
]
MIDDLEWARE_CLASSES = (
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
)
CORS_ALLOW_ALL_ORIGINS = True  # want: cors-credentials
CORS_ALLOW_CREDENTIALS = True


class Config:
    DEBUG = True  # want: debug-mode
    SESSION_COOKIE_SECURE = True


class DevelopmentConfig(Config):
    DEBUG = True
