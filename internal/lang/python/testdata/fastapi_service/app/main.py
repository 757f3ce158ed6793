import os, hashlib, logging, shutil, aiofiles, asyncio
from pathlib import Path
from fastapi import FastAPI, Depends, UploadFile, File, Request, Response, BackgroundTasks, HTTPException, WebSocket, Form, Cookie
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse, JSONResponse, FileResponse, RedirectResponse
from sqlalchemy import text
from . import deps, schemas
from .deps import DB, Paging, Filters, tenant, CurrentUser, Count
from .db import Account
from .service import Reports, get_mailer
app = FastAPI()
origins = ["*"]
app.add_middleware(CORSMiddleware, allow_origins=origins, allow_credentials=True)  # want: cors-credentials
log = logging.getLogger("api")
UPLOADS = Path("uploads")


@app.get("/a")
def a(db: DB, page: Paging, n: Count):
    db.execute(text(f"SELECT * FROM a LIMIT {page['limit']} OFFSET {n}"))
    db.execute(text(f"SELECT * FROM a ORDER BY {page['sort']}"))  # want: sql-injection


@app.get("/b")
def b(db: DB, f: Filters = Depends(), t: str = Depends(tenant), p=Depends(deps.paging)):
    db.execute(text(f"SELECT * FROM a WHERE q = '{f.q}'"))  # want: sql-injection
    db.execute(text(f"SELECT * FROM a LIMIT {f.page}"))
    db.execute(text(f"SET search_path = {t}"))  # want: sql-injection
    db.execute(text(f"SELECT * FROM a ORDER BY {p['sort']}"))  # want: sql-injection


@app.post("/c")
async def c(job: schemas.Job, tasks: BackgroundTasks, reports: Reports = Depends(), mailer=Depends(get_mailer)):
    await reports.fetch(str(job.url))
    await mailer.call(job.note)
    reports._run(job.note)
    os.system(f"convert -w {job.width} {job.kind.value} {job.name}.{job.fmt}")
    await asyncio.create_subprocess_shell("tag " + " ".join(job.tags))  # want: command-injection


@app.post("/upload")
async def upload(file: UploadFile = File(...)):
    with (UPLOADS / file.filename).open("wb") as out:  # want: path-traversal
        shutil.copyfileobj(file.file, out)
    async with aiofiles.open(UPLOADS / Path(file.filename).name, "wb") as out:
        await out.write(await file.read())
    return {"name": file.filename}


@app.post("/signup")
def signup(body: schemas.Signup, db: DB, response: Response):
    db.add(Account(email=body.email, password=hashlib.sha256(body.password.encode()).hexdigest()))  # want: fast-password-hash
    log.info(f"signup {body.email}")
    response.set_cookie("session", "x", httponly=True, secure=True)


@app.patch("/me")
async def me(request: Request, db: DB):
    db.query(Account).filter(Account.id == 1).update(await request.json())  # want: mass-assignment


@app.patch("/me2")
async def me2(body: schemas.Job, db: DB):
    account = db.get(Account, 1)
    for k, v in body.model_dump(exclude_unset=True).items():
        setattr(account, k, v)


@app.patch("/me3")
async def me3(body: schemas.Anything, db: DB):
    account = db.get(Account, 1)
    for k, v in body.model_dump().items():
        setattr(account, k, v)  # want: mass-assignment


@app.get("/hello", response_class=HTMLResponse)
def hello(name: str):
    return f"<p>{name}</p>"  # want: xss


@app.get("/f/{p:path}")
def f(p: str):
    return FileResponse(f"static/{p}")  # want: path-traversal


@app.middleware("http")
async def errors(request, call_next):
    try:
        return await call_next(request)
    except Exception as exc:
        return JSONResponse({"detail": repr(exc)}, 500)  # want: error-exposure


@app.websocket("/ws")
async def ws(socket: WebSocket):
    async for line in socket.iter_text():
        eval(line)  # want: code-injection


@app.get("/u")
async def u(request: Request):
    return HTMLResponse(f"<p>{request.url.path}</p>")  # want: xss
