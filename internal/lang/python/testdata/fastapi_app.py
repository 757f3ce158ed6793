import os
from enum import Enum
from typing import Annotated, Optional

import httpx
from fastapi import APIRouter, Depends, Header, Query, Request, UploadFile
from fastapi.responses import FileResponse, HTMLResponse
from motor.motor_asyncio import AsyncIOMotorClient
from pydantic import BaseModel
from sqlalchemy import text
from sqlalchemy.orm import Session

router = APIRouter()


class Size(str, Enum):
    small = "small"
    large = "large"


class Order(BaseModel):
    item: str
    count: int


def _database():
    yield Session()


def _tenant(x_tenant: str = Header(...)):
    os.system("switch " + x_tenant)  # want: command-injection
    return "main"


Tenant = Annotated[str, Depends(_tenant)]


@router.get("/items/{number}")
def items(number: int, size: Size, tenant: Tenant, page: Optional[int] = None, q: str | None = Query(None), db: Session = Depends(_database)):
    db.execute(text(f"SELECT * FROM {tenant} WHERE id = {number} AND size = '{size}' LIMIT {page}"))
    db.execute(text(f"SELECT * FROM items WHERE name = '{q}'"))  # want: sql-injection
    return f"<p>{q}</p>"


@router.post("/orders", response_class=HTMLResponse)
async def order(order: Order):
    os.system(f"reserve {order.count}")
    return f"<p>{order.item}</p>"  # want: xss


@router.post("/files")
async def upload(file: UploadFile, request: Request):
    with open("uploads/" + file.filename, "wb") as out:  # want: path-traversal
        out.write(await file.read())
    body = await request.json()
    async with httpx.AsyncClient() as client:
        await client.post(body["callback"])  # want: ssrf
    return FileResponse(request.query_params["name"])  # want: path-traversal


class _Printer:
    def print_label(self, label):
        os.system("lp " + label)  # want: command-injection


@router.post("/labels")
async def labels(order: Order, anything: dict, sizes: list[int] = Query([]), printer=Depends(_Printer)):
    printer.print_label(order.item)
    os.system(f"lp -n {sizes[0]}")
    orders = AsyncIOMotorClient().shop.orders
    await orders.find_one({"item": order.item})
    await orders.find_one({"item": anything["item"]})  # want: nosql-injection
