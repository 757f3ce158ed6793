import asyncio, httpx
from sqlalchemy import text
from fastapi import Depends
from .db import get_db


class Reports:
    def __init__(self, db=Depends(get_db)):
        self.db = db

    def _run(self, clause):
        return self.db.execute(text(clause))  # want: sql-injection

    async def fetch(self, url):
        async with httpx.AsyncClient() as client:
            return await client.get(url)  # want: ssrf


class Mailer:
    async def call(self, url):
        return httpx.post(url)  # want: ssrf


def get_mailer():
    return Mailer()
