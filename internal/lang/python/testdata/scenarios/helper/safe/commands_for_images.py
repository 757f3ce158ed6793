import shlex


def convert_command(name):
    return "convert " + shlex.quote(name)
