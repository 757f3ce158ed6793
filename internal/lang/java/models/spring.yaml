# Spring MVC, WebFlux and Security.
language: java
models:
  - {decorator: &mapping "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping", params: remote}
  # A string body is served as whatever the browser asks for, which is HTML; objects become JSON.
  - decorator: *mapping
    with-annotation: &body "org.springframework.web.bind.annotation.{ResponseBody,RestController}"
    when: {returns: String}
    unless: {produces: &inert "/json|plain|octet|pdf|csv|image|event.stream/"}
    sink: html
    at: result
  - {decorator: *mapping, when: {returns: "/^(Response|Http)Entity<String>/"}, unless: {produces: *inert}, sink: html, at: "result[body]", shallow: true}
  - {decorator: *mapping, when: {returns: '/^ResponseEntity($|<(\?|Object)>)/'}, unless: {produces: *inert}, sink: html, at: "result[body]", shallow: true, guess: html-text}
  - {decorator: *mapping, when: {returns: '/^ResponseEntity($|<(\?|Object|byte..)>)/'}, sink: html, at: "result[page]", shallow: true}
  - {decorator: *mapping, with-annotation: *body, when: {returns: '/^(Object|byte..|(Mono|Flux|CompletableFuture)<String>)$/', produces: /html/}, sink: html, at: result}
  - {decorator: *mapping, with-annotation: *body, sink: response, at: result}
  # Any other string names a view, and Thymeleaf evaluates expressions in that name.
  - {decorator: *mapping, without-annotation: *body, when: {returns: String}, sink: template, at: result}
  - {decorator: *mapping, without-annotation: *body, when: {returns: String}, intrinsic: render, with: [result, globals]}
  - {decorator: *mapping, when: {returns: ModelAndView}, intrinsic: render, with: ["result[<view>]", globals, "result[<model>]"], route: false}
  - {decorator: org.springframework.web.bind.annotation.ExceptionHandler, sink: response, at: result, route: false}
  - decorator:
      - org.springframework.messaging.handler.annotation.MessageMapping
      - org.springframework.graphql.data.method.annotation.{Query,Mutation,Subscription}Mapping
    params: remote
    route: false
  - {decorator: org.springframework.web.bind.annotation.RequestHeader, when: {"arg0|name": '/authorization|token|api.?key/'}, source: [remote, password], safe: [storage, fast-hash]}
  - {decorator: "org.springframework.web.bind.annotation.{RequestParam,RequestBody,RequestHeader,RequestPart,PathVariable,CookieValue,MatrixVariable}", source: remote}
  - decorator:
      - org.springframework.security.core.annotation.{AuthenticationPrincipal,CurrentSecurityContext}
      - org.springframework.web.bind.annotation.{SessionAttribute,RequestAttribute}
      - org.springframework.beans.factory.annotation.{Value,Autowired}
    clean: true
  - type:
      - org.springframework.ui.{Model,ModelMap}
      - org.springframework.validation.{BindingResult,Errors}
      - org.springframework.web.servlet.{ModelAndView,mvc.support.RedirectAttributes}
      - org.springframework.web.{bind.support.SessionStatus,util.UriComponentsBuilder,context.request.WebRequest}
      - org.springframework.security.core.{Authentication,userdetails.UserDetails}
      - org.springframework.data.domain.{Pageable,Sort}
      - org.springframework.http.HttpMethod
      - java.security.Principal
      - java.util.{Locale,TimeZone,Map} # a map with no annotation is the model
      - java.io.{OutputStream,Writer}
    injected: true
  - call:
      - org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest.{queryParam,queryParams,param,params,pathVariable,pathVariables,headers,cookies,body,bodyToMono,bodyToFlux,formData}
      - org.springframework.http.server.reactive.ServerHttpRequest.{getQueryParams,getHeaders,getCookies,getBody,getPath}
      - org.springframework.web.bind.ServletRequestUtils.{getStringParameter,getRequiredStringParameter,getStringParameters}
      - org.springframework.web.util.WebUtils.getCookie
      - org.springframework.web.socket.TextMessage.getPayload
    source: remote
  - {call: org.springframework.web.server.ServerWebExchange.getRequest, returns: org.springframework.http.server.reactive.ServerHttpRequest}
  # Only Spring Data itself checks the properties that a request asks to sort by.
  - {call: org.springframework.data.domain.Pageable.getSort, source: remote}
  - {call: "org.springframework.data.domain.{Pageable.{getPageSize,getPageNumber,getOffset},Sort.Order.getDirection}", clean: true}
  - {call: org.springframework.web.server.ResponseStatusException, sink: response, at: arg1, shallow: true}

  - {call: "org.springframework.web.multipart.MultipartFile.{getSize,isEmpty}", clean: true}
  - {call: org.springframework.web.multipart.MultipartFile.transferTo, sink: upload}

  - {type: "org.springframework.ui.{Model,ModelMap}", extends: org.springframework.web.servlet.ModelAndView}
  - {call: org.springframework.web.servlet.ModelAndView, new: record, returns: org.springframework.web.servlet.ModelAndView, flow: ["arg0 => result[<view>]", "arg2 => globals[arg1]"]}
  - {call: org.springframework.web.servlet.ModelAndView, when: {arg1: "@java.util.Map"}, flow: "arg1 => result[<model>]"}
  - {call: "org.springframework.web.servlet.ModelAndView.{addAllAttributes,addAllObjects,putAll}", intrinsic: merge, with: [globals, arg0]}
  - {call: "org.springframework.web.servlet.ModelAndView.{getModel,getModelMap}", flow: "self => result"}
  - {call: org.springframework.web.servlet.ModelAndView.setViewName, flow: "arg0 => self[<view>]"}
  - {call: "org.springframework.web.servlet.ModelAndView.{addAttribute,addObject,put}", flow: ["arg1 => globals[arg0]", "self => result"]}
  - {call: org.springframework.web.servlet.view.InternalResourceView, sink: path}
  - {call: org.springframework.web.servlet.view.RedirectView, sink: redirect}
  - {call: org.springframework.web.servlet.view.RedirectView.setUrl, sink: redirect}
  - {call: "org.springframework.security.web.{,Default}RedirectStrategy.sendRedirect", sink: redirect, at: arg2}

  - call: org.springframework.http.ResponseEntity.{status,ok,badRequest,internalServerError,accepted,created,unprocessableEntity,notFound,noContent}
    new: record
    returns: org.springframework.http.ResponseEntity
  - {call: &entity "org.springframework.http.ResponseEntity{,.ok}", new: record, returns: org.springframework.http.ResponseEntity, flow: "arg0 => result[content]"}
  - {call: *entity, unless: {"arg1[type]": *inert}, flow: "arg0 => result[body]"}
  - {call: org.springframework.http.HttpHeaders, new: record, returns: org.springframework.http.HttpHeaders}
  - {call: org.springframework.http.HttpHeaders.setContentType, flow: "arg0 => self[type]"}
  - {call: "org.springframework.http.HttpHeaders.{add,set}", when: {arg0: content-type}, flow: "arg1 => self[type]"}
  - {call: org.springframework.http.ResponseEntity.headers, when: {"arg0[type]": /./}, flow: "arg0[type] => self[type]"}
  - {call: "org.springframework.http.MediaType.{valueOf,parseMediaType}", flow: "arg0 => result"}
  - {call: org.springframework.http.ResponseEntity.contentType, flow: "arg0 => self[type]"}
  - {call: org.springframework.http.ResponseEntity.header, when: {arg0: [content-type]}, flow: "arg1 => self[type]"}
  - {call: org.springframework.http.ResponseEntity.body, flow: "arg0 => self[content]"}
  - {call: org.springframework.http.ResponseEntity.body, unless: {"self[type]": *inert}, flow: "arg0 => self[body]"}
  - {call: org.springframework.http.ResponseEntity.body, when: {"self[type]": /html/}, flow: "arg0 => self[page]"}
  - {call: "org.springframework.http.ResponseEntity.{body,build,header,headers,contentType,contentLength,location,cacheControl,eTag}", flow: "self => result"}
  - {call: "org.springframework.http.{ResponseEntity.location,HttpHeaders.setLocation}", sink: redirect}
  - {call: "org.springframework.http.{ResponseEntity.header,HttpHeaders.add,HttpHeaders.set}", sink: redirect, at: arg1, when: {arg0: location}}
  - {call: org.springframework.http.ResponseEntity.header, sink: header, at: [arg0, arg1], unless: {arg0: "/^(location|content-)/"}}
  - {call: &set "org.springframework.http.{ResponseEntity.header,HttpHeaders.add,HttpHeaders.set}", when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}, flow: "true => self[any-origin]"}
  - {call: *set, flag: cors-credentials, when: {arg0: access-control-allow-credentials, arg1: "true", "self[any-origin]": true}}
  - {call: *set, when: {arg0: access-control-allow-credentials, arg1: "true"}, flow: "true => self[credentials]"}
  - {call: *set, flag: cors-credentials, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"], "self[credentials]": true}}
  - {value: org.springframework.http.HttpHeaders.AUTHORIZATION, const: Authorization}
  - {value: org.springframework.http.HttpHeaders.LOCATION, const: Location}
  - {value: org.springframework.http.HttpHeaders.SET_COOKIE, const: Set-Cookie}
  - {value: "org.springframework.http.MediaType.TEXT_HTML{,_VALUE}", const: text/html}
  - {value: org.springframework.http.HttpHeaders.CONTENT_TYPE, const: Content-Type}
  - {value: org.springframework.http.HttpHeaders.CONTENT_DISPOSITION, const: Content-Disposition}
  - {value: "org.springframework.http.MediaType.APPLICATION_JSON{,_VALUE,_UTF8,_UTF8_VALUE}", const: application/json}
  - {value: "org.springframework.http.MediaType.TEXT_PLAIN{,_VALUE}", const: text/plain}
  - {value: "org.springframework.http.MediaType.{APPLICATION_OCTET_STREAM,APPLICATION_PDF,IMAGE_PNG,IMAGE_JPEG,IMAGE_GIF}{,_VALUE}", const: application/octet-stream}
  - {call: org.springframework.http.ResponseCookie.from, new: record, returns: org.springframework.http.ResponseCookie, flow: ["arg1 => result[value]", "true => result[plain]"]}
  - {call: org.springframework.http.ResponseCookie.secure, flow: "false => self[plain]"}
  - {call: org.springframework.http.ResponseCookie.maxAge, when: {arg0: [0, "@java.time.Duration.ZERO"]}, flow: "false => self[plain]"}
  - {call: org.springframework.http.ResponseCookie.build, flag: insecure-cookie, when: {"self[plain]": true}, unless: {"self[value]": ["", null]}}
  - {call: org.springframework.http.ResponseCookie.build, clean: true}
  - {call: "org.springframework.http.ResponseCookie.{path,domain,maxAge,sameSite,secure,httpOnly}", flow: "self => result"}
  - {call: org.springframework.http.ResponseCookie.secure, flag: insecure-cookie, when: {arg0: false}}
  - {call: org.springframework.http.ResponseCookie.httpOnly, flag: script-readable-cookie, when: {arg0: false}}
  - {call: ["org.springframework.session.web.http.DefaultCookieSerializer.setUseSecureCookie", "org.{springframework.web.util.CookieGenerator.setCookieSecure,apache.shiro.web.servlet.SimpleCookie.setSecure}"], flag: insecure-cookie, when: {arg0: false}}
  - {call: ["org.springframework.session.web.http.DefaultCookieSerializer.setUseHttpOnlyCookie", "org.apache.{catalina.Context.setUseHttpOnly,shiro.web.servlet.SimpleCookie.setHttpOnly}"], flag: script-readable-cookie, when: {arg0: false}}

  - {call: "org.springframework.expression.{ExpressionParser,spel.standard.SpelExpressionParser}.{parseExpression,parseRaw}", sink: expression, unless-near: data-binding-only}
  - {call: "org.springframework.beans.PropertyAccessorFactory.{forBeanPropertyAccess,forDirectFieldAccess}", returns: org.springframework.beans.BeanWrapper}
  - {call: "org.springframework.beans.{BeanWrapper,BeanWrapperImpl}.setPropertyValue{,s}", sink: fields}
  - {call: ["org.springframework.util.ReflectionUtils.findField", "org.apache.commons.beanutils.{BeanUtils,PropertyUtils}.setProperty"], sink: fields, at: arg1}
  - {call: "org.apache.commons.beanutils.{BeanUtils,BeanUtilsBean}.populate", sink: fields, at: arg1}

  - {type: org.springframework.security.config.web.server.ServerHttpSecurity, extends: org.springframework.security.config.annotation.web.builders.HttpSecurity}
  - call: ["org.springframework.security.config.annotation.web.builders.HttpSecurity.*", org.springframework.security.config.annotation.web.configurers.CsrfConfigurer.and]
    returns: org.springframework.security.config.annotation.web.builders.HttpSecurity
  - {call: "org.springframework.security.config.annotation.web.configurers.CsrfConfigurer.*", returns: org.springframework.security.config.annotation.web.configurers.CsrfConfigurer}
  - call: org.springframework.security.config.annotation.web.builders.HttpSecurity.csrf
    returns: org.springframework.security.config.annotation.web.configurers.CsrfConfigurer
    flow: "result => arg0.param0"
  # Where sign-in is by a token in a header, there is no cookie for another site to ride on.
  - call: org.springframework.security.config.annotation.web.configurers.CsrfConfigurer.disable
    returns: org.springframework.security.config.annotation.web.builders.HttpSecurity
    flag: csrf-disabled
    unless-near: stateless
  - call: org.springframework.security.config.annotation.web.configurers.CsrfConfigurer.ignoring{Ant,Request}Matchers
    returns: org.springframework.security.config.annotation.web.configurers.CsrfConfigurer
  - {call: "org.springframework.security.config.annotation.web.configurers.CsrfConfigurer.ignoring{Ant,Request}Matchers", flag: csrf-disabled, when: {args: '/^.\*\*$/'}, unless-near: stateless}
  - {call: org.springframework.web.cors.CorsConfiguration, new: record, returns: org.springframework.web.cors.CorsConfiguration}
  - {call: org.springframework.web.servlet.config.annotation.CorsRegistry.addMapping, new: record, returns: org.springframework.web.cors.CorsConfiguration}
  - call: &origins org.springframework.web.cors.CorsConfiguration.{addAllowedOrigin,addAllowedOriginPattern,allowedOrigins,allowedOriginPatterns}
    when: {arg0: "*"}
    flow: "true => self[any-origin]"
  - {call: &lists "org.springframework.web.cors.CorsConfiguration.{setAllowedOrigins,setAllowedOriginPatterns}", when: {"arg0[*]": "*"}, flow: "true => self[any-origin]"}
  - {call: &credentials "org.springframework.web.cors.CorsConfiguration.{setAllowCredentials,allowCredentials}", flow: "arg0 => self[credentials]"}
  - {call: "org.springframework.web.cors.CorsConfiguration.{allowedOrigins,allowedOriginPatterns,allowedMethods,allowedHeaders,exposedHeaders,allowCredentials,maxAge}", flow: "self => result"}
  - {call: *credentials, flag: cors-credentials, when: {arg0: true, "self[any-origin]": true}}
  - {call: *origins, flag: cors-credentials, when: {arg0: "*", "self[credentials]": true}}
  - {call: *lists, flag: cors-credentials, when: {"arg0[*]": "*", "self[credentials]": true}}
  - {value: org.springframework.web.cors.CorsConfiguration.ALL, const: "*"}
  - {decorator: org.springframework.web.bind.annotation.CrossOrigin, flag: cors-credentials, when: {allowCredentials: "true", "arg0|origins": "*"}}
  - {decorator: org.springframework.web.bind.annotation.CrossOrigin, flag: cors-credentials, when: {allowCredentials: "true", originPatterns: "*"}}
  - {decorator: org.springframework.security.config.annotation.web.configuration.EnableWebSecurity, flag: debug-mode, when: {debug: true}}
  - {call: org.springframework.security.config.annotation.web.builders.WebSecurity.debug, flag: debug-mode, when: {arg0: true}}
  - {call: org.springframework.security.crypto.password.NoOpPasswordEncoder.getInstance, flag: plain-password}
  - {call: org.springframework.security.crypto.password.PasswordEncoder.encodeAsItself, flag: plain-password}
  - {call: "org.springframework.security.core.userdetails.User.{builder,withUsername}", returns: org.springframework.security.core.userdetails.User.UserBuilder}
  - {call: "org.springframework.security.core.userdetails.User.UserBuilder.{username,password,roles,authorities}", returns: org.springframework.security.core.userdetails.User.UserBuilder}
  # A constant after {noop} is a hard-coded secret, and reported as one.
  - {call: org.springframework.security.core.userdetails.User.UserBuilder.password, flag: plain-password, when: {arg0: '/^\{noop\}\W*$/'}}
  - {call: org.springframework.security.core.userdetails.User, flag: plain-password, when: {arg1: '/^\{noop\}\W*$/'}}
  - {call: "org.springframework.security.crypto.password.{MessageDigest,Standard,Md4,LdapSha}PasswordEncoder", flag: fast-password-hash}
