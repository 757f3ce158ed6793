import os
from typing import Annotated
from fastapi import FastAPI, Depends, HTTPException, Request
from functools import wraps
from pydantic import BaseModel
from sqlalchemy.orm import Session
app = FastAPI()
database = None


class Item(BaseModel):
    name: str
    inner: "Item"


def todo():
    raise NotImplementedError


def get_db():
    return database


async def raw(request: Request):
    return await request.json()


def timed(f):
    @wraps(f)
    async def inner(*a, **k):
        return await f(*a, **k)
    return inner


@app.post("/a")
@timed
async def a(item: Item, q: str, user=Depends(todo), db: Session = Depends(get_db), body=Depends(raw)):
    os.system(item.name)  # want: command-injection
    os.system(q)  # want: command-injection
    db.execute(q)  # want: sql-injection
    os.system(body["c"])  # want: command-injection
    if not item.name.isalnum():
        raise HTTPException(400)
    os.system("a " + item.name)


@app.get("/b")
def b(item: Annotated[Item, Depends()]):
    os.system(item.name)  # want: command-injection
