def calculate(formula):
    return eval(formula, {"__builtins__": {}})  # want: code-injection


def calculate_here(formula):
    return eval(formula, globals())  # want: code-injection


def run_statement(statement, namespace):
    exec(statement, namespace)
