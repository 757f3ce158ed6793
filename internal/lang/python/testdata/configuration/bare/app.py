from flask import Flask

app = Flask(__name__)  # want: csrf-disabled
