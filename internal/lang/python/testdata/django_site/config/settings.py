DEBUG = True  # want: debug-mode
SESSION_COOKIE_HTTPONLY = False  # want: script-readable-cookie
SESSION_COOKIE_SECURE = True
