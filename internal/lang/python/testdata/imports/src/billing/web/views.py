import billing.tools.shell
from billing.tools import first, renamed
from flask import request

from ..tools import shell as relative

try:
    import cPickle as pickle
except ImportError:
    import pickle


def view():
    from billing.tools.shell import fifth as local

    command = request.args["command"]
    first(command)
    renamed(command)
    billing.tools.shell.third(command)
    relative.fourth(command)
    local(command)
    pickle.loads(command)  # want: unsafe-deserialization
