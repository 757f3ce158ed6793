import os
import pickle


def archive(folder):
    os.system("tar cf backup.tar " + folder)  # want: command-injection


def forward(command):
    os.system(command)


def through_wrapper(host):
    _shell("ping " + host)


def _shell(command):
    os.system(command)  # want: command-injection


def _only_called_with_a_constant(unit):
    os.system("systemctl restart " + unit)


def restart():
    _only_called_with_a_constant("web")


def restore(path):
    with open(path, "rb") as saved:
        return pickle.load(saved)  # want: unsafe-deserialization


def count(cursor, table):
    cursor.execute(f"SELECT count(*) FROM {table}")
