import os


def first(command):
    os.system(command)  # want: command-injection


def second(command):
    os.system(command)  # want: command-injection


def third(command):
    os.system(command)  # want: command-injection


def fourth(command):
    os.system(command)  # want: command-injection


def fifth(command):
    os.system(command)  # want: command-injection
