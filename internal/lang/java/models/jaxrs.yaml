# JAX-RS and the other annotation-driven and embedded servers.
language: java
words:
  typed: 'application.json|text.(plain|html)'
  typed-as-data: 'application.json|text.plain'
models:
  - {decorator: &verb "{javax,jakarta}.ws.rs.{GET,POST,PUT,DELETE,PATCH}", params: remote}
  - {decorator: *verb, sink: response, at: result}
  # With no type of its own, a string is served as what the browser asks for.
  - {decorator: *verb, without-annotation: "{javax,jakarta}.ws.rs.Produces", sink: html, at: [result, "result[entity]"], shallow: true, guess: html-text, unless-near: typed}
  - {decorator: "{javax,jakarta}.ws.rs.HeaderParam", when: {arg0: '/authorization|token|api.?key/'}, source: [remote, password], safe: [storage, fast-hash]}
  - {call: "{javax,jakarta}.ws.rs.{WebApplication,InternalServerError,BadRequest}Exception", sink: response, at: "arg0[entity]"}
  - {override: "{javax,jakarta}.ws.rs.ext.ExceptionMapper.toResponse", sink: response, at: result, route: false}
  - {decorator: "{javax,jakarta}.ws.rs.Produces", when: {arg0: /html/}, sink: html, at: [result, "result[entity]"], shallow: true, route: false}
  - {decorator: "{javax,jakarta}.ws.rs.{core.Context,container.Suspended}", clean: true}
  - call:
      - "{javax,jakarta}.ws.rs.core.UriInfo.{getQueryParameters,getPathParameters,getPath,getPathSegments}"
      - "{javax,jakarta}.ws.rs.core.HttpHeaders.{getHeaderString,getRequestHeader,getRequestHeaders,getCookies}"
      - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.{getHeaderString,getHeaders,getCookies,getEntityStream}"
    source: remote
  - {call: "{javax,jakarta}.ws.rs.core.Response.{ok,status,serverError,accepted,noContent}", new: record, returns: javax.ws.rs.core.ResponseBuilder}
  - {call: "{javax,jakarta}.ws.rs.core.Response.ok", flow: ["arg0 => result[entity]", "arg1 => result[type]"]}
  - {call: javax.ws.rs.core.ResponseBuilder.entity, flow: "arg0 => self[entity]"}
  - {call: ["{javax,jakarta}.ws.rs.core.Response.ok", javax.ws.rs.core.ResponseBuilder.entity], sink: path, when: {arg0: ["@java.io.File", "@java.nio.file.Path"]}}
  - {call: "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect}", new: record, returns: javax.ws.rs.core.ResponseBuilder}
  # The flags are the last of seven or more arguments.
  - {call: &cookie "{javax,jakarta}.ws.rs.core.NewCookie", flag: insecure-cookie, when: {arg1: present, arg6: [absent, false]}, unless: {arg1: ["", null]}}
  - {call: *cookie, flag: script-readable-cookie, when: {arg0: /sess|token|auth|jwt/, arg7: [absent, false]}, unless: {arg1: ["", null]}}
  - {call: javax.ws.rs.core.ResponseBuilder.type, flow: "arg0 => self[type]"}
  - {call: "javax.ws.rs.core.ResponseBuilder.{entity,type,status,header,cookie,location,build}", flow: "self => result"}
  - {call: javax.ws.rs.core.ResponseBuilder.build, sink: html, at: "self[entity]", shallow: true, when: {"self[type]": /html/}}
  - {value: "{javax,jakarta}.ws.rs.core.MediaType.TEXT_HTML{,_TYPE}", const: text/html}
  - {value: "{javax,jakarta}.ws.rs.core.MediaType.APPLICATION_JSON{,_TYPE}", const: application/json}
  - {value: "{javax,jakarta}.ws.rs.core.MediaType.TEXT_PLAIN{,_TYPE}", const: text/plain}
  - {call: ["{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect}", javax.ws.rs.core.ResponseBuilder.location], sink: redirect}
  - {call: javax.ws.rs.core.ResponseBuilder.header, sink: redirect, at: arg1, when: {arg0: location}}
  - {call: javax.ws.rs.core.ResponseBuilder.header, when: {arg0: content-type}, flow: "arg1 => self[type]"}
  - {call: [javax.ws.rs.core.ResponseBuilder.header, spark.Response.header, io.javalin.http.Context.header], sink: header, at: arg1, shallow: true, unless: {arg0: "/^(location|content-|access-control-)/"}}
  - {call: "{javax,jakarta}.ws.rs.container.ContainerResponseContext.getHeaders", flow: "self => result"}
  - call: &set
      - "{javax,jakarta}.ws.rs.container.ContainerResponseContext.{add,putSingle}"
      - "{javax.ws.rs.core.ResponseBuilder,spark.Response,io.javalin.http.Context}.header"
      - com.sun.net.httpserver.Headers.{set,add}
    when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}
    flow: "true => self[any-origin]"
  - {call: *set, when: {arg0: access-control-allow-credentials, arg1: "true"}, flow: "true => self[credentials]"}
  - {call: *set, flag: cors-credentials, when: {arg0: access-control-allow-credentials, arg1: "true", "self[any-origin]": true}}
  - {call: *set, flag: cors-credentials, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"], "self[credentials]": true}}

  - {decorator: "io.micronaut.http.annotation.{Get,Post,Put,Delete,Patch}", params: remote}
  - {decorator: "{javax,jakarta}.jws.WebMethod", params: remote, route: false}

  - {call: "com.sun.net.httpserver.HttpExchange.{getRequestURI,getRequestHeaders,getRequestBody}", source: remote}
  - {call: com.sun.net.httpserver.HttpExchange.getResponseBody, returns: javax.servlet.ResponseWriter, flow: "self => result[response]"}
  - {call: com.sun.net.httpserver.HttpExchange.getResponseHeaders, new: record, returns: com.sun.net.httpserver.Headers, flow: "self => result[response]"}
  - {call: "com.sun.net.httpserver.Headers.{set,add}", when: {arg0: content-type}, flow: "arg1 => self[response][type]"}
  - {call: "com.sun.net.httpserver.Headers.{set,add}", when: {arg0: location}, sink: redirect, at: arg1}
  - {call: "com.sun.net.httpserver.HttpServer.create", returns: com.sun.net.httpserver.HttpServer}
  - {call: com.sun.net.httpserver.HttpServer.createContext, handler: arg1, types: [com.sun.net.httpserver.HttpExchange]}

  - {call: &route "spark.Spark.{get,post,put,delete,patch}", when: {arg2: absent}, handler: arg1, types: &exchange [spark.Request, spark.Response], sink: html, at: result, shallow: true, unless-near: typed-as-data}
  # A third argument is an accepted type before the route, or what renders its result after it.
  - {call: *route, when: {arg1: function, arg2: present}, handler: arg1, types: *exchange}
  - {call: *route, unless: {arg1: function}, handler: arg2, types: *exchange}
  - {call: "spark.Spark.{before,after}", handler: last, types: *exchange, route: false}
  - {call: spark.Spark.exception, handler: arg1, types: [java.lang.Exception, spark.Request, spark.Response], route: false}
  - {call: spark.Request.raw, returns: javax.servlet.http.HttpServletRequest}
  - {call: spark.Response.raw, returns: javax.servlet.http.HttpServletResponse}
  - {call: spark.Response.body, sink: response}
  - {call: spark.Spark.halt, sink: response, at: arg1}
  - {call: spark.Response.cookie, flag: insecure-cookie, when: {arg3: [absent, false]}, unless: {arg1: ["", null]}}
  - {call: spark.Response.cookie, flag: script-readable-cookie, when: {arg0: /sess|token|auth|jwt/, arg4: [absent, false]}, unless: {arg1: ["", null]}}
  - {call: "spark.Request.{queryParams,queryParamOrDefault,queryParamsValues,queryMap,queryString,params,splat,body,bodyAsBytes,headers,cookie,cookies}", source: remote}
  - {call: [io.javalin.Javalin.create, io.javalin.Javalin.start], returns: io.javalin.Javalin}
  - {call: "io.javalin.Javalin.{get,post,put,delete,patch}", handler: arg1, types: [io.javalin.http.Context], returns: io.javalin.Javalin}
  - {call: "io.javalin.apibuilder.ApiBuilder.{get,post,put,delete,patch}", handler: last, types: [io.javalin.http.Context]}
  - {call: io.javalin.Javalin.exception, handler: arg1, types: [java.lang.Exception, io.javalin.http.Context], returns: io.javalin.Javalin, route: false}
  - {call: "io.javalin.http.Context.{{query,form,path}Param{,s,Map},queryString,body,bodyAsClass,bodyValidator,bodyAsBytes,bodyInputStream,uploadedFile,uploadedFiles}", source: remote}
  - {call: "io.javalin.http.Context.{query,form,path}ParamAsClass", unless: {arg1: "@java.lang.{Integer,Long,Double,Float,Boolean}"}, source: remote}
  - {call: io.javalin.http.Context.req, returns: javax.servlet.http.HttpServletRequest}
  - {call: io.javalin.http.Context.contentType, flow: "arg0 => self[type]"}
  - {call: io.javalin.http.Context.result, sink: html, shallow: true, when: {"self[type]": /html/}}
  - {call: "io.javalin.http.Context.{header,cookie}", when: {arg1: absent}, source: remote}
  - {call: io.javalin.http.Context.html, sink: html}
  - {call: [spark.Response.redirect, io.javalin.http.Context.redirect, io.vertx.ext.web.RoutingContext.redirect], sink: redirect}
  - {call: io.vertx.ext.web.RoutingContext.request, returns: io.vertx.core.http.HttpServerRequest}
  - call:
      - io.vertx.ext.web.RoutingContext.{pathParam,queryParam,queryParams,body,getBodyAsString,getBodyAsJson}
      - io.vertx.core.http.HttpServerRequest.{getParam,params,getHeader,headers,getFormAttribute,query}
    source: remote
  - {call: [io.vertx.ext.web.RoutingContext.response, io.vertx.core.http.HttpServerRequest.response], new: record, returns: io.vertx.core.http.HttpServerResponse}
  - {call: io.vertx.core.http.HttpServerResponse.putHeader, when: {arg0: content-type}, flow: "arg1 => self[type]"}
  - {call: io.vertx.core.http.HttpServerResponse.putHeader, when: {arg0: location}, sink: redirect, at: arg1}
  - {call: "io.vertx.core.http.HttpServerResponse.{putHeader,setStatusCode,setChunked}", flow: "self => result"}
  - {call: "io.vertx.core.http.HttpServerResponse.{end,write,send}", sink: html, when: {"self[type]": /html/}}
  - {call: io.vertx.core.http.HttpServerResponse.sendFile, sink: path}
  - {call: ["io.vertx.core.http.HttpServerResponse.{end,write,send}", "io.javalin.http.Context.{result,json,html}"], sink: response}
  - {call: "io.javalin.http.Context.{status,contentType}", flow: "self => result"}
