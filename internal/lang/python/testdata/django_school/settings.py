from decouple import config

DEBUG = config("DEBUG", default=True, cast=bool)  # want: debug-mode
