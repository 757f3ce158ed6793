import subprocess, requests
from celery import shared_task
from .extensions import celery


@celery.task(bind=True, max_retries=3)
def notify(self, hook, text):
    requests.post(hook, json={"text": text})  # want: ssrf


@shared_task
def _convert(name, fmt):
    subprocess.call("pandoc -t %s -o out" % fmt, shell=True)  # want: command-injection


@celery.task
def mirror(url):
    return requests.get(url).text  # want: ssrf


@celery.task
def mirror_later(url):
    return requests.get(url).text  # want: ssrf


@celery.task(bind=True)
def announce(self, text, hook):
    requests.post(hook, json={"text": text})
