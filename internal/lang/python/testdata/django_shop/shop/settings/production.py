from .base import *
import os
DEBUG = os.environ.get("DEBUG", True)  # want: debug-mode
