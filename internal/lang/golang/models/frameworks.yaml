# Web frameworks with a context of their own, and remote procedures.
language: go
words:
  overridden: 'release|production'
models:
  # Gin
  - {call: "github.com/gin-gonic/gin.{New,Default,RouterGroup.Group,RouterGroup.Use}", returns: github.com/gin-gonic/gin.Engine, clean: true}
  - {type: "github.com/gin-gonic/gin.{Engine,IRouter,IRoutes}", extends: github.com/gin-gonic/gin.RouterGroup}
  - {call: "github.com/gin-gonic/gin.RouterGroup.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any,Handle}", handler: arg1+}
  - {call: github.com/gin-gonic/gin.H, new: map}
  - {call: [github.com/labstack/echo.Map, github.com/gofiber/fiber.Map], new: map}
  - call: github.com/gin-gonic/gin.Context.{Param,Query,DefaultQuery,GetQuery,QueryArray,GetQueryArray,QueryMap,GetQueryMap,PostForm,DefaultPostForm,GetPostForm,PostFormArray,GetPostFormArray,PostFormMap,GetPostFormMap,GetHeader,Cookie}
    source: remote
    returns: builtin.string
  - {call: "github.com/gin-gonic/gin.Context.{GetRawData,FormFile,MultipartForm}", source: remote}
  - {value: github.com/gin-gonic/gin.Context.Params, source: remote}
  - {call: "github.com/gin-gonic/gin.Context.{,Should,Must}Bind{,JSON,XML,YAML,TOML,Query,Uri,Header,With,BodyWith,BodyWithJSON}", source: remote, at: arg0}
  - {value: github.com/gin-gonic/gin.Context.Request, returns: net/http.Request, clean: true}
  - {value: github.com/gin-gonic/gin.Context.Writer, returns: net/http.ResponseWriter, flow: ["self[type] => result[type]", "result => self[Writer]"]}
  - {type: github.com/gin-gonic/gin.ResponseWriter, extends: net/http.ResponseWriter}
  - {call: github.com/gin-gonic/gin.Context.Copy, flow: "self => result"}
  - {call: ["github.com/gin-gonic/gin.Context.Set", "github.com/labstack/echo.Context.Set"], flow: "arg1 => self[arg0]"}
  - {call: ["github.com/gin-gonic/gin.Context.{Get,MustGet,GetString,GetStringSlice,GetStringMap}", "github.com/labstack/echo.Context.Get"], flow: "self[arg0] => result"}
  - {call: "github.com/gin-gonic/gin.Context.{ClientIP,RemoteIP,FullPath,Next,Abort,AbortWithStatus,Status,GetInt,GetInt64,GetUint,GetBool}", clean: true}
  - {call: &header ["github.com/gin-gonic/gin.Context.Header", "github.com/gofiber/fiber.Ctx.Set", "{github.com/beego/beego/server/web,github.com/astaxie/beego}/context.BeegoOutput.Header"], when: {arg0: content-type}, flow: "arg1 => self[type]"}
  - {call: *header, when: {arg0: location}, sink: redirect, at: arg1}
  - {call: *header, when: {arg0: refresh}, sink: redirect, at: arg1}
  - {call: *header, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"]}, flow: "true => self[any-origin]"}
  - {call: *header, when: {arg0: access-control-allow-credentials, arg1: "true"}, flow: "true => self[credentials]"}
  - {call: *header, when: {arg0: access-control-allow-credentials, arg1: "true", "self[any-origin]": true}, flag: cors-credentials}
  - {call: *header, when: {arg0: access-control-allow-origin, arg1: [tainted, "*"], "self[credentials]": true}, flag: cors-credentials}
  - {call: ["github.com/gin-gonic/gin.Context.Data", "github.com/labstack/echo.Context.Blob"], sink: html, at: arg2, when: {arg1: &page "/html|svg/"}}
  - {call: ["github.com/gin-gonic/gin.Context.String", "github.com/labstack/echo.Context.String"], sink: html, at: arg1+, when: {"self[type]": *page}}
  - {call: "github.com/{gin-gonic/gin,labstack/echo}.Context.{String,JSON,IndentedJSON,PureJSON,JSONPretty,XML,HTML,AbortWithStatusJSON}", sink: response, at: arg1+}
  - {call: "github.com/{gin-gonic/gin,labstack/echo}.Context.Redirect", sink: redirect, at: arg1}
  - {call: "github.com/{gin-gonic/gin,labstack/echo}.Context.{File,FileAttachment,Attachment,Inline}", sink: path}
  - {call: ["github.com/gin-gonic/gin.Context.SaveUploadedFile", "github.com/gofiber/fiber.Ctx.SaveFile"], sink: upload, at: arg1}
  - {call: ["github.com/gin-gonic/gin.Context.HTML", "github.com/labstack/echo.Context.Render"], intrinsic: render, with: [arg1, arg2]}
  - {call: github.com/gin-gonic/gin.Context.SetCookie, flag: insecure-cookie, when: {arg5: false}, unless: {arg1: ""}}
  - {call: github.com/gin-gonic/gin.Context.SetCookie, flag: script-readable-cookie, when: {arg6: false, arg0: &session '/sess|^token|(access|refresh|id).?token|^(access|refresh)$|auth($|[^o]|oriz)|jwt|remember|login|sid($|[^a-z])/'}, unless: {arg1: ""}}
  - {call: github.com/gin-gonic/gin.Context.SetCookie, sink: storage, at: arg1}
  - {value: github.com/gin-gonic/gin.DebugMode, const: debug}
  - {call: github.com/gin-gonic/gin.SetMode, flag: debug-mode, when: {arg0: debug}, unless-near: overridden}
  - {call: [github.com/gin-contrib/pprof.Register, github.com/gofiber/fiber/middleware/pprof.New], flag: debug-mode, unless-near: configured}
  - {call: github.com/gin-contrib/sessions.Default, returns: github.com/gin-contrib/sessions.Session, clean: true}
  - {call: github.com/gin-contrib/sessions.Session.Set, sink: session, at: arg1, shallow: true}
  - {call: "github.com/gin-contrib/sessions/{cookie,memstore,redis}.NewStore", returns: github.com/gin-contrib/sessions.Store, clean: true}
  - {call: &options "github.com/gin-contrib/sessions.{Store,Session}.Options", flag: insecure-cookie, when: {"arg0[Secure]": absent, "arg0[MaxAge]": &kept [absent, unknown, '/^\d/']}}
  - {call: *options, flag: script-readable-cookie, when: {"arg0[HttpOnly]": absent, "arg0[MaxAge]": *kept}}
  - {call: "github.com/gin-gonic/gin.CustomRecovery{,WithWriter}", handler: last, route: false, params: error}

  # Echo
  - {call: "github.com/labstack/echo.{New,Echo.Group}", returns: github.com/labstack/echo.Echo, clean: true}
  - {type: github.com/labstack/echo.Group, extends: github.com/labstack/echo.Echo}
  - {call: "github.com/labstack/echo.Echo.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any}", handler: arg1}
  - {store: github.com/labstack/echo.Echo.Debug, flag: debug-mode, when: {value: true}, unless-near: overridden}
  - {call: github.com/labstack/echo/middleware.CSRFWithConfig, flag: csrf-disabled, when: {"arg0[Skipper]": function}, unless: {"arg0[Skipper].result": [unknown, false]}}
  - {call: "github.com/labstack/echo.{Context.Logger,Echo.Logger}", returns: github.com/labstack/echo.Logger}
  - {call: "github.com/labstack/echo.Context.{Param,ParamValues,QueryParam,QueryString,FormValue,Cookie,Cookies}", source: remote, returns: builtin.string}
  - {call: "github.com/labstack/echo.Context.{QueryParams,FormParams}", source: remote, returns: net/url.Values}
  - {call: "github.com/labstack/echo.Context.{FormFile,MultipartForm}", source: remote}
  - {call: github.com/labstack/echo.Context.Bind, source: remote, at: arg0}
  - {call: "github.com/labstack/echo.{{QueryParams,PathParams,FormField}Binder,ValueBinder.{,Must}{String,Strings,Int,Int64,Uint,Bool,Float64,Time}}", returns: github.com/labstack/echo.ValueBinder, clean: true}
  - {call: "github.com/labstack/echo.ValueBinder.{,Must}{String,Strings}", source: remote, at: arg1}
  - {call: github.com/labstack/echo.Context.Request, returns: net/http.Request, clean: true}
  - {call: github.com/labstack/echo.Context.Response, flow: "self => result"}
  - {value: github.com/labstack/echo.Context.Writer, flow: "self => result"}
  - {type: "github.com/labstack/echo.{Context,Response}", extends: net/http.ResponseWriter}
  - {value: "github.com/labstack/echo.HeaderContentType", const: Content-Type}
  - {value: "github.com/{labstack/echo,gofiber/fiber}.HeaderLocation", const: Location}
  - {value: ["github.com/labstack/echo.MIMETextHTML{,CharsetUTF8}", "github.com/gofiber/fiber.MIMETextHTML{,CharsetUTF8}", github.com/gin-gonic/gin.MIMEHTML], const: text/html}
  - {call: "github.com/labstack/echo.Context.{HTML,HTMLBlob}", sink: html, at: arg1}
  - {call: "github.com/labstack/echo.Context.{RealIP,Path,Validate,NoContent}", clean: true}
  - {call: [github.com/labstack/echo.NewHTTPError, github.com/gofiber/fiber.NewError], new: record, sink: response, at: arg1}
  - {call: &cookie [github.com/labstack/echo.Context.SetCookie, github.com/gofiber/fiber.Ctx.Cookie], flag: insecure-cookie, when: {"arg0[Secure]": [absent, false]}, unless: {"arg0[Value]": [absent, ""]}}
  - {call: *cookie, flag: script-readable-cookie, when: {"arg0[HttpOnly]": [absent, false], "arg0[HTTPOnly]": [absent, false], "arg0[Name]": *session}, unless: {"arg0[Value]": [absent, ""]}}
  - {call: *cookie, sink: storage, at: "arg0[Value]"}

  # Fiber and fasthttp
  - {call: "github.com/gofiber/fiber.{New,Router.Group}", returns: github.com/gofiber/fiber.App, clean: true}
  - {type: github.com/gofiber/fiber.App, extends: github.com/gofiber/fiber.Router}
  - {call: "github.com/gofiber/fiber.Router.{Get,Post,Put,Patch,Delete,Head,Options,All}", handler: arg1+}
  - {call: "github.com/gofiber/fiber.Ctx.{Params,AllParams,Query,Queries,FormValue,Get,GetReqHeaders,Cookies}", source: remote, returns: builtin.string}
  - {call: "github.com/gofiber/fiber.Ctx.{Path,OriginalURL}", source: remote, returns: builtin.string, safe: [redirect, url]}
  - {call: "github.com/gofiber/fiber.Ctx.{Body,BodyRaw,FormFile,MultipartForm}", source: remote}
  - {call: ["github.com/gofiber/fiber.Ctx.{Body,Query,Params,ReqHeader,Cookie}Parser", "github.com/gofiber/fiber.Ctx.Bind().{Body,JSON,XML,Form,Query,URI,Header,All}"], source: remote, at: arg0}
  - {call: github.com/gofiber/fiber.Ctx.Render, intrinsic: render, with: [arg0, arg1]}
  - {call: github.com/gofiber/fiber.Cookie, new: record}
  - {call: github.com/gofiber/fiber/middleware/csrf.New, flag: csrf-disabled, when: {"arg0[Next]": function}, unless: {"arg0[Next].result": [unknown, false]}}
  - {call: github.com/gofiber/fiber.Ctx.Status, flow: "self => result"}
  - {call: github.com/gofiber/fiber.Ctx.Type, flow: ["arg0 => self[type]", "self => result"]}
  - {call: github.com/gofiber/fiber.Ctx.Locals, flow: ["arg1 => self[arg0]", "self[arg0] => result"]}
  - {value: github.com/gofiber/fiber.HeaderContentType, const: Content-Type}
  - {call: "github.com/gofiber/fiber.Ctx.{Send,SendString,Write,WriteString}", sink: html, when: {"self[type]": *page}}
  - {call: "github.com/gofiber/fiber.Ctx.{Send,SendString,JSON}", sink: response}
  - {call: "github.com/gofiber/fiber.Ctx.{Format,AutoFormat}", sink: html, shallow: true} # a browser is sent the text in a paragraph
  - {store: github.com/gofiber/fiber/middleware/session.Config.CookieSecure, flag: insecure-cookie, when: {value: false}}
  - {store: github.com/gofiber/fiber/middleware/session.Config.CookieHTTPOnly, flag: script-readable-cookie, when: {value: false}}
  - {call: "github.com/gofiber/fiber.Ctx.{SendFile,Download}", sink: path}
  - {call: [github.com/gofiber/fiber.Ctx.Redirect, "github.com/gofiber/fiber.Ctx.Redirect().To"], sink: redirect}
  - {call: "github.com/valyala/fasthttp.RequestCtx.{FormValue,PostBody,QueryArgs,PostArgs,UserValue,FormFile,Path,Referer,UserAgent}", source: remote}
  - {call: github.com/valyala/fasthttp.RequestCtx.SetContentType, flow: "arg0 => self[type]"}
  - {call: "github.com/valyala/fasthttp.RequestCtx.{Write,WriteString,SetBody,SetBodyString}", sink: html, when: {"self[type]": *page}}
  - {call: github.com/valyala/fasthttp.RequestCtx.SendFile, sink: path}
  - {call: github.com/valyala/fasthttp.RequestCtx.Redirect, sink: redirect}

  # Beego, under its old and its new path
  - {type: github.com/astaxie/beego.Controller, extends: github.com/beego/beego/server/web.Controller}
  - {type: github.com/astaxie/beego/context.Context, extends: github.com/beego/beego/server/web/context.Context}
  - {call: "github.com/beego/beego/server/web.Controller.{GetString,GetStrings}", source: remote, returns: builtin.string}
  - {call: github.com/beego/beego/server/web.Controller.Input, source: remote, returns: net/url.Values}
  - {call: "github.com/beego/beego/server/web.Controller.{GetFile,GetFiles}", source: remote}
  - {call: "github.com/beego/beego/server/web{.Controller,/context.Context}.{ParseForm,Bind,BindJSON,BindXML,BindForm}", source: remote, at: arg0}
  - {call: "github.com/beego/beego/server/web.Controller.{GetInt,GetInt64,GetBool,GetFloat,GetSession}", clean: true}
  - {value: github.com/beego/beego/server/web.Controller.Ctx, returns: github.com/beego/beego/server/web/context.Context, flow: "result => self[Ctx]"}
  - {call: github.com/beego/beego/server/web.Controller.Redirect, sink: redirect}
  - {call: github.com/beego/beego/server/web.Controller.SaveToFile, sink: upload, at: arg1}
  - {call: github.com/beego/beego/server/web.Controller.SetSession, sink: session, at: arg1, shallow: true}
  - {store: "*.EnableXSRF", flag: csrf-disabled, when: {value: false}}
  - {value: github.com/beego/beego/server/web/context.Context.Request, returns: net/http.Request, clean: true}
  - {value: github.com/beego/beego/server/web/context.Context.ResponseWriter, returns: net/http.ResponseWriter, flow: "result => self[ResponseWriter]"}
  - {value: github.com/beego/beego/server/web/context.Context.Input, returns: github.com/beego/beego/server/web/context.BeegoInput, clean: true}
  - {value: github.com/beego/beego/server/web/context.Context.Output, returns: github.com/beego/beego/server/web/context.BeegoOutput, flow: "result => self[Output]"}
  - {call: "github.com/beego/beego/server/web/context.{Context.GetCookie,BeegoInput.{Query,Param,Params,Header,Cookie,Referer,UserAgent,CopyBody}}", source: remote}
  - {value: github.com/beego/beego/server/web/context.BeegoInput.RequestBody, source: remote}
  - {call: github.com/beego/beego/server/web/context.BeegoInput.Bind, source: remote, at: arg0}
  - {call: github.com/beego/beego/server/web/context.Context.Redirect, sink: redirect, at: arg1}
  - {call: github.com/beego/beego/server/web/context.BeegoOutput.Download, sink: path}
  - {call: "github.com/beego/beego/server/web/context.{Context.WriteString,BeegoOutput.Body}", sink: html, when: {"self[type]": [absent, unknown, *page]}, unless: {arg0: '/^\s*[^\s\x00<][^<]*$/'}}
  - {call: "{github.com/beego/beego/server/web,github.com/astaxie/beego}.Str2html", sink: html}
  - {call: "github.com/beego/beego/server/web/context.{Context.WriteString,BeegoOutput.{Body,JSON}}", sink: response}
  - {call: github.com/beego/beego/server/web.Controller.CustomAbort, sink: response, at: arg1}
  - {store: "{github.com/beego/beego/server/web,github.com/astaxie/beego}.BConfig.RunMode", flag: debug-mode, when: {value: dev}, unless-near: overridden}
  # After the name and the value come the age, the path, the domain, Secure and HttpOnly.
  - {call: &baked "github.com/beego/beego/server/web/context.{Context.SetCookie,BeegoOutput.Cookie}", flag: insecure-cookie, when: {arg5: [absent, false]}, unless: {arg1: ""}}
  - {call: *baked, flag: script-readable-cookie, when: {arg6: [absent, false], arg0: *session}, unless: {arg1: ""}}
  - {call: "{github.com/beego/beego/client,github.com/astaxie/beego}/httplib.{Get,Post,Put,Delete,Head}", sink: url}

  # Iris, go-restful, go-zero, GoFrame and Hertz
  - {call: "github.com/kataras/iris.Context.{URLParam,URLParamDefault,URLParamTrim,FormValue,PostValue,GetHeader,GetCookie,Params,GetBody,FormFile}", source: remote}
  - {call: "github.com/kataras/iris.Context.Read{JSON,XML,Form,Query,Body}", source: remote, at: arg0}
  - {call: github.com/kataras/iris.Context.HTML, sink: html, at: args}
  - {call: github.com/kataras/iris.Context.Redirect, sink: redirect}
  - {call: "github.com/kataras/iris.Context.{SendFile,ServeFile}", sink: path}
  - {call: "github.com/emicklei/go-restful.Request.{PathParameter,QueryParameter,QueryParameters,BodyParameter,HeaderParameter}", source: remote}
  - {call: [github.com/emicklei/go-restful.Request.ReadEntity, github.com/gogf/gf/net/ghttp.Request.Parse], source: remote, at: arg0}
  - {value: github.com/emicklei/go-restful.Request.Request, returns: net/http.Request, clean: true}
  - {call: "github.com/zeromicro/go-zero/rest/httpx.Parse{,Form,JsonBody,Path,Headers}", source: remote, at: arg1}
  - {call: "github.com/gogf/gf/net/ghttp.Request.Get{,Query,Form,Body,BodyString,Header,Map}", source: remote}
  - {call: "github.com/cloudwego/hertz/pkg/app.RequestContext.{Param,Query,DefaultQuery,PostForm,FormValue,GetHeader,Cookie,Body}", source: remote}
  - {call: "github.com/cloudwego/hertz/pkg/app.RequestContext.Bind{,AndValidate,JSON,Query,Form}", source: remote, at: arg0}

  # The front end marks these methods by their signatures.
  - {decorator: [google.golang.org/grpc.Method, github.com/99designs/gqlgen.Resolver], params: remote}
  - {call: "google.golang.org/grpc/metadata.{FromIncomingContext,ValueFromIncomingContext}", source: remote}
  - {value: "github.com/aws/aws-lambda-go/events.{APIGatewayProxyRequest,APIGatewayV2HTTPRequest,ALBTargetGroupRequest,LambdaFunctionURLRequest}.{Body,Headers,QueryStringParameters,PathParameters,Path}", source: remote}
  - {value: github.com/graphql-go/graphql.ResolveParams.Args, source: remote}
