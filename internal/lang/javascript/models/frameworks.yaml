# Server frameworks other than Express.
language: javascript
words:
  typed-as-data: '\btext plain|application (?:json|xml|octet)|text csv'
models:
  # Koa
  - {param: ctx, returns: koa.Context}
  - {call: koa, returns: koa.Application}
  - {call: [koa.router, koa-router, koa.router.Router], returns: koa.Router}
  - {call: "koa.Router.{get,post,put,patch,delete,del,head,options,all}", handler: args, types: [koa.Context, express.NextFunction], returns: koa.Router}
  - {call: "koa.{Application,Router}.use", handler: args, types: [koa.Context], route: false, flow: "self => result"}
  - {type: ["koa.{ParameterizedContext,BaseContext}", "{koa.router,koa-router}.RouterContext", egg.Context], extends: koa.Context}
  - {value: ["egg.{Controller,Service}.ctx"], returns: koa.Context}
  - {value: koa.Context.request, returns: express.Request}
  - {value: koa.Context.req, returns: express.Request}
  - {value: koa.Context.res, returns: express.Response}
  - {value: koa.Context.response, returns: koa.Response}
  - {value: koa.Context.session, alias: express.Session}
  - {value: koa.Context.query, source: remote, returns: String}
  - {value: "koa.Context.{params,querystring,search,headers,header}", source: remote, returns: String}
  - {value: "koa.Context.{path,url,originalUrl,href}", source: remote, returns: String, safe: [redirect]}
  - {call: ["koa.Context.get", koa.Context.cookies.get], source: remote, only: "."}
  - {store: "koa.{Context,Response}.body", sink: html, shape: text, unless: &notHTML {"self[type]": "/json|plain|csv|octet|pdf|image|markdown|css|script|^te?xt$|xml|rss/"}}
  - {call: "koa.{Context,Response}.attachment", flow: "'application/octet-stream' => self[type]"}
  - {store: "koa.{Context,Response}.body", sink: response, unless-near: development}
  - {call: "koa.{Context,Response}.redirect", sink: redirect}
  - {call: koa.Context.render, intrinsic: render, with: [arg0, arg1]}
  - {call: [koa-send, koa.send.send], sink: path, at: arg1, when: {"arg2[root]": absent}}

  # Fastify
  - {param: fastify, returns: fastify.FastifyInstance}
  - {param: reply, returns: fastify.FastifyReply, beside: [req, request]}
  - {call: [fastify, fastify.fastify, fastify.FastifyInstance.withTypeProvider], returns: fastify.FastifyInstance}
  # The route's schema is checked first. It travels in the result, which stands for that middleware.
  - {call: &fastifyRoute "fastify.FastifyInstance.{get,post,put,patch,delete,head,options,all}", returns: fastify.FastifyInstance, flow: "arg1[schema] => result[schema]", unless: {arg1: function}}
  - call: *fastifyRoute
    returns: fastify.FastifyInstance
    handler: [result, last, "arg1[handler]"]
    types: &fastify [express.Request, fastify.FastifyReply]
    sink: html
    at: result
    shallow: true
    guess: html-text
  - {call: fastify.FastifyInstance.route, returns: fastify.FastifyInstance, flow: "arg0[schema] => result[schema]", handler: [result, "arg0[handler]"], types: *fastify}
  - {call: fastify.FastifyInstance.setErrorHandler, handler: arg0, types: [_, express.Request, fastify.FastifyReply], params: error, route: false}
  - {call: fastify.FastifyInstance.addHook, handler: arg1, types: *fastify, route: false}
  - {call: [fastify.FastifyInstance.register, fastify-plugin], handler: arg0, types: [fastify.FastifyInstance], route: false}
  - {decorator: "fastify.FastifyPlugin{Async,Callback}", types: [fastify.FastifyInstance], route: false}
  - {type: fastify.FastifyRequest, extends: express.Request}
  - {call: "fastify.FastifyReply.{code,status,headers,cookie,setCookie}", flow: "self => result"}
  - {call: fastify.FastifyReply.type, flow: ["arg0 => self[type]", "self => result"]}
  - {call: fastify.FastifyReply.send, sink: html, shallow: true, when: {"self[type]": /html/}}
  - {call: fastify.FastifyReply.send, sink: response, unless-near: development}
  - {call: fastify.FastifyReply.redirect, sink: redirect, at: args}
  - {call: fastify.FastifyReply.view, intrinsic: render, with: [arg0, arg1]}
  - {value: fastify.FastifyReply.raw, returns: http.ServerResponse}
  - {value: fastify.FastifyInstance.pg, returns: pg.Pool}
  - {value: fastify.FastifyInstance.mysql, returns: mysql.Connection}

  # hapi
  - {call: ["{hapi,hapi.hapi}.{server,Server}"], returns: hapi.Server}
  - {param: h, returns: hapi.Toolkit, beside: [request, req]}
  - {call: hapi.Server.route, handler: ["arg0[handler]", "arg0[*][handler]", "arg0[options][handler]", "arg0[config][handler]"], types: [express.Request, hapi.Toolkit], sink: html, at: result, shape: text}
  - {call: "{hapi,hapi.hapi}.{server,Server}", flag: cors-credentials, when: {"arg0[routes][cors][origin][*]": "*", "arg0[routes][cors][credentials]": true}, returns: hapi.Server}
  - {call: hapi.Server.state, flag: insecure-cookie, when: {"arg1[isSecure]": false}}
  - {call: hapi.Server.state, flag: script-readable-cookie, when: {"arg1[isHttpOnly]": false}}
  - {call: hapi.Toolkit.file, sink: path, when: {"arg1[confine]": false}}
  - {call: hapi.Toolkit.redirect, sink: redirect}
  - {call: hapi.Toolkit.response, sink: html, shape: text, unless-near: typed-as-data}
  - {call: hapi.Toolkit.response, sink: response, unless-near: development}
  - {call: hapi.Toolkit.view, intrinsic: render, with: [arg0, arg1]}

  # AdonisJS
  - {type: [adonisjs.core.http.HttpContext, "ioc:Adonis.Core.HttpContext.HttpContextContract"], extends: adonis.Context}
  - {value: adonis.Context.params, source: remote, returns: String}
  - {value: adonis.Context.request, returns: adonis.Request}
  - {value: adonis.Context.response, returns: express.Response}
  - {call: "adonis.Request.{input,all,body,qs,param,params,header,except}", source: remote}
  - {call: adonis.Request.only, source: remote, safe: [fields]}

  # NestJS
  - {decorator: &nestRoute "nestjs.common.{Get,Post,Put,Patch,Delete,Head,Options,All}", sink: html, at: result, shallow: true, guess: html-text, without-annotation: &notPage [nestjs.common.Header, nestjs.common.Render]}
  - {decorator: *nestRoute, sink: html, at: result, shape: text, from: remote, route: false, without-annotation: *notPage}
  - {decorator: *nestRoute, with-annotation: *notPage}
  - {decorator: nestjs.common.Header, sink: html, at: result, shape: text, route: false, when: {arg1: /html/}}
  - {call: "nestjs.common.{Http,BadRequest,InternalServerError,NotFound,Forbidden,Unauthorized,Conflict}Exception", sink: response, unless-near: development}
  - {decorator: *nestRoute, sink: redirect, at: "result[url]", with-annotation: nestjs.common.Redirect}
  - {decorator: [nestjs.common.Query, nestjs.graphql.Args, nestjs.websockets.MessageBody, nestjs.microservices.Payload, "routing-controllers.{Body,BodyParam,QueryParam,QueryParams}", "tsoa.{Body,Query}", type-graphql.Arg], source: remote}
  - {decorator: nestjs.common.Body, source: remote, when: {untyped: true}}
  - {decorator: nestjs.common.Body, source: remote, safe: [fields]} # its class says which fields the sender may set
  - {decorator: ["nestjs.common.{Param,Headers,HostParam}", "routing-controllers.{Param,HeaderParam}", "tsoa.{Path,Header}"], source: remote, only: "(?s)."}
  - {decorator: "nestjs.common.Parse{Int,Float,Bool,UUID,Enum,Date}Pipe", clean: true}
  - {decorator: "nestjs.common.{Req,Request}", returns: express.Request}
  - {decorator: "nestjs.common.{Res,Response}", returns: express.Response}
  - {decorator: nestjs.common.Session, returns: express.Session}
  - {decorator: "nestjs.common.{UploadedFile,UploadedFiles}", returns: express.Upload}
  - {decorator: ["nestjs.graphql.{Query,Mutation,ResolveField}", nestjs.websockets.SubscribeMessage], route: false}
  - {call: "*.getRequest", returns: express.Request}

  # The web platform's Request and Response: Next.js, Remix, SvelteKit, Hono, Deno, Bun and workers
  - {type: [next.NextApiRequest, vercel.node.VercelRequest, next.server.NextRequest, Request], extends: express.Request}
  - {type: [next.NextApiResponse, vercel.node.VercelResponse], extends: express.Response}
  - {call: "express.Request.{json,formData}", source: remote}
  - {call: "express.Request.{text,arrayBuffer}", source: remote, returns: String}
  - {value: express.Request.nextUrl, source: remote, returns: URL}
  - {call: [next.headers.headers, next.headers.cookies], source: remote, only: "."}
  - {call: [Response, next.server.NextResponse], sink: html, when: {"arg1[headers][Content-Type]": /html/}}
  - {call: [Response, next.server.NextResponse], sink: html, when: {"arg1[headers][content-type]": /html/}}
  - {call: Headers, intrinsic: copy, with: arg0, when: {arg0: present}}
  - {call: [Response, Response.json], sink: response, unless-near: development}
  - {call: [next.server.NextResponse, next.server.NextResponse.json], sink: response, returns: next.server.NextResponse, unless-near: development}
  - {call: ["{Response,next.server.NextResponse}.redirect", "next.navigation.{redirect,permanentRedirect}", "{remix-run.node,remix-run.react,react-router,react-router-dom}.redirect"], sink: redirect}
  - {call: sveltejs.kit.redirect, sink: redirect, at: arg1}
  - {decorator: "export.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS}", types: [express.Request, web.Event], file: '(^|/)route\.'}
  - {decorator: "export.{GET,POST,PUT,PATCH,DELETE,load}", types: [web.Event], file: '(^|/)\+(server|page|layout)'}
  - {decorator: "export.{loader,action}", types: [web.Event], file: (^|/)routes/}
  - {decorator: export.middleware, types: [express.Request], route: false, file: '(^|/)middleware\.'}
  - {decorator: export.default, types: [express.Request, express.Response], file: (^|/)pages/api/}
  - {decorator: [export.default, export.generateMetadata], types: [web.Event], route: false, file: '(^|/)page\.[jt]sx?$'}
  - {decorator: export.getServerSideProps, types: [web.Event], sink: redirect, at: "result[redirect][destination]"}
  - {decorator: directive.use-server, params: remote}
  - {type: [next.GetServerSidePropsContext, "{remix-run.node,react-router}.{Loader,Action}FunctionArgs", sveltejs.kit.RequestEvent], extends: web.Event}
  - {value: "web.Event.{params,searchParams,query,resolvedUrl}", source: remote, returns: String}
  - {value: web.Event.url, source: remote, returns: URL}
  - {value: "web.Event.{req,request}", returns: express.Request}
  - {value: web.Event.res, returns: express.Response}
  - {call: ["{Deno,Bun}.serve"], handler: [last, "arg0[fetch]"], types: [express.Request]}

  - {call: hono.Hono, returns: hono.Hono}
  - {call: "hono.Hono.{get,post,put,patch,delete,all}", handler: args, types: [hono.Context], returns: hono.Hono}
  - {call: hono.Hono.use, handler: args, types: [hono.Context], route: false}
  - {call: "hono.Context.req.{query,queries,param,header,text}", source: remote, returns: String}
  - {call: "hono.Context.req.{json,parseBody,formData}", source: remote}
  - {call: hono.Context.html, sink: html}
  - {call: hono.Context.redirect, sink: redirect}
  - {call: ["{h3.,}{getQuery,readBody,getRouterParam,getRouterParams}"], source: remote}
  - {call: "{h3.,}sendRedirect", sink: redirect, at: arg1}

  # Functions behind an API gateway
  - {decorator: ["export.{handler,lambdaHandler}", a gateway's handler], params: remote, route: false}
  - {param: argv, returns: yargs.Arguments} # a command's handler has the same name
  - {call: &answer a gateway's response, sink: html, at: "arg0[body]", guess: html-text}
  - {call: *answer, sink: html, at: "arg0[body]", shallow: true, when: {"arg0[headers][Content-Type]": /html/}}
  - {call: *answer, sink: redirect, at: ["arg0[headers][Location]", "arg0[headers][location]"], when: {"arg0[statusCode]": /^30/}}
  - {call: *answer, sink: response, at: "arg0[body]", unless-near: development}
  - {call: *answer, flag: cors-credentials, when: {"arg0[headers][Access-Control-Allow-Origin]": tainted, "arg0[headers][Access-Control-Allow-Credentials]": [true, "true"]}, unless-near: origin-checks}
  - {type: "aws-lambda.{APIGatewayEvent,APIGatewayProxyEventV2}", extends: aws-lambda.APIGatewayProxyEvent}
  - {value: ["aws-lambda.APIGatewayProxyEvent.{body,headers,queryStringParameters,pathParameters}", "*.{queryStringParameters,pathParameters}"], source: remote, returns: String}

  # GraphQL and tRPC
  - {call: a map of resolvers, handler: "arg0[*][*]", types: [_, graphql.Arguments], route: false}
  - {param: args, returns: graphql.Arguments, beside: [parent, root, info]}
  - {call: [express-graphql, express-graphql.graphqlHTTP, graphql-http.lib.use.express.createHandler], handler: "arg0[rootValue][*]", types: [graphql.Arguments], route: false}
  - {call: graphql.GraphQLObjectType, handler: ["arg0[fields][*][resolve]", "arg0[fields].result[*][resolve]"], types: [_, graphql.Arguments], route: false}
  - {value: "graphql.Arguments.*", source: remote, returns: String}
  - {call: "trpc.server.initTRPC{,.context(),.context().meta()}.create", returns: trpc.Builder}
  - {value: trpc.Builder.procedure, returns: trpc.Procedure}
  - {call: "trpc.Procedure.{use,meta,output}", flow: "self => result"}
  - {call: trpc.Procedure.input, new: record, returns: trpc.Procedure, flow: "arg0 => result[schema]"}
  - call: "trpc.Procedure.{query,mutation,subscription}"
    new: record
    source: remote
    at: result[input]
    same: true
    only: "(?s)."
    safe: [fields, prototype]
    flow: "result[input] => arg0.param0[input]"
    guard: {value: "result[input]", schema: "self[schema]", plain: plain, outcome: returns}

  # Sockets and remote procedures
  - {call: "xmlrpc.create{,Secure}Server().on", source: remote, at: arg1.param1}
  - {call: [socket.io, socket.io.Server, "ws.{Server,WebSocketServer}", ws.WebSocket.Server], returns: socket.Server}
  - {param: [io, wss], returns: socket.Server}
  - {call: socket.Server.of, returns: socket.Server}
  - {value: socket.Server.sockets, returns: socket.Server}
  - {call: socket.Server.on, handler: arg1, types: [socket.io.Socket, http.IncomingMessage], route: false, when: {arg0: [connection, connect]}}
  - {call: "socket.io.Socket.{on,once}", source: remote, at: [arg1.param0, arg1.param1, arg1.param2], unless: {arg0: [error, close, disconnect]}}
  - {value: "socket.io.Socket.handshake.{query,auth,headers}", source: remote}
