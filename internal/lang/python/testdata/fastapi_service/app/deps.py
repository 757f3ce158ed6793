from typing import Annotated
from fastapi import Depends, Header, Query, Request, HTTPException
from fastapi.security import OAuth2PasswordBearer
from jose import jwt
from sqlalchemy.orm import Session
from .db import get_db
oauth = OAuth2PasswordBearer(tokenUrl="token")
DB = Annotated[Session, Depends(get_db)]


def paging(sort: str = "id", limit: int = 20):
    return {"sort": sort, "limit": limit}


class Filters:
    def __init__(self, q: str = "", page: int = 1):
        self.q = q
        self.page = page


def tenant(x_tenant: Annotated[str, Header()], db: DB):
    return x_tenant


def current_user(token: str = Depends(oauth)):
    return jwt.decode(token, "k", options={"verify_signature": False})  # want: jwt-verification-off

CurrentUser = Annotated[dict, Depends(current_user)]
Paging = Annotated[dict, Depends(paging)]
Count = Annotated[int, Query(gt=0)]
