# node:http and Express. Other frameworks' requests extend these types.
language: javascript
models:
  - {param: req, returns: express.Request}
  # Clients use these names too, but seldom together.
  - {param: request, returns: express.Request, beside: [response, res, resp, reply, h, next]}
  - {param: [res, resp, response], returns: express.Response, beside: [req, request, _req, _request, _, next]}
  - {param: [app, router, server, expressApp], returns: express.Router}

  - {call: ["{http,https,http2}.{createServer,createSecureServer,Server}"], handler: last, types: [http.IncomingMessage, http.ServerResponse], returns: http.Server}
  - {call: "http.Server.{on,once}", handler: arg1, types: [http.IncomingMessage, http.ServerResponse], when: {arg0: request}}
  - {value: "http.IncomingMessage.{headers,rawHeaders,headersDistinct}", source: remote, only: "."}
  - {value: http.IncomingMessage.headers.authorization, source: remote, only: ".", safe: [fast-hash, storage]} # a token is no password, but is as secret
  - {value: http.IncomingMessage.headers.authorization, source: password, safe: [fast-hash, storage]}
  # A redirect to the request's own address leads nowhere new. Parsing its query undoes this.
  - {value: ["http.IncomingMessage.{url,headers.host}", "express.Request.{originalUrl,path,protocol,hostname,host,subdomains}"], source: remote, only: ".", safe: [redirect]}
  - {call: "http.IncomingMessage.{on,once,addListener}", source: remote, at: arg1.param0, when: {arg0: data}}
  - {call: "http.IncomingMessage.{on,once,addListener}", flow: "self => result"}
  - {call: Symbol.asyncIterator, source: remote, when: {arg0: "@http.IncomingMessage"}}
  - {call: [http.IncomingMessage.read, raw-body, "co-body.{json,form,text}", "micro.{json,text,buffer}"], source: remote}

  - {call: "http.ServerResponse.{write,end}", sink: html, stream: true, shallow: true, unless: &notHTML {"self[type]": "/json|plain|csv|octet|pdf|image|markdown|css|script|event-stream|^te?xt$|(application|text)/xml|rss/"}}
  - {call: "http.ServerResponse.{write,end}", sink: response}
  - {call: &setHeader ["http.ServerResponse.{setHeader,appendHeader}", "express.Response.{set,header,append}", fastify.FastifyReply.header, "koa.{Context,Response}.set"], flow: "self => result"}
  - {call: *setHeader, flow: "arg1 => self[type]", when: {arg0: content-type}}
  - {call: *setHeader, flow: "arg0[Content-Type] => self[type]", when: {"arg0[Content-Type]": present, arg1: absent}}
  - {call: *setHeader, flow: "arg0[content-type] => self[type]", when: {"arg0[content-type]": present, arg1: absent}}
  - {call: *setHeader, sink: redirect, at: arg1, when: {arg0: [location, refresh]}}
  - {call: *setHeader, flag: cors-credentials, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}, near: credentialed}
  - {call: *setHeader, flag: insecure-cookie, when: {arg0: set-cookie, arg1: &sessionCookie '/^[\w.-]*(sess|sid|token|auth|jwt)[\w.-]*=[^;]/'}, unless: {arg1: &secure '/;\s*secure/'}}
  - {call: *setHeader, flag: script-readable-cookie, when: {arg0: set-cookie, arg1: *sessionCookie}, unless: {arg1: &hidden '/;\s*httponly|^[\w-]*[cx]srf/'}}
  # Node refuses line breaks in a header, but not a name of the sender's choice.
  - {call: *setHeader, sink: header, at: arg0, shallow: true, when: {arg1: present}}
  - {call: ["http.ServerResponse.{socket,connection}.{write,end}", "http.IncomingMessage.{socket,connection}.{write,end}"], sink: header}
  - {call: http.ServerResponse.writeHead, flow: "self => result"}
  - {call: http.ServerResponse.writeHead, flow: "last[Content-Type] => self[type]", when: {"last[Content-Type]": present}}
  - {call: http.ServerResponse.writeHead, flow: "last[content-type] => self[type]", when: {"last[content-type]": present}}
  - {call: http.ServerResponse.writeHead, sink: redirect, at: ["last[Location]", "last[location]"]}
  - {call: http.ServerResponse.writeHead, flag: insecure-cookie, when: {"last[Set-Cookie]": *sessionCookie}, unless: {"last[Set-Cookie]": *secure}}
  - {call: http.ServerResponse.writeHead, flag: script-readable-cookie, when: {"last[Set-Cookie]": *sessionCookie}, unless: {"last[Set-Cookie]": *hidden}}

  - {call: [express, express.Router, express-promise-router, router, connect, polka, restify.createServer, tinyhttp.app.App, next-connect, next-connect.createRouter], returns: express.Router}
  - {type: ["express.{Application,Express,IRouter}"], extends: express.Router}
  - {call: "express.Router.{get,post,put,patch,delete,del,head,options,all}", handler: args, types: &exchange [express.Request, express.Response, express.NextFunction], without-annotation: parameters.4, returns: express.Router}
  - {call: express.Router.use, handler: args, types: *exchange, without-annotation: parameters.4, route: false, returns: express.Router}
  - {call: express.Router.use, handler: args, types: [_, express.Request, express.Response, express.NextFunction], params: error, with-annotation: parameters.4, route: false}
  - {call: express.Router.param, handler: arg1, types: [express.Request, express.Response, express.NextFunction], params: remote, route: false}
  - {call: express.Router.route, returns: express.Router, clean: true}
  - {call: [passport-local, "passport-{local,http-bearer}.Strategy", passport-http.BasicStrategy], handler: last, params: remote, route: false}
  - {decorator: [express.RequestHandler, express.Handler, next.NextApiHandler], types: *exchange, route: false}
  - {call: [express-async-handler], flow: "arg0 => result"}
  - {call: ["firebase-functions.https.onRequest", firebase-functions.v2.https.onRequest, google-cloud.functions-framework.http], handler: last, types: *exchange}
  - {type: express.NextFunction, injected: true}
  - {call: express.NextFunction.<call>, intrinsic: proceed, with: self, when: {arg0: absent}}

  - {type: express.Request, extends: http.IncomingMessage}
  - {value: "express.Request.{query,body,cookies,payload,rawBody,fields}", source: remote}
  - {value: express.Request.params, source: remote, returns: String}
  - {call: ["express.Request.{get,header}"], source: remote, only: "."}
  - {call: "express.Request.{param,allParams}", source: remote}
  - {value: express.Request.session, alias: express.Session}
  - {store: "express.Session.*", sink: session}

  # Uploads: the sender picks the original name and the content, the middleware the rest.
  - {value: [express.Request.file, "express.Request.files.*"], returns: express.Upload}
  - {type: [Express.Multer.File], extends: express.Upload}
  - {value: "express.Upload.*", returns: express.Upload}
  - {value: "express.Upload.{originalname,originalFilename,name,mimetype,buffer,data}", source: remote, returns: String}
  - {call: "{express.Request.files,express.Upload}.{forEach,map,filter,find,some,every}", handler: arg0, types: [express.Upload], route: false}
  - {value: "express.Upload.{path,filepath,tempFilePath}", returns: express.UploadPath}
  - {call: "fs.{readFile,readFileSync}", source: remote, at: [result, last.param1], safe: [html], when: {arg0: "@express.UploadPath"}}
  - {call: express.Request.file, returns: fastify.Part, clean: true}
  - {value: "fastify.Part.{filename,mimetype}", source: remote, returns: String}
  - {call: express.Upload.mv, sink: upload}
  - {call: multer.diskStorage, handler: ["arg0[filename]", "arg0[destination]"], types: [express.Request, express.Upload, multer.Callback], route: false}
  - {call: ["formidable{,.formidable,.IncomingForm,.Formidable}", multiparty.Form], returns: formidable.Form}
  - {call: formidable.Form.parse, handler: arg1, types: [_, express.Fields, express.Upload], route: false}
  - {value: "express.Fields.*", source: remote}
  - {call: formidable.Form.on, source: remote, at: [arg1.param0, arg1.param1], when: {arg0: field}}
  - {call: formidable.Form.on, handler: arg1, types: [_, express.Upload], route: false, when: {arg0: [file, fileBegin]}}
  - {call: formidable.Form.on, flow: "self => result"}
  - {store: "express.Upload.{path,filepath}", sink: upload}
  - {value: express.Request.busboy, returns: busboy}
  - {call: busboy.on, source: remote, at: [arg1.param1, arg1.param2], when: {arg0: [file, field]}}
  - {call: multer.Callback.<call>, sink: upload, at: arg1}

  - {type: express.Response, extends: http.ServerResponse}
  - {value: express.Response.locals, alias: express.Locals}
  - {call: "express.Response.{status,vary,links,attachment,cookie,clearCookie}", flow: "self => result"}
  - {call: "express.Response.{type,contentType}", flow: ["arg0 => self[type]", "self => result"]}
  - {call: express.Response.send, sink: html, shape: text, unless: *notHTML}
  - {call: "express.Response.{send,json,jsonp}", sink: response, unless-near: development}
  - {call: "express.Response.{send,json,jsonp}", flag: error-exposure, when: {arg0: "@process.env"}}
  - {call: "express.Response.{send,json,jsonp}", flag: error-exposure, when: {"arg0[*]": "@process.env"}}
  - {call: JSON.stringify, returns: process.env, when: {arg0: "@process.env"}}
  - {call: express.Response.render, sink: response, at: arg1, unless-near: development}
  - {call: "express.Response.{redirect,location}", sink: redirect, at: last}
  - {call: "express.Response.{sendFile,sendfile,download}", sink: path, when: {"arg1[root]": absent, "arg2[root]": absent}}
  - {call: express.Response.render, intrinsic: render, with: [arg0, "self[locals]", arg1]}
  - {call: express.Response.view, intrinsic: render, with: [arg0, arg1]} # Sails
  - {call: express.Response.render, sink: path}
  - {call: express.Response.render, sink: path, at: "arg1[layout]", when: {"arg1[keys]": layout}}
  - {call: express.Response.render, sink: template, at: "arg1[keys]"} # a view engine reads its own options from the variables

  # Settings
  - {call: &cookie ["express.Response.cookie", "fastify.FastifyReply.{cookie,setCookie}", koa.Context.cookies.set, "next.headers.cookies().set", "next.server.NextResponse.cookies.set"], flag: insecure-cookie, when: {"arg2[secure]": false}, unless: {"arg2[secure]": unknown}}
  - {call: *cookie, flag: insecure-cookie, when: {"arg0[secure]": false}, unless: {"arg0[secure]": unknown}}
  - {call: *cookie, flag: script-readable-cookie, when: {"arg2[httpOnly]": false, arg0: &sensitive "/sess|sid$|token|auth|jwt|remember|login/"}, unless: &forScripts {arg0: "/[cx]srf/"}}
  - {call: &bareCookie [express.Response.cookie, "fastify.FastifyReply.{cookie,setCookie}"], flag: insecure-cookie, when: {arg0: *sensitive, "arg2[secure]": absent}}
  - {call: *bareCookie, flag: script-readable-cookie, when: {arg0: *sensitive, "arg2[httpOnly]": absent}, unless: *forScripts}
  - {call: express-session, flag: insecure-cookie, when: {"arg0[cookie][secure]": [false, absent]}}
  - {call: express-session, flag: script-readable-cookie, when: {"arg0[cookie][httpOnly]": false}}
  - {call: [cookie-session, koa-session], flag: insecure-cookie, when: {"arg0[secure]": false}}
  - {call: [cookie-session, koa-session], flag: script-readable-cookie, when: {"arg0[httpOnly]": false}}
  - {call: [cors, koa.cors, hono.cors.cors, "*.enableCors"], flag: cors-credentials, when: {"arg0[origin]": &anyOrigin [true, "*", '/^\^?\.[*+]\$?$/'], "arg0[credentials]": true}}
  - {call: [koa.cors, hono.cors.cors], flag: cors-credentials, when: {"arg0[origin].result": tainted, "arg0[credentials]": true}}
  - {call: [nestjs.core.NestFactory.create, socket.io, socket.io.Server], flag: cors-credentials, when: {"last[cors][origin]": *anyOrigin, "last[cors][credentials]": true}}
  # A function decides by calling back with true.
  - call: [cors, "*.enableCors"]
    when: {"arg0[origin]": function, "arg0[credentials]": true}
    new: record
    returns: cors.Verdict
    source: remote
    at: result[origin]
    flow: ["result[origin] => arg0[origin].param0", "result => arg0[origin].param1"]
  - {call: cors.Verdict.<call>, flag: cors-credentials, when: {arg1: true, "self[origin]": tainted}, unless-near: origin-checks}
  - {call: "{fastify.FastifyInstance,*}.register", flag: cors-credentials, when: {arg0: "@fastify.cors", "arg1[origin]": *anyOrigin, "arg1[credentials]": true}}
  - {call: [lusca], flag: csrf-disabled, when: {"arg0[csrf]": false}}
  - {call: csurf, flag: csrf-disabled, when: {"arg0[ignoreMethods][*]": post}}
  - {call: ["apollo.server.ApolloServer", "apollo-server{,-express}.ApolloServer"], flag: csrf-disabled, when: {"arg0[csrfPrevention]": false}}
  - {call: ["apollo-server{,-express}.ApolloServer"], flag: debug-mode, when: {"arg0[debug]": true}}
  - {call: apollo.server.ApolloServer, flag: debug-mode, when: {"arg0[includeStacktraceInErrorResponses]": true}}
  - {call: errorhandler, flag: debug-mode, unless-near: environment}
