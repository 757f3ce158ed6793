# What web frameworks share, under made-up web.* types, and the smaller frameworks.
#
# A query string, a form, cookies and headers hold nothing but text, which `returns: builtins.str` says.
language: python
words:
  credentialed: 'allow credentials'
  checking-uploads: 'allowed|extension|\bext\b|endswith|splitext|rsplit|suffix|mime|content type|valid'
models:
  - {value: "web.Uploads.*", flow: "self -> result", returns: web.Upload}
  - {call: web.Uploads.get, flow: "self -> result", returns: web.Upload}
  - {call: "web.Uploads.{getlist,values}", flow: "self -> result", returns: web.Uploads}
  - {call: web.Upload.save, sink: upload, at: "arg0|dst"}
  # An upload that came by way of a parser has lost its type.
  - {call: "*.save", sink: upload, shallow: true, when: {self: tainted, arg0: /\//}}
  # In a folder that is served, the ending alone lets the sender publish a page or a script.
  - {call: web.Upload.save, flag: upload-path, when: {"arg0|dst": '/(^|\/)(static|public|www)\//', arg0: tainted}, unless-near: checking-uploads}
  - {value: "web.Upload.{size,content_length}", clean: true}

  # An empty value with an expiry only clears the cookie.
  - {call: &cookie ["{web.Response,*}.{set_cookie,set_signed_cookie}"], flag: insecure-cookie, when: {secure: [absent, false]}, unless: {"arg1|value": "", expires: present}}
  - {call: *cookie, flag: script-readable-cookie, when: {httponly: [absent, false]}, unless: {"arg1|value": "", expires: present}, near: secrets}
  - {call: *cookie, clean: true}
  - {store: "web.Response.headers.*", sink: header, at: [key, value]}
  - {store: "web.Response.headers.{Location,location}", sink: redirect}
  - {store: "web.Response.headers.Access-Control-Allow-Origin", flag: cors-credentials, when: {value: tainted}}
  - {call: "web.Response.headers.{add,set,append}", sink: header, at: [arg0, arg1]}
  - {call: ["web.Response.headers.{add,set,append}", "tornado.web.RequestHandler.{set_header,add_header}", http.server.BaseHTTPRequestHandler.send_header], flag: cors-credentials, when: {arg0: Access-Control-Allow-Origin, arg1: tainted}}
  - {call: &header ["web.Response.headers.{add,set,append}", "tornado.web.RequestHandler.{set_header,add_header}", http.server.BaseHTTPRequestHandler.send_header], flag: insecure-cookie, when: {arg0: Set-Cookie, arg1: '/^\w+=[^;]/'}, unless: {arg1: '/; *secure/'}}
  - {call: *header, flag: script-readable-cookie, when: {arg0: Set-Cookie, arg1: '/^\w+=[^;]/'}, unless: {arg1: '/; *httponly/'}, near: secrets}
  - {call: *header, flag: cors-credentials, when: {arg0: Access-Control-Allow-Origin, arg1: "*"}, near: credentialed}
  - {store: "web.Response.{,headers.}Access-Control-Allow-Origin", flag: cors-credentials, when: {value: "*"}, near: credentialed}
  - {call: "web.Response.headers.{add,set,append}", sink: redirect, at: arg1, when: {arg0: location}}

  # A parameter named request, in a function that nothing in view calls.
  - {param: request, returns: web.Request}
  - {type: web.Request, extends: [django.http.HttpRequest, aiohttp.web.Request, flask.Request, starlette.requests.Request]}
  # An application or router that is handed to a function which adds the routes.
  - {param: [app, application, bp, blueprint, router], returns: web.Application}
  - {decorator: "web.Application.{get,post,put,patch,delete}", params: remote, numeric-params: &numbers '<(?:int|float|uuid|any)[^:>]*:(\w+)>', when: {arg0: '/^\//'}}
  - {decorator: "{web.Application,*}.route", params: remote, numeric-params: *numbers, sink: html, at: [result, "result[0]"], shape: text, when: {arg0: '/^\//'}}

  # Tornado
  - {override: "tornado.web.RequestHandler.{get,post,put,patch,delete,head}", params: remote}
  - {call: "tornado.web.{url,URLSpec}", handler: arg1, methods: [get, post, put, patch, delete, head, open], params: remote, route: false, numeric-params: '\(\?P<(\w+)>(?:\\[dw]|\[(?:[-\w]|\\[dw-])+\]|[\w|+*?-]|\{[\d,]+\})+\)', segment-params: '\(\?P<(\w+)>\[\^/\][+*]\)'}
  - {override: tornado.web.RequestHandler.write_error, params: error, route: false}
  - {call: tornado.web.RequestHandler.prepare, clean: true}
  - {override: "tornado.websocket.WebSocketHandler.{on_message,open}", params: remote, route: false}
  - {type: tornado.websocket.WebSocketHandler, extends: [tornado.web.RequestHandler]}
  - {call: "tornado.web.RequestHandler.{get_argument,get_query_argument,get_body_argument,get_cookie}", source: remote, returns: builtins.str}
  - {call: "tornado.web.RequestHandler.{get_arguments,get_query_arguments,get_body_arguments}", source: remote}
  - {value: ["tornado.web.RequestHandler.request.{arguments,query_arguments,body_arguments,body,files,headers,cookies,query,uri,path}", "tornado.web.RequestHandler.{path_args,path_kwargs}"], source: remote}
  - {call: "tornado.web.RequestHandler.{write,finish}", sink: html, shape: text}
  - {call: "tornado.web.RequestHandler.{write,finish}", sink: response}
  - {call: tornado.web.RequestHandler.redirect, sink: redirect, at: "arg0|url"}
  - {call: "tornado.web.RequestHandler.{set_header,add_header}", sink: redirect, at: arg1, when: {arg0: location}}
  - {call: "tornado.web.RequestHandler.set_{,secure_,signed_}cookie", flag: insecure-cookie, when: {secure: [absent, false]}}
  - {call: "tornado.web.RequestHandler.set_{secure,signed}_cookie", flag: script-readable-cookie, when: {httponly: [absent, false]}}
  - {call: [tornado.web.Application, "aiohttp.web.Application", "fastapi.FastAPI", "starlette.applications.Starlette", "bottle.{run,Bottle.run}", "sanic.Sanic.run"], flag: debug-mode, when: {debug: true}}
  - {call: tornado.web.Application, flag: csrf-disabled, when: {xsrf_cookies: false}}
  - {call: tornado.web.Application, flag: debug-mode, when: {serve_traceback: true}}

  # aiohttp
  - {decorator: "aiohttp.web.RouteTableDef.{get,post,put,patch,delete,route}", types: [aiohttp.web.Request]}
  - {call: ["aiohttp.web.{get,post,put,patch,delete}", "{aiohttp.web,web}.Application.router.add_{get,post,put,patch,delete}"], handler: arg1, types: [aiohttp.web.Request]}
  - {call: [aiohttp.web.route, "{aiohttp.web,web}.Application.router.add_route"], handler: arg2, types: [aiohttp.web.Request]}
  - {value: aiohttp.web.View.request, returns: aiohttp.web.Request}
  - {type: "aiohttp.{web.BaseRequest,web_request.Request}", extends: [aiohttp.web.Request]}
  - {value: "aiohttp.web.Request.{query,match_info,headers,cookies}", source: remote, returns: builtins.str}
  - {value: "aiohttp.web.Request.{query_string,rel_url,path_qs,raw_path,content}", source: remote}
  - {call: "aiohttp.web.Request.{post,json,text,read,multipart}", source: remote}
  - {call: "aiohttp.web.{Response,json_response}", sink: response, at: [arg0, "text=", "body="], returns: web.Response}
  - {call: aiohttp.web.Response, sink: html, at: ["text=", "body="], when: {content_type: /html/}}
  - {call: &plain [aiohttp.web.Response, "{fastapi,starlette}.responses.Response", fastapi.Response], sink: html, at: ["arg0|content", "text=", "body="], when: {"headers[*]": '/^text.html/'}}
  - {call: *plain, sink: redirect, at: ["headers=[Location]", "headers=[location]"], when: {headers: "@builtins.dict"}}
  - {call: &storage "aiohttp_session.{redis_storage.RedisStorage,cookie_storage.EncryptedCookieStorage,memcached_storage.MemcachedStorage,SimpleCookieStorage}", flag: script-readable-cookie, when: {httponly: false}}
  - {call: *storage, flag: insecure-cookie, when: {secure: false}}
  - {call: "aiohttp.web.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}", sink: redirect, at: "arg0|location", returns: web.Response}
  - {call: aiohttp.web.FileResponse, sink: path, at: "arg0|path"}
  - {call: aiohttp.web.WebSocketResponse, source: remote}
  - {store: "aiohttp_session.{get,new}_session().*", sink: session, unless-near: signing-in}

  # http.server, CGI and WSGI
  - {type: ["{http.server,BaseHTTPServer,SimpleHTTPServer}.{Simple,CGI}HTTPRequestHandler", BaseHTTPServer.BaseHTTPRequestHandler], extends: [http.server.BaseHTTPRequestHandler]}
  - {override: "http.server.BaseHTTPRequestHandler.do_{GET,POST,PUT,PATCH,DELETE,HEAD}", params: remote}
  - {value: "http.server.BaseHTTPRequestHandler.{path,headers,rfile,requestline}", source: remote}
  - {call: http.server.BaseHTTPRequestHandler.wfile.write, sink: response}
  - {call: http.server.BaseHTTPRequestHandler.wfile.write, sink: html, stream: true, unless-near: not-html}
  - {call: http.server.BaseHTTPRequestHandler.wfile.write, sink: html, guess: html-text}
  - {call: http.server.BaseHTTPRequestHandler.send_header, sink: header, at: [arg0, arg1]}
  - {call: http.server.BaseHTTPRequestHandler.send_header, sink: redirect, at: arg1, when: {arg0: location}}
  - {call: http.server.SimpleHTTPRequestHandler.translate_path, safe: [path]}
  - {call: "cgi.{FieldStorage,parse,parse_multipart}", source: remote}
  - {call: http.server.BaseHTTPRequestHandler.send_error, sink: response, at: ["arg1|message", "arg2|explain"], when: {"arg0|code": [500, "@http.HTTPStatus.INTERNAL_SERVER_ERROR"]}}
  - {call: cgitb.enable, flag: debug-mode, when: {"arg0|display": [absent, true]}}
  # A CGI script prints its page.
  - {call: [builtins.print, sys.stdout.write], sink: html, at: args, guess: html-text, from: [remote]}
  # The front end's name for what makes a function that takes start_response a handler.
  - {decorator: wsgi.application, types: [wsgi.Environ, wsgi.StartResponse], route: false, sink: html, at: "result[*]", guess: html-text}
  - {decorator: wsgi.application, route: false, sink: response, at: result}
  - {call: "wsgi.StartResponse.<call>", sink: header, at: arg1, when: {arg0: '/^\d/'}}
  - {call: "wsgi.StartResponse.<call>", sink: redirect, at: "arg1[*][1]", when: {arg0: '/^30/', "arg1[*][0]": location}}
  - {param: environ, returns: wsgi.Environ}
  - {value: "wsgi.Environ.{QUERY_STRING,PATH_INFO,REQUEST_URI,HTTP_COOKIE,HTTP_REFERER,HTTP_USER_AGENT,wsgi.input}", source: remote}
  - {call: wsgi.Environ.get, source: remote, when: {arg0: '/^(QUERY_STRING|PATH_INFO|REQUEST_URI|HTTP_|wsgi\.input)/'}}

  # Bottle, web.py, Sanic, Falcon, Pyramid and CherryPy
  - {value: "bottle.request.{query,forms,params,GET,POST,json,body,cookies,headers,query_string,url}", source: remote}
  - {value: bottle.request.files, source: remote, returns: web.Uploads}
  - {call: "bottle.response.{set_header,add_header}", sink: header, at: [arg0, arg1]}
  - {call: bottle.debug, flag: debug-mode, when: {"arg0|mode": [absent, true]}}
  - {call: bottle.static_file, sink: path, at: "arg1|root"}
  - {call: "bottle.request.{get_cookie,get_header}", source: remote}
  - {call: "web.{input,data,cookies}", source: remote}
  - {decorator: ["bottle.{,Bottle.}{route,get,post,put,delete}", "cherrypy.expose"], params: remote, numeric-params: '<(\w+):(?:int|float)>', sink: html, at: result, shape: text}
  - {call: [bottle.redirect, "sanic.{,response.}redirect", "falcon.HTTP{Found,SeeOther,MovedPermanently}", "pyramid.httpexceptions.HTTP{Found,SeeOther}", cherrypy.HTTPRedirect], sink: redirect, at: "arg0|location"}
  - {decorator: "sanic.{Sanic,Blueprint}.{route,get,post,put,patch,delete}", types: [flask.Request], params: remote, numeric-params: '<(\w+):(?:int|float|uuid)>'}
  - {call: "sanic.{,response.}html", sink: html}
  - {call: ["sanic.{,response.}{file,file_stream}", pyramid.response.FileResponse, cherrypy.lib.static.serve_file], sink: path}
  - {param: req, returns: falcon.Request}
  - {value: "falcon.Request.{params,media,bounded_stream,query_string}", source: remote}
  - {call: "falcon.Request.{get_param,get_param_as_list,get_param_as_json,get_media,get_header}", source: remote}
  - {decorator: pyramid.view.view_config, types: [web.Request]}
  - {value: ["web.Request.{params,matchdict,json_body}", "cherrypy.request.{params,json,headers,body}"], source: remote}
  - {call: pyramid.response.Response, sink: html, at: "arg0|body", when: {content_type: [absent, /html/]}, returns: web.Response}

  # GraphQL resolvers
  - {override: ["graphene.{,relay.}{Mutation,ClientIDMutation}.{mutate,mutate_and_get_payload}", "graphene.ObjectType.resolve_*", "graphene_django.DjangoObjectType.resolve_*", "graphene_sqlalchemy.SQLAlchemyObjectType.resolve_*"], types: [graphql.ResolveInfo], params: remote, route: false}
  - {decorator: ["strawberry.{field,mutation,subscription}"], params: remote, route: false}
  - {call: "strawberry.{field,mutation}", handler: "resolver=", params: remote, route: false}
  - {call: "graphene.{Field,List,String,Boolean,Int}", handler: "resolver=", types: [_, graphql.ResolveInfo], params: remote, route: false}
  - {decorator: "ariadne.{Query,Mutation,Object,Subscription}Type.field", types: [_, graphql.ResolveInfo], params: remote, route: false}
  - {type: ["strawberry.{,types.}Info"], injected: true}
  - {value: graphql.ResolveInfo.context, returns: web.Request}

  # Sockets
  - {call: "socket.create_{server,connection}", returns: socket.socket}
  - {call: socket.socket.accept, new: list, flow: "self => result[+]"}
  - {call: ["socket.socket.{recv,recvfrom}", "socketserver.{Base,Stream}RequestHandler.request.recv"], source: remote}
  - {value: socketserver.StreamRequestHandler.rfile, source: remote}

  # Streamlit
  - {call: "streamlit.{,sidebar.}{text_input,text_area,chat_input,file_uploader}", source: remote}
  - {value: streamlit.query_params, source: remote}
  - {call: "streamlit.{markdown,write}", sink: html, when: {unsafe_allow_html: true}}

  # Serverless functions and tools that a model calls
  - {value: "azure.functions.HttpRequest.{params,route_params,form,headers}", source: remote, returns: builtins.str}
  - {call: "azure.functions.HttpRequest.{get_json,get_body}", source: remote}
  - {param: event, returns: aws.Event}
  - {value: "aws.Event.{queryStringParameters,multiValueQueryStringParameters,pathParameters,body,Records}", source: remote}
  - {call: aws.Event.get, source: remote, when: {arg0: "/^((queryString|path)Parameters|body)$/"}}
  - {decorator: ["{mcp.server.fastmcp,fastmcp}.FastMCP.{tool,resource}", "socketio.{,Async}Server.{on,event}"], params: remote, route: false}
