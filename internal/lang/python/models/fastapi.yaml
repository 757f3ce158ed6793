# FastAPI and Starlette.
language: python
models:
  - {type: ["fastapi.{APIRouter,routing.APIRouter,applications.FastAPI}"], extends: [fastapi.FastAPI]}
  - {decorator: &route "fastapi.FastAPI.{get,post,put,patch,delete,head,options,api_route,websocket}", params: remote, segment-params: '\{(\w+)\}', sink: response, at: result}
  - {decorator: *route, sink: html, at: result, shallow: true, when: {response_class: "@{fastapi,starlette}.responses.HTMLResponse"}}
  - {decorator: *route, sink: redirect, at: result, shallow: true, when: {response_class: "@{fastapi,starlette}.responses.RedirectResponse"}}
  - {decorator: *route, sink: path, at: result, shallow: true, when: {response_class: "@{fastapi,starlette}.responses.FileResponse"}}
  - {decorator: "litestar.{get,post,put,patch,delete}", params: remote}
  - {call: fastapi.FastAPI.add_api_route, handler: "arg1|endpoint", params: remote}
  - {decorator: "{fastapi.FastAPI,starlette.applications.Starlette}.route", types: [starlette.requests.Request]}
  - {call: starlette.routing.Route, handler: "arg1|endpoint", types: [starlette.requests.Request], methods: [get, post, put, patch, delete]}
  - {decorator: fastapi.FastAPI.exception_handler, types: [starlette.requests.Request], params: error, route: false, when: {arg0: [500, "@builtins.Exception"]}}
  - {decorator: fastapi.FastAPI.middleware, types: [starlette.requests.Request, starlette.CallNext], route: false}
  - {override: starlette.middleware.base.BaseHTTPMiddleware.dispatch, types: [starlette.requests.Request, starlette.CallNext], route: false}
  - {call: "starlette.CallNext.<call>", clean: true, returns: web.Response}

  # A dependency supplies the parameter, and is itself called with request data.
  - {decorator: "fastapi.{Depends,Security}", clean: true}
  - {call: "fastapi.{Depends,Security}", handler: "arg0|dependency", params: remote, route: false}
  - {call: "fastapi.security.{OAuth2PasswordBearer,APIKeyHeader,APIKeyQuery,APIKeyCookie,HTTPBearer,HTTPBasic}()", source: remote}
  # The front end's names for running a dependency, and for filling a parameter of a project's class or alias.
  - {call: fastapi.solve, intrinsic: serve, with: [arg0], unless: {arg0: "@pydantic.BaseModel"}}
  - {call: fastapi.solve, source: remote, safe: [fields], when: {arg0: "@pydantic.BaseModel"}}
  - {call: fastapi.first_yielded, flow: "arg0[*] => result", when: {arg0: "@builtins.list"}}
  - {call: fastapi.first_yielded, flow: "arg0 => result", unless: {arg0: "@builtins.list"}}
  - {call: fastapi.supply, intrinsic: call, with: [arg0, "null", arg1], when: {arg0: function}}
  - {call: fastapi.supply, flow: "arg1 => result", safe: [fields], when: {arg0: "@{pydantic.BaseModel,sqlmodel.SQLModel}"}, unless: {arg0: "@pydantic.OpenModel"}}
  - {call: fastapi.supply, flow: "arg1 => result", when: {arg0: "@pydantic.OpenModel"}}
  - {call: fastapi.supply, flow: "arg1 => result", unless: {arg0: [function, "@{pydantic.BaseModel,sqlmodel.SQLModel}"]}}
  - {call: "fastapi.{Query,Path,Body,Form,File,Header,Cookie}", clean: true}
  - {type: ["fastapi.{Request,requests.Request,WebSocket}", starlette.websockets.WebSocket], extends: [starlette.requests.Request]}
  - {type: ["fastapi.{BackgroundTasks,Request,WebSocket}", starlette.requests.Request], injected: true}
  - {type: ["fastapi.{,responses.}Response", starlette.responses.Response], extends: [web.Response], injected: true}
  - {value: "starlette.requests.Request.{query_params,path_params,cookies}", source: remote, returns: builtins.str}
  - {value: starlette.requests.Request.headers, source: remote, returns: builtins.str, lacks: "\r\n"}
  - {call: "starlette.requests.Request.{json,body,form,stream,{receive,iter}_{text,json,bytes}}", source: remote}
  - {value: "fastapi.security.OAuth2PasswordRequestForm.{username,password}", source: remote}
  - {value: "starlette.requests.Request.url.{path,query}", source: remote, returns: builtins.str, safe: [redirect, url, header]}
  - {call: "{pydantic.BaseModel,sqlmodel.SQLModel}.{dict,model_dump}", flow: "self -> result", safe: [fields, nosql]}
  # The front end's base for a model that keeps the fields which it does not declare.
  - {call: "pydantic.OpenModel.{dict,model_dump}", flow: "self -> result"}
  # The front end's base for a model that has a password among its fields.
  - {call: "pydantic.PasswordModel.{dict,model_dump}", new: map, flow: "self -> result[*]", safe: [fields, nosql]}
  - {call: "pydantic.PasswordModel.{dict,model_dump}", flow: "self[password] => result[password]", when: {exclude: absent, include: absent}}

  - {call: "{fastapi,starlette}.responses.HTMLResponse", sink: [html, response], at: "arg0|content", returns: web.Response}
  - {call: &respond ["{fastapi,starlette}.responses.{Response,JSONResponse,PlainTextResponse,StreamingResponse}", fastapi.Response], sink: response, at: "arg0|content", returns: web.Response}
  - {call: *respond, sink: html, at: "arg0|content", when: {media_type: /html|svg/}}
  - {call: "{fastapi,starlette}.responses.RedirectResponse", sink: redirect, at: "arg0|url", returns: web.Response}
  - {call: "{fastapi,starlette}.responses.FileResponse", sink: path, at: "arg0|path", returns: web.Response}
  - {call: "{fastapi,fastapi.exceptions,starlette.exceptions}.HTTPException", sink: response, at: "arg1|detail"}
  - {call: ["{fastapi.FastAPI,starlette.applications.Starlette}.add_middleware", starlette.middleware.Middleware], flag: cors-credentials, when: {allow_credentials: true, "allow_origins[*]": "*"}}
  - {call: "{fastapi.FastAPI,starlette.applications.Starlette}.add_middleware", flag: cors-credentials, when: {allow_credentials: true, allow_origin_regex: '/^\^?(https?\??:\/\/)?\.[*+]\$?$/'}}
