import argparse
import os

import click


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("-n", "--max-count", type=int)
    parser.add_argument("stage", choices=["test", "live"])
    parser.add_argument("--author")
    options = parser.parse_args()
    os.system(f"history {options.stage} {options.max_count}")
    os.system(f"history {options.author}")  # want: command-injection


@click.command()
@click.option("--lines", type=int)
@click.argument("log")
def head(lines, log):
    os.system(f"head -n {lines} app.log")
    os.system(f"head {log}")  # want: command-injection
