import os

from fastapi import Depends, FastAPI, HTTPException, Query
from pydantic import BaseModel, Field, field_validator

app = FastAPI()


class Probe(BaseModel):
    zone: str = Field(pattern=r"^\w+$")
    host: str
    note: str

    @field_validator("host")
    @classmethod
    def plain_host(cls, host):
        if not host.isalnum():
            raise ValueError("not a host")
        return host

    @field_validator("note")
    @classmethod
    def trimmed(cls, note):
        return note.strip()


@app.post("/probes")
def probe(body: Probe, mode: str = Query(pattern="^[a-z]+$"), label: str = Query(pattern="^.+$")):
    os.system(f"probe {body.zone} {body.host} {mode}")
    os.system(f"probe {body.note}")  # want: command-injection
    os.system(f"probe {label}")  # want: command-injection


def any_order(order: str = "name"):
    return order


def known_order(sort: str = "name"):
    if sort not in ("name", "size"):
        raise HTTPException(400)
    return sort


@app.get("/files")
def files(loose: str = Depends(any_order), strict: str = Depends(known_order)):
    os.system("ls --sort " + strict)
    os.system("ls --sort " + loose)  # want: command-injection


@app.delete("/files/{name}/{rest:path}")
def remove(name: str, rest: str):
    os.remove("/srv/" + name)
    os.remove("/srv/" + rest)  # want: path-traversal
