# net/http as a server and as a client, URLs, and the small libraries built on them.
language: go
models:
  - {call: "net/http{,.ServeMux}.{Handle,HandleFunc}", handler: arg1, methods: [ServeHTTP]}
  - {call: net/http.NewServeMux, returns: net/http.ServeMux}
  - {call: net/http.HandlerFunc, flow: "arg0 => result", handler: arg0, route: false}
  - {call: "net/http.{StripPrefix,MaxBytesReader}", flow: "arg1 => result"}
  - {call: net/http/pprof.ListenAndServe, flag: debug-mode, when: {arg0: '/^(0.0.0.0)?:/', arg1: null}}

  - {call: "net/http.Request.{FormValue,PostFormValue,PathValue,Referer,UserAgent}", source: remote, returns: builtin.string}
  - {call: "net/http.Request.{Cookie,Cookies,CookiesNamed}", source: remote, returns: builtin.string}
  - {call: net/http.Request.BasicAuth, source: remote, at: ["result[<0>]", "result[<1>]"]}
  - {call: net/http.Request.BasicAuth, source: password, at: "result[<1>]"}
  - {call: "net/http.Request.{FormFile,MultipartReader}", source: remote}
  - {value: "net/http.Request.{Body,MultipartForm}", source: remote}
  - {value: "net/http.Request.{Form,PostForm}", source: remote, returns: net/url.Values}
  - {value: "net/http.Request.{Header,Trailer}", source: remote, returns: net/http.Header, safe: [header]}
  # The server refuses a host with other characters, and a browser sends the one that it meant to reach.
  - {value: net/http.Request.Host, source: remote, only: "[A-Za-z0-9.:-]", safe: [redirect]}
  - {value: net/http.Request.RequestURI, source: remote, returns: builtin.string, safe: [header, redirect, url]}
  - {call: "net/http.Request.{Context,ParseForm,ParseMultipartForm}", clean: true}
  - {call: "net/http.Request.{WithContext,Clone}", flow: "self => result"}
  - {value: net/http.Request.URL, returns: net/http.Request.URL, clean: true}
  - {type: net/http.Request.URL, extends: net/url.URL}
  - {value: "net/http.Request.URL.{Path,RawPath,RawQuery}", source: remote, returns: builtin.string, safe: [redirect, url]}
  - {call: "net/http.Request.URL.{String,RequestURI,EscapedPath}", source: remote, returns: builtin.string, lacks: "<>\"\n", safe: [redirect, url]}
  - {call: net/http.Request.URL.Query, source: remote, returns: net/url.Values}
  - {type: mime/multipart.FileHeader, injected: true}
  - {value: mime/multipart.FileHeader.Filename, source: remote}

  - {type: net/http.Header, extends: net/url.Values}
  - {call: "net/url.Values.{Get,Values}", returns: builtin.string, flow: "self[arg0] => result"}
  # A token may be stored or hashed as it is, but must not be logged.
  - {call: [net/url.Values.Get, github.com/gin-gonic/gin.Context.GetHeader, github.com/gofiber/fiber.Ctx.Get], when: {arg0: '/^authorization$|^x-(auth|access|api)-?(token|key)$/'}, source: password, safe: [storage, fast-hash]}
  - {call: "net/url.Values.{Set,Add}", flow: "arg1 => self[arg0]"}
  - {call: net/url.Values.Encode, only: "[A-Za-z0-9%+._~=&-]", safe: [url, redirect]}
  - {call: "net/url.Values.{Has,Del}", clean: true}
  - {call: net/url.ParseQuery, returns: net/url.Values, resets: true}
  - {call: "net/url.{Parse,ParseRequestURI}", returns: net/url.URL, flow: "arg0 => result[text]"}
  - {value: net/url.URL.Host, flow: "self[text] -> result", view: host}
  - {call: net/url.URL.Hostname, flow: "self[text] -> result", view: host}
  - {call: net/url.URL.IsAbs, guard: {value: "self[text]", safe: [url], outcome: falsy}}
  - {call: "net/url.URL.{RequestURI,EscapedPath}", safe: [url, redirect]}
  - {value: "net/url.URL.{Path,RawQuery,Fragment}", flow: "self[text] -> result", safe: [url, redirect]}
  - {call: net/url.URL.Query, returns: net/url.Values, flow: "self[text] -> result", resets: true}
  - {call: net/url.URL.String, flow: "self[text] => result"}
  - {call: net/url.URL.String, flow: "self[RawQuery] -> result", safe: [url, redirect]}
  - {store: net/url.URL.Host, flow: "value => self[text]"}
  - {call: net/url.URL.JoinPath, flow: "self => result"}
  - {call: net/url.URL.Parse, returns: net/url.URL, flow: ["self[text] => result[text]", "arg0 -> result[text]"]}
  - {call: net/url.URL.ResolveReference, returns: net/url.URL, flow: ["self[text] => result[text]", "arg0[text] -> result[text]"]}
  - {call: net/url.JoinPath, intrinsic: path-join, with: [args]}

  - {type: net/http.ResponseWriter, injected: true}
  - {call: net/http.ResponseWriter.Header, new: record, returns: net/http.ResponseHeader, flow: "self => result[response]"}
  - {type: net/http.ResponseHeader, extends: net/http.Header}
  - {call: &set "net/http.ResponseHeader.{Set,Add}", when: {arg0: content-type}, flow: "arg1 => self[response][type]"}
  - {store: net/http.ResponseHeader.*, when: {key: content-type}, flow: "value[*] => self[response][type]"}
  - {store: net/http.ResponseHeader.*, when: {key: location}, sink: redirect}
  - {call: *set, when: {arg0: content-disposition}, flow: "'other' => self[response][type]"}
  - {call: *set, when: {arg0: location}, sink: redirect, at: arg1}
  - {call: *set, when: {arg0: refresh}, sink: redirect, at: arg1}
  - {call: *set, when: {arg0: set-cookie, arg1: '/^[\w-]+=[^;]/'}, unless: {arg1: '/;\s*(secure|max-age=0|\x00)/'}, flag: insecure-cookie}
  - {call: *set, when: {arg0: set-cookie, arg1: '/^[\w-]*(sess|token|auth|jwt|sid)[\w-]*=[^;]/'}, unless: {arg1: '/^.srf|;\s*(httponly|max-age=0|\x00)/'}, flag: script-readable-cookie}
  - {call: *set, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}, flow: "arg1 => self[response][origin]"}
  - {call: *set, when: {arg0: access-control-allow-credentials, arg1: "true"}, flow: "true => self[response][credentials]"}
  - {call: *set, when: {arg0: access-control-allow-credentials, arg1: "true", "self[response][origin]": [tainted, "*"]}, flag: cors-credentials}
  - {call: *set, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"], "self[response][credentials]": true}, flag: cors-credentials}
  # With no Content-Type, the server takes a body for HTML by the way that it starts.
  - {call: &write "net/http.ResponseWriter.{Write,WriteString}", sink: html, stream: true, when: {"self[type]": &page "/html|svg/"}}
  - {call: *write, sink: html, stream: true, when: {"self[type]": &unset [absent, unknown], arg0: "/<[a-z!]/"}, flow: "'text/html' => self[type]"}
  - {call: *write, sink: html, when: {"self[type]": [absent, uncertain], arg0: tainted}, unless: {arg0: '/<[a-z!]|^\s*[^\s\x00]/'}}
  - {call: *write, sink: html, near: markup, when: {"self[type]": *unset, arg0: '/^\s*[^\s\x00<{[]/'}}
  - {call: *write, sink: response}
  - {call: "net/http.ResponseWriter.{WriteHeader,Flush}", clean: true}
  - {call: "io.{Copy,CopyN}", sink: html, at: arg1, when: {arg0: "@net/http.ResponseWriter", "arg0[type]": *page}}
  - {call: strings.Builder.WriteTo, sink: html, at: "self[text]", when: {arg0: "@net/http.ResponseWriter", "arg0[type]": [absent, unknown, *page]}}
  - {call: net/http.Error, sink: response, at: arg1}
  - {call: net/http.Redirect, sink: redirect, at: arg2}
  - {call: net/http.ServeFile, sink: path, at: arg2}
  - {call: net/http.Dir, sink: path, returns: net/http.Dir}
  - {call: "net/http.Dir.Open", clean: true}
  # A cookie with no value or a negative age only deletes another.
  - {call: net/http.SetCookie, flag: insecure-cookie, when: {"arg1[Secure]": [absent, false], "arg1[MaxAge]": &kept [absent, unknown, '/^\d/']}, unless: {"arg1[Value]": [absent, "", deleted]}}
  - call: net/http.SetCookie
    flag: script-readable-cookie
    when: {"arg1[HttpOnly]": [absent, false], "arg1[MaxAge]": *kept, "arg1[Name]": '/sess|^token|(access|refresh|id).?token|^(access|refresh)$|auth($|[^o]|oriz)|jwt|remember|login|sid($|[^a-z])/'}
    unless: {"arg1[Value]": [absent, "", deleted]}
  - {call: net/http.Cookie.String, same: true}
  - {call: net/http.SetCookie, sink: storage, at: "arg1[Value]"}
  # net/http drops line breaks from its own headers, but a mail is sent as it is written.
  - {call: net/smtp.SendMail, sink: header, at: arg4, when: {arg4: &mail '/(^|\n)(Subject|Reply-To|To|From|Cc): ?[^\n]*\x00|^\x00: \x00\r\n/'}}
  - {call: "net/smtp.{Dial,NewClient}", returns: net/smtp.Client}
  - {call: net/smtp.Client.Data, returns: net/smtp.Message, clean: true}
  - {call: net/smtp.Message.Write, sink: header, when: {arg0: *mail}}
  # So is a response on a connection that the handler has taken over.
  - {call: "*.Hijack", returns: net/http.RawConnection, clean: true}
  - {value: net/http.RawConnection.<1>, returns: net/http.RawConnection}
  - {call: "net/http.RawConnection.{Write,WriteString}", sink: header, when: {arg0: '/(^|\n)[\w-]+: [^\n]*\x00/'}}

  # A request that the program makes is no source, whatever it is passed as.
  - {type: net/http.OwnRequest, extends: net/http.Request}
  - {call: [net/http.Request, net/http/httptest.NewRequest], returns: net/http.OwnRequest, clean: true}
  - {call: [net/http.NewRequest, github.com/hashicorp/go-retryablehttp.NewRequest], returns: net/http.OwnRequest, flow: "arg1 => result[address]"}
  - {call: [net/http.NewRequestWithContext, github.com/hashicorp/go-retryablehttp.NewRequestWithContext], returns: net/http.OwnRequest, flow: "arg2 => result[address]"}
  - {value: net/http.OwnRequest.URL, returns: net/url.URL, flow: ["self[address] => result[text]", "result => self[URL]"]}
  - {value: "net/http.OwnRequest.{Header,Body,Host,Form,RequestURI}", clean: true}
  - {value: net/http.DefaultClient, returns: net/http.Client}
  - {call: "net/http{,.Client}.{Get,Head,Post,PostForm}", sink: url}
  - {call: ["net/http.{Client.Do,Transport.RoundTrip}", "*.{Do,RoundTrip}"], sink: url, at: "arg0[URL][text]", when: {arg0: "@net/http.Request"}}
  # Only a proxy gives a host to a request that it has received.
  - {store: net/http.Request.URL.Host, sink: url, parameters: none}
  - {store: net/http.Request.URL, sink: url, at: "value[text]", parameters: none}
  - {call: net/http/httputil.DumpRequest, source: remote, unless: {arg0: "@net/http.OwnRequest"}}
  - {call: net/http/httputil.ProxyRequest.SetURL, sink: url, at: "arg0[text]"}
  - {value: net/http/httputil.ProxyRequest.In, returns: net/http.Request, clean: true}
  - {call: net/http/httputil.NewSingleHostReverseProxy, sink: url, at: "arg0[text]"}
  - {call: ["net.{Dial,DialTimeout}", net.Dialer.Dial, crypto/tls.Dial], sink: url, at: arg1}
  - {call: net.Dialer.DialContext, sink: url, at: arg2}
  - {call: "*.AuthCodeURL", clean: true}
  # An address that passes a test speaks for the name that it was looked up by.
  - {call: "net.{LookupIP,LookupHost}", new: record, flow: "arg0 -> result[<0>][+]", view: host}
  - {call: net.ResolveIPAddr, new: record, flow: "arg1 -> result[<0>][IP]", view: host}
  - {call: net.JoinHostPort, intrinsic: concat, with: [arg0, "':'", arg1]}
  - {call: github.com/go-resty/resty.New, returns: github.com/go-resty/resty.Client}
  - {call: "github.com/go-resty/resty.Client.{R,NewRequest}", returns: github.com/go-resty/resty.Request}
  - {call: "github.com/go-resty/resty.Client.{Set{TLSClientConfig,Timeout,Header,Headers,AuthToken,BasicAuth,RetryCount,Debug,RedirectPolicy,Transport},EnableTrace}", flow: "self => result"}
  - {call: "github.com/go-resty/resty.Request.Set{Context,Header,Headers,Body,Result,Error,QueryParam,QueryParams,FormData,AuthToken,PathParam,PathParams}", flow: "self => result"}
  - {call: ["github.com/go-resty/resty.Request.{Get,Post,Put,Patch,Delete,Head}", "github.com/go-resty/resty.Client.SetBaseURL", github.com/hashicorp/go-retryablehttp.Get], sink: url}
  - {call: "github.com/valyala/fasthttp.{Get,Post}", sink: url, at: arg1}
  - {call: ["github.com/gofiber/fiber.{Get,Post,Put,Patch,Delete,Head}", github.com/valyala/fasthttp.Request.SetRequestURI], sink: url}
  - {call: "github.com/gofiber/fiber/middleware/proxy.Do", sink: url, at: arg1}

  - {call: github.com/gorilla/mux.NewRouter, returns: github.com/gorilla/mux.Router}
  - {call: "github.com/gorilla/mux.Router.{Handle,HandleFunc}", handler: arg1, methods: [ServeHTTP]}
  - {call: "github.com/gorilla/mux.Router.{PathPrefix,Path,Methods,Subrouter,StrictSlash}", returns: github.com/gorilla/mux.Router, clean: true}
  - {call: github.com/gorilla/mux.Vars, source: remote, returns: builtin.string}
  - {call: "github.com/go-chi/chi.{NewRouter,NewMux,Router.With}", returns: github.com/go-chi/chi.Router, clean: true}
  - {type: github.com/go-chi/chi.Mux, extends: github.com/go-chi/chi.Router}
  - {call: "github.com/go-chi/chi.Router.{Get,Post,Put,Patch,Delete,Head,Options,Handle,HandleFunc}", handler: arg1, methods: [ServeHTTP]}
  - {call: ["github.com/go-chi/chi.{URLParam,URLParamFromCtx}", "goji.io/pat.Param"], source: remote, returns: builtin.string}
  - {call: "github.com/go-chi/render.{Bind,Decode}", source: remote, at: arg1}
  - {call: github.com/go-chi/render.DecodeJSON, flow: "arg0 -> arg1"}
  - {call: github.com/go-chi/render.HTML, sink: html, at: arg2}
  - {call: "github.com/go-chi/render.{JSON,PlainText,Respond}", sink: response, at: arg2}
  - {call: github.com/unrolled/render.New, returns: github.com/unrolled/render.Render}
  - {call: "github.com/unrolled/render.Render.{JSON,Text,XML}", sink: response, at: arg2}
  - {call: github.com/unrolled/render.Render.HTML, intrinsic: render, with: [arg2, arg3]}
  - {call: github.com/julienschmidt/httprouter.New, returns: github.com/julienschmidt/httprouter.Router}
  - {call: "github.com/julienschmidt/httprouter.Router.{GET,POST,PUT,PATCH,DELETE,Handle,Handler,HandlerFunc}", handler: last}
  - {call: github.com/julienschmidt/httprouter.ParamsFromContext, returns: github.com/julienschmidt/httprouter.Params}
  - {call: github.com/julienschmidt/httprouter.Params.ByName, source: remote, returns: builtin.string}
  - {value: "github.com/julienschmidt/httprouter.Params.*", returns: github.com/julienschmidt/httprouter.Param}
  - {value: github.com/julienschmidt/httprouter.Param.Value, source: remote, returns: builtin.string}
  - {store: github.com/julienschmidt/httprouter.Router.PanicHandler, handler: value, route: false, params: error}

  - {call: ["github.com/gorilla/websocket.{Upgrade,Upgrader.Upgrade}", "{nhooyr.io,github.com/coder}/websocket.Accept"], returns: github.com/gorilla/websocket.Conn, clean: true}
  - {call: "github.com/gorilla/websocket.Conn.{ReadMessage,NextReader,Read}", source: remote}
  - {call: github.com/gorilla/websocket.Conn.ReadJSON, source: remote, at: arg0}
  - {call: github.com/gorilla/websocket.Upgrader.Upgrade, flag: csrf-disabled, when: {"self[CheckOrigin]": function}, unless: {"self[CheckOrigin].result": [unknown, false]}}

  - {call: "github.com/gorilla/sessions.New{Cookie,Filesystem}Store", returns: github.com/gorilla/sessions.Store, clean: true}
  - {type: "github.com/gorilla/sessions.{Cookie,Filesystem}Store", extends: github.com/gorilla/sessions.Store}
  - {call: "github.com/gorilla/sessions.Store.{Get,New}", returns: github.com/gorilla/sessions.Session, clean: true}
  - {value: github.com/gorilla/sessions.Session.Values, returns: github.com/gorilla/sessions.Values, clean: true}
  - {store: github.com/gorilla/sessions.Values.*, sink: session, shallow: true}
  - {store: "github.com/{gorilla,gin-contrib}/sessions.Options.Secure", flag: insecure-cookie, when: {value: false}}
  - {store: "github.com/{gorilla,gin-contrib}/sessions.Options.HttpOnly", flag: script-readable-cookie, when: {value: false}}
  - {store: &options "github.com/gorilla/sessions.{Store,Session}.Options", flag: insecure-cookie, when: {"value[Secure]": absent, "value[MaxAge]": *kept}}
  - {store: *options, flag: script-readable-cookie, when: {"value[HttpOnly]": absent, "value[MaxAge]": *kept}}
  - {call: github.com/gorilla/csrf.Secure, flag: insecure-cookie, when: {arg0: false}}
  - {call: github.com/gorilla/csrf.UnsafeSkipCheck, flag: csrf-disabled}

  - call: ["github.com/{rs,go-chi,gin-contrib}/cors.{New,Handler}", github.com/gofiber/fiber/middleware/cors.New, github.com/labstack/echo/middleware.CORSWithConfig]
    flag: cors-credentials
    when: {"arg0[AllowCredentials]": true, "arg0[AllowOrigins][*]": &anywhere ["*", "/^https?://\\*$/"]}
  - {call: &cors "github.com/{rs,go-chi,gin-contrib}/cors.{New,Handler}", flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowedOrigins][*]": *anywhere}}
  - {call: *cors, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowAllOrigins]": true}}
  - {call: *cors, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowOriginFunc]": function}, unless: {"arg0[AllowOriginFunc].result": [unknown, false]}}
  - {call: github.com/gofiber/fiber/middleware/cors.New, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowOrigins]": "*"}}
  - {call: github.com/gofiber/fiber/middleware/cors.New, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowOriginsFunc]": function}, unless: {"arg0[AllowOriginsFunc].result": [unknown, false]}}
  - {call: &beego "{github.com/beego/beego/server/web/filter,github.com/astaxie/beego/plugins}/cors.Allow", flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowAllOrigins]": true}}
  - {call: *beego, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowOrigins][*]": *anywhere}}
  - {call: github.com/labstack/echo/middleware.CORSWithConfig, flag: cors-credentials, when: {"arg0[AllowCredentials]": true, "arg0[AllowOriginFunc]": function}, unless: {"arg0[AllowOriginFunc].result[<0>]": [unknown, false]}}
  - {call: github.com/gorilla/handlers.AllowedOrigins, when: {"arg0[*]": "*"}, const: any-origin}
  - {call: github.com/gorilla/handlers.AllowCredentials, const: credentials}
  - {call: github.com/gorilla/handlers.AllowedOriginValidator, when: {arg0: function}, unless: {arg0.result: [unknown, false]}, const: any-origin}
  - {call: github.com/gorilla/handlers.CORS, flag: cors-credentials, when: {args: any-origin, arg0+: credentials}}
