# Laravel and Lumen. A facade extends the class behind it, under its full name and its root alias.
language: php
words:
  other-content: 'text (plain|csv)|application (json|pdf|octet)'
models:
  - {type: "{Illuminate.Support.Facades.,}{Request,Input}", extends: Illuminate.Http.Request}
  - {type: "{Illuminate.Foundation.Http.FormRequest,Laravel.Lumen.Http.Request}", extends: Illuminate.Http.Request}
  - {type: Illuminate.Http.Request, extends: Symfony.Component.HttpFoundation.Request}
  - {call: request, returns: Illuminate.Http.Request, clean: true, when: {arg0: absent}}
  - {call: "{request,old}", source: remote, when: {arg0: present}}
  - {call: "Illuminate.Http.Request.{json,except,collect,header,cookie,route,old,bearerToken,userAgent,segment,segments,path,decodedPath,toArray}", source: remote}
  # These read the same data, so that a rule for a field speaks for each way to get at it.
  - {value: Illuminate.Http.Request.inputs, source: remote}
  - {call: &input "Illuminate.Http.Request.{input,query,post,string,str,array}", flow: "self[inputs][arg0] => result", when: {arg0: present}}
  - {call: *input, source: remote, when: {arg0: absent}}
  - {call: Illuminate.Http.Request.all, flow: "self[inputs] => result", when: {arg0: absent}}
  - {call: Illuminate.Http.Request.all, source: remote, when: {arg0: present}}
  - {call: "Illuminate.Http.Request.{only,validate,validated,safe}", source: remote, safe: [fields]}
  - call: Illuminate.Http.Request.validate
    guard:
      value: self[inputs]
      fields: arg0
      outcome: returns
      plain: &plainRules ['/(^|\|)(integer|int|numeric|boolean|uuid|ulid|ip|ipv4|ipv6|date|alpha|alpha_num|alpha_dash|(alpha\w*|in|digits|digits_between|decimal|date_format):[^|]*)(\||$)/', "@Illuminate.Validation.Rules.In"]
  - {call: Illuminate.Http.Request.validate, guard: {value: self, fields: arg0, plain: *plainRules, outcome: returns}}
  - {call: Illuminate.Http.Request.validate, guard: {value: result, fields: arg0, plain: *plainRules, outcome: returns}}
  - {call: "Illuminate.Http.Request.{validated,safe}", guard: {value: result, fields: "self[rules].result", plain: *plainRules, outcome: returns}, when: {arg0: absent, "self[rules]": function}}
  - {call: "{Illuminate.Routing.Controller,Illuminate.Foundation.Validation.ValidatesRequests}.validate", flow: "arg0[inputs] => result", same: true, safe: [fields], guard: {value: result, fields: arg1, plain: *plainRules, outcome: returns}}
  - {call: "Illuminate.Http.Request.{all,input,query,post,string}", guard: {value: "self[inputs]", fields: "self[rules].result", plain: *plainRules, outcome: returns}, when: {"self[rules]": function}}
  - {call: "Illuminate.Validation.Rule.{in,enum}", returns: Illuminate.Validation.Rules.In, clean: true}
  - {call: "{{Illuminate.Support.Facades.,}Validator.make,validator}", new: record, returns: Illuminate.Validation.Validator, flow: ["arg0 => result[data]", "arg1 => result[rules]"]}
  - {call: "Illuminate.Validation.Validator.{validate,validated}", flow: "self[data] => result", same: true, safe: [fields], guard: {value: result, fields: "self[rules]", plain: *plainRules, outcome: returns}}
  - {call: Illuminate.Validation.Validator.passes, guard: {value: "self[data]", fields: "self[rules]", plain: *plainRules}}
  - {call: Illuminate.Validation.Validator.fails, guard: {value: "self[data]", fields: "self[rules]", plain: *plainRules, outcome: falsy}}
  - {call: "Illuminate.Validation.Validator.{errors,messages}", clean: true}
  - {call: "Illuminate.Http.Request.{url,fullUrl}", source: remote, safe: [redirect, url]}
  - {value: "Illuminate.Http.Request.{*,{,new_,old_,current_}password}", source: remote}
  - {call: "Illuminate.Http.Request.{integer,float,boolean,date,enum,has,hasAny,hasFile,filled,ip,method,isMethod,is,ajax,wantsJson,expectsJson}", clean: true}
  - {call: Illuminate.Http.Request.file, returns: Illuminate.Http.UploadedFile, clean: true}
  - {type: Illuminate.Http.UploadedFile, extends: Symfony.Component.HttpFoundation.File.UploadedFile}
  - {call: "{Illuminate.Http.UploadedFile,*}.{storeAs,storePubliclyAs}", sink: upload, at: arg1}
  - {call: "{Illuminate.Http.UploadedFile,*}.{storePublicly,hashName,extension}", clean: true}
  - {call: "Illuminate.Http.UploadedFile.store", clean: true}
  - {type: "{{Illuminate.Support.Facades.,}Route,Laravel.Lumen.Routing.Router}", extends: &router Illuminate.Routing.Router}
  - {call: "Illuminate.Routing.Router.{middleware,prefix,name,domain,controller}", returns: *router, clean: true}
  - call: "Illuminate.Routing.Router.{get,post,put,patch,delete,options,any}"
    handler: arg1
    params: remote
    plain-params: true
    numeric-params: &constrained '\{(\w+):plain\}' # as the front end writes what where() confines
    sink: html
    at: result
    shallow: true
    guess: html-text
  - {call: "Illuminate.Routing.Router.{get,post,any}", handler: arg1, route: false, sink: html, at: result, shape: text, from: remote, when: {arg1: function}}
  - {call: Illuminate.Routing.Router.match, handler: arg2, params: remote, plain-params: true, sink: html, at: result, shallow: true, guess: html-text}
  - {call: "Illuminate.Routing.Router.{resource,apiResource}", handler: arg1, methods: [index, show, store, edit, update, destroy], params: remote, plain-params: true}
  - {override: "{Illuminate.Routing,Laravel.Lumen.Routing}.Controller.*", params: remote, plain-params: true, route: false, sink: html, at: result, shallow: true, guess: html-text}
  - {decorator: controller_action, file: Http/Controllers/, params: remote, plain-params: true, route: false, sink: html, at: result, shallow: true, guess: html-text}
  - {decorator: routed_action, file: Http/Controllers/, route: false, sink: html, at: result, shape: text, from: remote}
  - {decorator: routed_action, file: Http/Controllers/, route: false, sink: response, at: result}
  - {param: request, beside: [next], file: Http/Middleware/, returns: Illuminate.Http.Request}
  - {decorator: bound_record, source: stored}
  - {override: "Livewire.Component.*", params: remote, plain-params: true, route: false}

  - {type: "{Illuminate.Support.Facades.DB,DB,Illuminate.Database.{ConnectionInterface,DatabaseManager,Capsule.Manager}}", extends: Illuminate.Database.Connection}
  - {call: Illuminate.Database.Connection.connection, returns: Illuminate.Database.Connection}
  - {call: Illuminate.Database.Connection.getPdo, returns: PDO}
  - {call: Illuminate.Database.Connection.table, returns: &builder Illuminate.Database.Query.Builder, clean: true}
  - {call: "Illuminate.Database.Connection.{select,selectOne,scalar,cursor,insert,update,delete,statement,affectingStatement,unprepared,raw}", sink: sql, at: "arg0|query"}
  - {call: "Illuminate.Database.Connection.{select,selectOne}", source: stored}
  - {call: "Illuminate.Database.Connection.{insert,update}", sink: storage, at: arg1}
  - {type: "Illuminate.{Database.Eloquent.{Model,Builder},Foundation.Auth.User}", extends: *builder}
  - {call: "{Illuminate.Database.Query.Builder,*}.{select,from,where,orWhere,having,orHaving,orderBy,groupBy}Raw", sink: sql, returns: *builder}
  - call: "Illuminate.Database.Query.Builder.{query,newQuery,select,addSelect,distinct,from,with,withCount,withTrashed,{,left,right}Join,{,or}Where{,In,NotIn,Null,NotNull,Between,Date,Has,Like,Column},having,groupBy,orderBy,orderByDesc,latest,oldest,limit,take,skip,offset}"
    returns: *builder
    clean: true
  # Scopes and macros give the builder back. A relation is a builder too, but seldom declared as one.
  - {call: "Illuminate.Database.Query.Builder.*", returns: *builder, clean: true}
  - {call: "*.{where,orWhere}{,In,NotIn,Between,Date,Has,Like}", flow: "self => result"}
  - {call: "*.{appends,withQueryString}", flow: "self => result"}
  - {call: "{Illuminate.Database.Query.Builder,*}.{when,unless}", flow: ["self => arg1.param0", "arg0 => arg1.param1", "self => result"]}
  - {call: "Illuminate.Database.Query.Builder.{get,all,paginate,simplePaginate,cursor,pluck,value}", source: stored}
  - {call: &row "Illuminate.Database.Query.Builder.{first,firstOr{Fail,New,Create},firstWhere,find,findOrFail,sole}", source: stored}
  - {call: *row, flow: "self[<fillable>] => result[<fillable>]", when: {"self[<fillable>][*]": "/./"}}
  - {call: "*.{firstOrFail,findOrFail,firstWhere,sole}", source: stored}
  - {call: "Illuminate.Database.Query.Builder.{count,sum,avg,min,max,exists,doesntExist,delete,destroy,save,toSql}", clean: true}
  - {call: "{Illuminate.Database.Query.Builder,*}.{forceFill,forceCreate}", sink: fields, at: "arg0[keys]"}
  # A model's $fillable decides which fields the sender may set.
  - {call: &filling ["Illuminate.Database.Query.Builder.{create,fill,update,firstOrCreate}", "*.{fill,update,create}"], sink: fields, at: "arg0[keys]", when: {arg1: absent}, unless: {"self[<fillable>][*]": "/./"}}
  - {call: *filling, sink: fields, at: "arg0[keys]", when: {"self[<fillable>][*]": "/admin|role|permission|privilege|balance|credit|verified/"}}
  - {call: "Illuminate.Database.Query.Builder.{insert,insertGetId}", sink: fields, at: "arg0[keys]"}
  - call: "Illuminate.Database.Query.Builder.{insert,insertGetId,update}"
    sink: storage
    at: "arg0[password]"
    when: {"arg0[keys]": password}
    unless: &hashes {"self[<hashes>]": true}
  - {call: Illuminate.Database.Query.Builder.updateOrCreate, sink: fields, at: "arg1[keys]", unless: {"self[<fillable>][*]": "/./"}}
  - {call: "Illuminate.{Database.Eloquent.Model,Foundation.Auth.User}", sink: fields, at: "arg0[keys]", unless: {"self[<fillable>][*]": "/./"}}
  # A model stores its password as it is, unless a cast or a mutator hashes it.
  - {call: *row, flow: "true => result[<eloquent>]", when: &model {"self[<eloquent>]": true}, unless: *hashes}
  - {call: *filling, sink: storage, at: "arg0[password]", when: {"self[<eloquent>]": true, "arg0[keys]": password}, unless: *hashes}
  - {store: "{Illuminate.Database.Query.Builder,*}.password", sink: storage, when: *model, unless: *hashes}
  - {call: "{{Illuminate.Support.Facades.,}Auth,auth(),Illuminate.Http.Request}.user", source: stored}
  - {call: "*.toJson", flow: "self -> result", safe: [html.text, html.script]}

  - {call: e, flow: "arg0 -> result", lacks: "<>\"'"}
  - {call: "{Illuminate.Support.,}Str.{slug,random,uuid,studly}", only: "[\\w-]"}
  - {call: "{Illuminate.Support.,}Str.startsWith", guard: {value: arg0, prefix: arg1}}
  - {call: "{Illuminate.Support.,}Str.contains", guard: {value: arg0, contains: arg1}}
  - {call: "{Illuminate.Support.,}Js.from", safe: [html]}
  - {call: Illuminate.Support.HtmlString, sink: html, parameters: forwarded}
  - {call: "{view,{Illuminate.Support.Facades.,}View.make,Illuminate.Contracts.Routing.ResponseFactory.view}", intrinsic: render, with: [arg0, arg1], returns: &view Illuminate.View.View, flow: "arg0 => result[name]"}
  - {call: Illuminate.View.View.with, flow: ["arg1 => self[data][arg0]", "self => result"]}
  - {call: "{view,{Illuminate.Support.Facades.,}View.make}", sink: include, shallow: true, from: remote, unless: {arg0: '/^\w/'}}
  - {call: Illuminate.View.View.with, intrinsic: render, with: ["self[name]", "self[data]", arg0], returns: *view, flow: "self[name] => result[name]"}
  - {call: "{Illuminate.Support.Facades.,}Blade.{render,compileString}", sink: template}
  - {type: "{Illuminate.Support.Facades.,}Response", extends: Illuminate.Contracts.Routing.ResponseFactory}
  - {call: response, returns: Illuminate.Contracts.Routing.ResponseFactory, clean: true}
  # A response with headers of its own is a page only if one of them says so.
  - {call: &response "{response,Illuminate.Http.Response,Illuminate.Contracts.Routing.ResponseFactory.make}", sink: response, shallow: true}
  - {call: *response, sink: html, shallow: true, parameters: forwarded, when: {"arg2|headers": absent}, unless-near: other-content}
  - {call: *response, sink: html, shallow: true, parameters: forwarded, when: {"arg2|headers[*]": /html|svg/}}
  - {call: "{back(),Illuminate.Routing.Redirector{,.back(),.route()}}.{with,withErrors}", sink: response, at: args}
  - {call: Illuminate.Contracts.Routing.ResponseFactory.json, sink: response}
  - {call: "Illuminate.Contracts.Routing.ResponseFactory.{download,file}", sink: path}
  - {type: "{Illuminate.Support.Facades.,}Redirect", extends: Illuminate.Routing.Redirector}
  - {call: "{redirect,Illuminate.Routing.Redirector.{to,away,guest},Illuminate.Http.RedirectResponse}", sink: redirect}
  - {call: redirect, returns: Illuminate.Routing.Redirector}
  - {call: "{Illuminate.Routing.Redirector.{route,action,back,intended},back,route,to_route,action,config,env,trans,bcrypt,encrypt,auth,{Illuminate.Support.Facades.,}{Hash.{make,check},Crypt.{encrypt,encryptString},Auth.{id,attempt},Cache.get}}", clean: true}
  - {call: "{abort,dd}", exits: true}
  - {call: abort, sink: response, at: arg1}
  - {call: "{dispatch,dispatch_sync}", flow: "arg0[handle].result => result"}
  - {call: "{storage,public,base,app,resource,database,config}_path", intrinsic: concat, with: ["'/app/'", arg0]}
  - {call: "{url,asset,secure_url}", intrinsic: concat, with: ["'https://site/'", arg0], when: {arg0: "/^[\\w/]/"}}
  - {call: "{app,resolve}", intrinsic: call, with: [arg0, "null"], when: {arg0: present}}

  - {call: "{Illuminate.Support.Facades.,}File.{get,put,append,delete,deleteDirectory,files,allFiles,copy,move}", sink: path}
  - {call: "{Illuminate.Support.Facades.,}File.{getRequire,requireOnce}", sink: include}
  - {type: "{Illuminate.Support.Facades.,}Storage", extends: Illuminate.Filesystem.FilesystemAdapter}
  - {call: Illuminate.Filesystem.FilesystemAdapter.disk, returns: Illuminate.Filesystem.FilesystemAdapter}
  - {call: "Illuminate.Filesystem.FilesystemAdapter.{get,put,append,delete,deleteDirectory,download,response,readStream}", sink: path}
  - {call: Illuminate.Filesystem.FilesystemAdapter.putFileAs, sink: upload, at: arg2}
  - {call: Illuminate.Filesystem.FilesystemAdapter.put, sink: upload, when: {arg1: tainted}, unless: {arg0: '/\.\w+$/'}}
  - {call: "{Illuminate.Support.Facades.,}Artisan.{call,queue}", sink: shell, shallow: true, parameters: none}
  - {call: "{Illuminate.Support.Facades.,}Process.{,path().,timeout().}{run,start}", sink: shell, shallow: true}
  - {type: "{Illuminate.Support.Facades.,}Http", extends: &client Illuminate.Http.Client.PendingRequest}
  - {call: "Illuminate.Http.Client.PendingRequest.{withHeaders,withToken,withBasicAuth,withOptions,withBody,withoutVerifying,withoutRedirecting,timeout,retry,accept,acceptJson,asForm,asJson}", returns: *client, clean: true}
  - {call: "Illuminate.Http.Client.PendingRequest.{get,head,post,put,patch,delete}", sink: url}
  - {call: Illuminate.Http.Client.PendingRequest.withoutVerifying, flag: tls-verification-off}
  - {call: Illuminate.Http.Client.PendingRequest.withOptions, flag: tls-verification-off, when: {"arg0[verify]": false}}
  - {call: "{{Illuminate.Support.Facades.,}Log{,.channel()}.{debug,info,notice,warning,error,critical},logger,info}", sink: log, at: args}
  - {call: "{{Illuminate.Support.Facades.,}Session,session(),Illuminate.Http.Request.session()}.put", sink: session, at: arg1, when: {arg0: "/user|uid|role|admin|auth|login|logged|permission|privilege/"}}
  - {call: "{cookie,*.{cookie,withCookie},{Illuminate.Support.Facades.,}Cookie.{make,queue}}", flag: insecure-cookie, when: {"arg5|secure": false}}
  - {call: "{cookie,*.{cookie,withCookie},{Illuminate.Support.Facades.,}Cookie.{make,queue}}", flag: script-readable-cookie, when: {"arg6|httpOnly": false}}
  - {call: "{Illuminate.Foundation.Configuration.Middleware,*}.validateCsrfTokens", flag: csrf-disabled, when: {"arg0|except[*]": ["*", "/*"]}}
  - {store: "Illuminate.Foundation.Http.Middleware.{Verify,Validate}CsrfToken.except", flag: csrf-disabled, when: {"value[*]": ["*", "/*"]}}

  # The arguments of an entry in the array that a file returns are its key, its value and the array.
  - {call: a configuration entry, flag: debug-mode, file: 'config/app\.php$', when: {arg0: debug, arg1: true}}
  - {call: a configuration entry, flag: cors-credentials, when: {arg0: supports_credentials, arg1: true, "arg2[allowed_origins][*]": "*"}}
  - {call: a configuration entry, flag: insecure-cookie, file: 'config/session\.php$', when: {arg0: secure, arg1: false}}
  - {call: a configuration entry, flag: script-readable-cookie, file: 'config/session\.php$', when: {arg0: http_only, arg1: false}}
