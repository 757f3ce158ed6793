# Servlets, under javax and jakarta alike.
language: java
models:
  - type:
      - "{javax,jakarta}.servlet.{ServletRequest,ServletRequestWrapper,http.HttpServletRequestWrapper}"
      - jakarta.servlet.http.HttpServletRequest
      - org.springframework.web.{multipart.MultipartHttpServletRequest,context.request.WebRequest,context.request.NativeWebRequest}
    extends: javax.servlet.http.HttpServletRequest
  - type: ["{javax,jakarta}.servlet.{ServletResponse,ServletResponseWrapper,http.HttpServletResponseWrapper}", jakarta.servlet.http.HttpServletResponse]
    extends: javax.servlet.http.HttpServletResponse
  - {type: jakarta.servlet.http.HttpSession, extends: javax.servlet.http.HttpSession}
  - {type: jakarta.servlet.http.Cookie, extends: javax.servlet.http.Cookie}
  - {type: jakarta.servlet.http.Part, extends: javax.servlet.http.Part}
  - {type: jakarta.servlet.ServletContext, extends: javax.servlet.ServletContext}
  - {type: ["{javax,jakarta}.servlet.{ServletOutputStream,jsp.JspWriter}"], extends: javax.servlet.ResponseWriter}
  - {type: "{javax,jakarta}.servlet.{ServletRequest,ServletResponse,ServletContext,FilterChain,http.HttpServletRequest,http.HttpServletResponse,http.HttpSession}", injected: true}

  - override: "{javax,jakarta}.servlet.http.HttpServlet.{doGet,doPost,doPut,doDelete,doPatch,doHead,doOptions,service}"
    types: [javax.servlet.http.HttpServletRequest, javax.servlet.http.HttpServletResponse]
  - {override: javax.servlet.jsp.HttpJspPage._jspService, types: [javax.servlet.http.HttpServletRequest, javax.servlet.http.HttpServletResponse], route: false}
  - {override: "{javax,jakarta}.websocket.MessageHandler.Whole.onMessage", params: remote, route: false}
  - {decorator: "{javax,jakarta}.websocket.OnMessage", params: remote, route: false}
  - {type: "{javax,jakarta}.websocket.Session", injected: true}

  - call: javax.servlet.http.HttpServletRequest.{getParameter,getParameterValues,getParameterMap,getParameterNames,getRequestedSessionId,getContentType,getInputStream,getReader,getCookies}
    source: remote
  # The container has resolved the dots in these.
  - {call: javax.servlet.http.HttpServletRequest.getPathInfo, source: remote, lacks: "."}
  - {call: "javax.servlet.http.HttpServletRequest.{getServletPath,getPathTranslated}", source: remote, safe: [path]}
  # The container leaves these undecoded, so they hold no line break.
  - {call: "javax.servlet.http.HttpServletRequest.{getHeader,getHeaders,getHeaderValues,getHeaderNames,getQueryString}", source: remote, safe: [header]}
  # A token may be stored or hashed as it is, but must not be logged.
  - {call: javax.servlet.http.HttpServletRequest.getHeader, when: {arg0: '/authorization|token|api.?key/'}, source: password, safe: [storage, fast-hash]}
  # These start at the server's own root, so they give a link no other scheme.
  - {call: "javax.servlet.http.HttpServletRequest.{getRequestURI,getRequestURL}", source: remote, safe: [header, redirect, url, regex], lacks: ":"}
  - {call: "javax.servlet.http.HttpServletRequest.{getPart,getParts,getFile,getFiles,getFileMap}", source: remote}
  - {call: "javax.servlet.http.HttpServletRequest.{getContextPath,getMethod,getScheme,getServerPort,getRemoteAddr,getContentLength,getIntHeader,getDateHeader,isSecure,getUserPrincipal,getLocale}", clean: true}
  - {named: 'passw(or)?d|passphrase|^(new|old|user|admin|login|confirm|txt|re|[cnu])?[_-]?(pass|pwd|psw|pswd|pword)\d?$', source: password}
  - {call: javax.servlet.http.HttpServletRequest.getSession, returns: javax.servlet.http.HttpSession, clean: true}
  - {call: ["javax.servlet.http.{HttpServletRequest,HttpSession}.getServletContext", "{javax,jakarta}.servlet.{http.HttpServlet,GenericServlet,ServletConfig}.getServletContext"], returns: javax.servlet.ServletContext, clean: true}
  - {call: ["org.springframework.web.context.request.ServletRequestAttributes.getRequest", "org.apache.struts2.ServletActionContext.getRequest", "{javax,jakarta}.servlet.jsp.PageContext.getRequest"], returns: javax.servlet.http.HttpServletRequest}
  - {call: ["org.springframework.web.context.request.ServletRequestAttributes.getResponse", "org.apache.struts2.ServletActionContext.getResponse"], returns: javax.servlet.http.HttpServletResponse}
  - {call: "{javax,jakarta}.servlet.jsp.{PageContext,JspContext}.getOut", returns: javax.servlet.ResponseWriter}
  - {call: "{javax,jakarta}.faces.context.FacesContext.getCurrentInstance", returns: javax.faces.context.FacesContext}
  - {call: "{javax,jakarta}.faces.context.FacesContext.getExternalContext", returns: javax.faces.context.ExternalContext}
  - {call: "{javax,jakarta}.faces.context.ExternalContext.{getRequestParameterMap,getRequestParameterValuesMap,getRequestHeaderMap,getRequestCookieMap}", source: remote}
  - {call: "{javax,jakarta}.faces.context.ExternalContext.redirect", sink: redirect}
  - {call: "{javax,jakarta}.servlet.{http.HttpServlet,GenericServlet,ServletContext}.log", sink: log, shallow: true}

  - {call: "javax.servlet.http.{HttpServletRequest,HttpSession}.{setAttribute,putValue}", flow: "arg1 => self[arg0]"}
  - {call: "javax.servlet.http.{HttpServletRequest,HttpSession}.{getAttribute,getValue}", flow: "self[arg0] => result"}
  - {value: "{javax,jakarta}.servlet.RequestDispatcher.*", const: "<the container's own>"}
  - {call: "javax.servlet.http.HttpSession.{setAttribute,putValue}", sink: session, at: [arg0, arg1], shallow: true}
  - {call: "javax.servlet.{http.HttpServletRequest,ServletContext}.getRequestDispatcher", sink: path, new: record, returns: javax.servlet.RequestDispatcher, flow: "arg0 => result[page]"}
  - {call: "javax.servlet.RequestDispatcher.{forward,include}", intrinsic: render, with: ["self[page]", arg0]}
  - {call: "javax.servlet.ServletContext.{getResource,getResourceAsStream}", sink: path}
  - {call: javax.servlet.ServletContext.getRealPath, intrinsic: path-join, with: ["'/webapp'", arg0]}
  - {call: javax.servlet.http.Part.write, sink: upload}

  - {call: "javax.servlet.http.HttpServletResponse.{getWriter,getOutputStream}", returns: javax.servlet.ResponseWriter, flow: "self => result[response]"}
  - {call: javax.servlet.http.HttpServletResponse.setContentType, flow: "arg0 => self[type]"}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", when: {arg0: content-type}, flow: "arg1 => self[type]"}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", when: {arg0: content-disposition}, flow: "'application/octet-stream' => self[type]"}
  - call: javax.servlet.ResponseWriter.{print,println,write,append}
    sink: html
    stream: true
    when: {arg2: absent}
    unless: {"self[response][type]": &inert "/json|text.plain|text.csv|octet-stream|pdf|zip|excel|image.(png|jpe?g|gif)|event-stream/"}
  - {call: javax.servlet.ResponseWriter.printExpression, sink: html, unless: {"self[response][type]": *inert}}
  # Part of a buffer of characters is text; part of a buffer of bytes is a download.
  - {call: javax.servlet.http.HttpServletResponse.getWriter, flow: "true => result[characters]"}
  - {call: "javax.servlet.ResponseWriter.{write,append}", sink: html, when: {arg2: present, "self[characters]": true}, unless: {"self[response][type]": *inert}}
  - {call: "javax.servlet.ResponseWriter.{printf,format}", sink: html, at: args, unless: {"self[response][type]": *inert}}
  - {call: "javax.servlet.ResponseWriter.{print,println,printExpression,write,append,printf,format}", sink: response, at: args}
  - {call: "javax.servlet.ResponseWriter.{append,printf,format}", flow: "self => result"}
  - call: ["org.apache.commons.io.IOUtils.write", "org.springframework.util.{StreamUtils,FileCopyUtils}.copy"]
    sink: html
    guess: html-text
    when: {arg1+: "@javax.servlet.ResponseWriter"}
  - call: "java.io.{PrintWriter,PrintStream,BufferedWriter,OutputStreamWriter,BufferedOutputStream}"
    when: {arg0: "@javax.servlet.ResponseWriter"}
    returns: javax.servlet.ResponseWriter
    flow: "arg0 => result"
  - {call: javax.servlet.http.HttpServletResponse.sendError, sink: response, at: arg1}
  - {call: javax.servlet.http.HttpServletResponse.sendRedirect, sink: redirect}
  - {call: "javax.servlet.http.HttpServletResponse.{encodeURL,encodeRedirectURL}", flow: "arg0 => result"}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", sink: redirect, at: arg1, when: {arg0: location}}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", sink: header, at: [arg0, arg1], unless: {arg0: location}}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}, flow: "true => self[any-origin]"}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", when: {arg0: access-control-allow-credentials, arg1: "true"}, flow: "true => self[credentials]"}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", flag: cors-credentials, when: {arg0: access-control-allow-credentials, arg1: "true", "self[any-origin]": true}}
  - {call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}", flag: cors-credentials, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"], "self[credentials]": true}}

  - call: "{javax,jakarta}.servlet.http.Cookie"
    new: record
    returns: javax.servlet.http.Cookie
    flow: ["arg0 => result[name]", "arg1 => result[value]", "false => result[secure]", "false => result[http-only]"]
  - {call: javax.servlet.http.Cookie.getName, flow: "self[name] => result"}
  - {call: javax.servlet.http.Cookie.getValue, flow: "self[value] => result"}
  - {call: javax.servlet.http.Cookie.setValue, flow: "arg0 => self[value]"}
  - {call: javax.servlet.http.Cookie.setSecure, flow: "arg0 => self[secure]"}
  - {call: javax.servlet.http.Cookie.setHttpOnly, flow: "arg0 => self[http-only]"}
  # A cookie that expires at once only deletes another.
  - {call: javax.servlet.http.Cookie.setMaxAge, when: {arg0: 0}, flow: ["true => self[secure]", "true => self[http-only]"]}
  - {call: javax.servlet.http.HttpServletResponse.addCookie, flag: insecure-cookie, when: {"arg0[secure]": false}, unless: {"arg0[value]": ["", null]}}
  - {call: javax.servlet.http.HttpServletResponse.addCookie, flag: script-readable-cookie, when: {"arg0[http-only]": false, "arg0[name]": "/sess|token|auth|jwt|remember|login|sid|user/"}, unless: {"arg0[value]": ["", null]}}
  - {call: javax.servlet.http.HttpServletResponse.addCookie, sink: storage, at: "arg0[value]"}
  # Only a header whose last attribute is in view can be known to lack one.
  - call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}"
    flag: insecure-cookie
    when: {arg0: set-cookie, arg1: '/^[\w.-]+=[^;]+(;\s*(httponly|(path|domain|samesite)=[\w/.-]+|max-age=[^0;][^;]*))+;?$/'}
  - call: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}"
    flag: script-readable-cookie
    when: {arg0: set-cookie, arg1: '/^[\w.-]*(sess|token|auth|jwt)[\w.-]*=[^;]+(;\s*(secure|(path|domain|samesite)=[\w/.-]+|max-age=[^0;][^;]*))+;?$/'}
  - {call: "{javax,jakarta}.servlet.SessionCookieConfig.setSecure", flag: insecure-cookie, when: {arg0: false}}
  - {call: "{javax,jakarta}.servlet.SessionCookieConfig.setHttpOnly", flag: script-readable-cookie, when: {arg0: false}}
  - {call: "{javax,jakarta}.mail.{Message,Part,internet.MimeMessage,internet.MimeBodyPart}.{addHeader,setHeader,addHeaderLine}", sink: header, at: args}

  - {call: "org.apache.commons.{fileupload,fileupload2.jakarta}.servlet.{ServletFileUpload,JakartaServletFileUpload}.{parseRequest,parseParameterMap,getItemIterator}", source: remote}
  - {call: "org.apache.commons.fileupload.FileItem.write", sink: upload}
  - {call: "com.oreilly.servlet.MultipartRequest.{getParameter,getParameterValues,getParameterNames,getOriginalFileName}", source: remote}

  # Struts fills an action's properties, or its form, from the request.
  - {override: "{com.opensymphony.xwork2,org.apache.struts2}.{ActionSupport,Action,ModelDriven}.set*", params: remote, route: false}
  - {call: "{com.opensymphony.xwork2,org.apache.struts2}.ActionContext.getContext().getParameters", source: remote}
  - {call: [org.apache.struts.action.ActionForward, org.apache.struts.action.ActionForward.setPath], sink: redirect, when: {arg2: absent}}
  - {call: [org.apache.struts.action.ActionRedirect], sink: redirect, shallow: true}
  - override: org.apache.struts.action.Action.execute
    types: [org.apache.struts.action.ActionMapping, _, javax.servlet.http.HttpServletRequest, javax.servlet.http.HttpServletResponse]
    params: remote
