from fastapi import APIRouter, Depends

from access import get_current_user, verify_token

router = APIRouter()


@router.get("/notes")
def show(user=Depends(get_current_user)): ...


@router.post("/notes", dependencies=[Depends(verify_token)])
def add(): ...


@router.delete("/notes")  # want: missing-authentication
def clear(): ...
