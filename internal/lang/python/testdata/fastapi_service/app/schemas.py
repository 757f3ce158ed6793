from enum import Enum
from typing import Literal, Optional
from pydantic import BaseModel, HttpUrl, EmailStr, constr, conint, Field, SecretStr


class Kind(str, Enum):
    a = "a"


class Job(BaseModel):
    url: HttpUrl
    kind: Kind
    fmt: Literal["png", "jpg"]
    width: conint(gt=0)
    name: constr(regex=r"^[a-z]+$")
    note: Optional[str] = None
    tags: list[str] = []


class Signup(BaseModel):
    email: EmailStr
    password: str


class Anything(BaseModel):
    model_config = {"extra": "allow"}
