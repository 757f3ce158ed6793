import os


def forward(command):
    os.system(command)  # want: command-injection


def read(path):
    return open(path).read()  # want: path-traversal
