def calculate(formula):
    return eval(formula, {"__builtins__": {}})  # want: code-injection


def calculate_here(formula):
    return eval(formula, globals())  # want: code-injection


def run_statement(statement, namespace):
    exec(statement, namespace)


def run_script(path):
    with open(path) as script:
        exec(compile(script.read(), path, "exec"), {"__name__": "__main__"})
