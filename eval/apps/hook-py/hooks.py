import json
import subprocess


def run_after_deploy(settings_path):
    with open(settings_path) as file:
        settings = json.load(file)
    subprocess.run(settings["after_deploy"], shell=True, check=True)
