const session = require("express-session");
const cookieParser = require("cookie-parser");
const { sign } = require("jsonwebtoken");

session({ secret: "purple otter", cookie: { secure: true } }); // want: hardcoded-secret
cookieParser("crumbs42"); // want: hardcoded-secret
sign({}, "shh"); // want: hardcoded-secret
const jwtSecret = process.env.JWT_SECRET || "fallback"; // want: hardcoded-secret
const headers = { Authorization: "Bearer 9fK2mQ7xLp04ZtR8vB3n" }; // want: hardcoded-secret

session({ secret: process.env.SESSION_SECRET, cookie: { secure: true } });
fetch("/", { credentials: "same-origin" });
const messages = { password: "Enter your password", confirmPassword: "Confirm", apiKey: "x-api-key" };
const selectors = { password: "#password", accessToken: "access_token" };
