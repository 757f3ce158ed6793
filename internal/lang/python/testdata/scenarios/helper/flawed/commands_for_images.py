def convert_command(name):
    return "convert " + name
