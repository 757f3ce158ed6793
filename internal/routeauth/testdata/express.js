const express = require("express");
const { isLoggedIn } = require("./access");
const done = (req, res) => res.end();

const notes = express.Router();
notes.get("/notes", isLoggedIn, done);
notes.post("/notes", isLoggedIn, done);
notes.get("/health", done);
notes.delete("/notes", done); // want: missing-authentication

const guardedWhole = express.Router();
guardedWhole.use(isLoggedIn);
guardedWhole.get("/tags", isLoggedIn, done);
guardedWhole.post("/tags", isLoggedIn, done);
guardedWhole.delete("/tags", done);

const blog = express.Router();
blog.get("/stories", done);
blog.post("/stories", isLoggedIn, done);
blog.delete("/stories", isLoggedIn, done);

const open = express.Router();
open.post("/votes", done);
open.post("/polls", done);
open.delete("/polls", isLoggedIn, done);
