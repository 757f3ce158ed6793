from fastapi import APIRouter, Depends

from deps import CurrentUser, Database, RoleChange, get_current_user

teams = APIRouter(prefix="/teams")
invoices = APIRouter(prefix="/invoices", dependencies=[Depends(get_current_user)])


@teams.post("/")
def found(db: Database, user: CurrentUser): ...


@teams.delete("/{number}")
def disband(db: Database, user: CurrentUser): ...


@teams.put("/{number}")  # want: missing-authentication
def change(db: Database, change: RoleChange): ...


@invoices.delete("/{number}")
def void(db: Database): ...
