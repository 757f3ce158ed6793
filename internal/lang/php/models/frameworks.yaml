# PSR-7 and Slim, CodeIgniter, Yii, CakePHP, ThinkPHP, small routers, Drupal, Joomla and the template engines.
language: php
words:
  upload-rules: 'validate|ext in|mime in|is image'
models:
  - {type: "{Slim.{Psr7,Http}.Request,Slim.Http.ServerRequest,Laminas.Diactoros.ServerRequest,Cake.Http.ServerRequest}", extends: Psr.Http.Message.ServerRequestInterface}
  - {call: "Psr.Http.Message.ServerRequestInterface.get{QueryParams,ParsedBody,CookieParams,Body,Header,HeaderLine,Headers,Param,Params,QueryParam,ParsedBodyParam,Query,Data,Cookie}", source: remote}
  - {call: "*.get{QueryParams,ParsedBody,CookieParams}", source: remote}
  - {call: "{Psr.Http.Message.UploadedFileInterface,*}.getClientFilename", source: remote}
  - {call: "{Psr.Http.Message.UploadedFileInterface,*}.moveTo", sink: upload}
  - {type: "Slim.{Psr7,Http}.Response", extends: Psr.Http.Message.ResponseInterface}
  - {call: "Psr.Http.Message.ResponseInterface.{getBody().write,write}", sink: [html, response], parameters: forwarded}
  - {call: "{Psr.Http.Message.ResponseInterface,*}.withRedirect", sink: redirect}
  - {call: Slim.Factory.AppFactory.create, returns: Slim.App}
  - call: "Slim.{App,Routing.RouteCollectorProxy}.{get,post,put,patch,delete,any}"
    handler: arg1
    types: [Psr.Http.Message.ServerRequestInterface, Psr.Http.Message.ResponseInterface]
    params: remote
  - {call: Slim.Views.PhpRenderer.render, intrinsic: render, with: [arg1, arg2]}
  - {call: Slim.App.addErrorMiddleware, flag: debug-mode, when: {arg0: true}}
  - {call: Slim.App, flag: debug-mode, when: {"arg0[settings][displayErrorDetails]": true}}
  - {call: "Slim.{App,Routing.RouteCollectorProxy}.group", handler: arg1, types: [Slim.Routing.RouteCollectorProxy], route: false}
  - {param: request, beside: [response], file: '[Cc]ontrollers?/|[Aa]ctions?/', returns: Psr.Http.Message.ServerRequestInterface}
  - {param: response, beside: [request], file: '[Cc]ontrollers?/|[Aa]ctions?/', returns: Psr.Http.Message.ResponseInterface}

  # Home-made routers, too, call a controller's methods with the pieces of the URL.
  - {decorator: routed_action, file: '[Cc]ontrollers?/', params: remote, plain-params: true, route: false}
  - {call: the controller's request, flow: "arg1 => result"}
  - {call: the controller's request, source: remote, when: {arg1: unknown}, unless: {arg1: tainted}}
  - {override: "{CI_Controller.*,CodeIgniter.Controller.*,Cake.Controller.Controller.*}", params: remote, plain-params: true, route: false}
  - {override: "yii.web.Controller.action*", params: remote, plain-params: true, route: false, sink: html, at: result, shallow: true, guess: html-text}
  - {call: &input "CI_{Controller,Model}.{input.{get,post,get_post,post_get,cookie,user_agent,get_request_header,input_stream},uri.segment}", source: remote, unless: {arg1: true}}
  - {call: *input, source: remote, safe: [html.text], when: {arg1: true}} # through xss_clean
  - {value: "CodeIgniter.{Controller,RESTful.ResourceController}.request", returns: CodeIgniter.HTTP.IncomingRequest}
  - {call: "CodeIgniter.HTTP.IncomingRequest.get{Var,Get,Post,GetPost,PostGet,Cookie,JSON,JsonVar,RawInput,Body,HeaderLine}", source: remote}
  - {value: "{CI_Controller,CI_Model,CodeIgniter.Model}.db", returns: &connection CodeIgniter.Database.BaseConnection}
  - {call: "{db_connect,Config.Database.connect}", returns: *connection}
  - {call: "CodeIgniter.Database.BaseConnection.{query,simple_query,simpleQuery}", sink: sql, returns: *connection}
  - {call: "CodeIgniter.Database.BaseConnection.{where,or_where,orWhere,having}", sink: sql, shallow: true, returns: *connection, parameters: forwarded}
  - call: "CodeIgniter.Database.BaseConnection.{table,select,from,join,like,or_like,orLike,where_in,whereIn,order_by,orderBy,group_by,groupBy,limit,set,get,get_where,getWhere,delete}"
    clean: true
    returns: *connection
  - {call: &saving "CodeIgniter.Database.BaseConnection.{insert,update,replace}", sink: storage, at: "arg1[password]", when: {"arg1[keys]": password}}
  - {call: "CodeIgniter.Database.BaseConnection.{order_by,orderBy}", sink: sql, when: {arg2: false}} # with escaping turned off
  - {call: *saving, sink: fields, at: "arg1[keys]"}
  - {type: CodeIgniter.Model, extends: *connection}
  - {call: "CodeIgniter.Database.BaseConnection.{find,findAll,first,paginate}", source: stored}
  - {call: CodeIgniter.HTTP.IncomingRequest.getFile, returns: CodeIgniter.HTTP.Files.UploadedFile}
  - {call: "CodeIgniter.HTTP.Files.UploadedFile.get{Name,ClientName,ClientExtension}", source: remote, safe: [path]}
  - {call: CodeIgniter.HTTP.Files.UploadedFile.move, sink: upload, at: arg1, unless-near: upload-rules}
  - {call: CI_Controller.load.library, flag: upload-path, when: {arg0: upload, "arg1[allowed_types]": '/^\*$|php/'}}
  - {call: "{force_download,CodeIgniter.Controller.response.download}", sink: path, when: {arg1: [absent, null]}}
  - {call: "{read_file,write_file,delete_files}", sink: path, file: '[aA]pp(lication)?/'}
  - {call: "{CodeIgniter.Database.BaseConnection,*}.{{result,row}_array,get{Result,Row}Array}", source: stored}
  - {call: "CodeIgniter.Database.BaseConnection.{result,row,getResult,getRow}", source: stored}
  - {call: "CodeIgniter.Database.BaseConnection.escape", safe: [sql.bare]}
  - {call: "CodeIgniter.Database.BaseConnection.{escape_str,escape_like_str,escapeString,escapeLikeString}", safe: [sql.quoted]}
  - {store: "*.csrf_protection", flag: csrf-disabled, when: {value: false}}
  - {store: "*.cookie_httponly", flag: script-readable-cookie, file: 'config/config\.php$', when: {value: false}}
  - {call: CI_Controller.load.view, intrinsic: render, with: [arg0, arg1]}
  - {call: "{html_escape,esc}", flow: "arg0 -> result", lacks: "<>\"'"}
  - {call: CI_Controller.security.xss_clean, safe: [html.text]}

  - {value: "{Yii.$app,yii.web.Controller}.request", returns: yii.web.Request}
  - {call: "yii.web.Request.{get,post,get{Query,Body}Param{,s},getRawBody,getUserAgent}", source: remote}
  - {value: "yii.web.Request.{queryParams,bodyParams,rawBody}", source: remote}
  - {call: "{yii.db.Connection,Yii.$app.db,*}.createCommand", sink: sql}
  - {call: "{yii.db.ActiveRecord.findBySql,yii.db.Expression}", sink: sql}
  - {type: yii.db.ActiveQuery, extends: &query yii.db.Query}
  - {call: "yii.db.{ActiveRecord.find,Query.{select,from,with,joinWith,leftJoin,innerJoin,limit,offset,asArray,andFilterWhere,filterWhere}}", returns: *query, clean: true}
  - {call: "yii.db.Query.{where,andWhere,orWhere,having,orderBy,groupBy}", sink: sql, shallow: true, returns: *query}
  - {call: "{yii.db.{Query.{one,all},ActiveRecord.{findOne,findAll}},*.{queryAll,queryOne}}", source: stored}
  - {call: "yii.web.UploadedFile.getInstance{,ByName}", returns: yii.web.UploadedFile, clean: true}
  - {value: "yii.web.UploadedFile.{name,baseName,extension}", source: remote, safe: [path]}
  - {call: yii.web.UploadedFile.saveAs, sink: upload, unless-near: upload-rules}
  - {call: "{yii.helpers.Html,CHtml}.encode", lacks: "<>\"'"}
  - {call: "yii.web.Controller.{render,renderPartial,renderAjax}", intrinsic: render, with: [arg0, arg1]}
  - {call: "{yii.web.Controller,Cake.Controller.Controller}.redirect", sink: redirect, shallow: true}
  - {call: yii.web.Controller.renderContent, sink: html}
  - {call: "{Yii.$app.response,yii.web.Response}.sendFile", sink: path}
  - {call: define, flag: debug-mode, file: 'index\.php$', when: {arg0: YII_DEBUG, arg1: true}}
  - {store: yii.web.Controller.enableCsrfValidation, flag: csrf-disabled, when: {value: false}}

  - {value: Cake.Controller.Controller.request, returns: Cake.Http.ServerRequest}
  - {call: Cake.Controller.Controller.getRequest, returns: Cake.Http.ServerRequest}
  - {call: the action's view, intrinsic: render, with: [arg0, arg1]}
  - {call: "Cake.Datasource.ConnectionManager.get().{execute,query}", sink: sql}
  - {call: "{h,check_plain,Drupal.Component.Utility.Html.escape}", flow: "arg0 -> result", lacks: "<>\"'"}

  - {type: "think.facade.Request", extends: think.Request}
  - {call: think.Request.instance, returns: think.Request}
  - {call: "{input,think.Request.{param,get,post,put,request,route,cookie,header}}", source: remote, unless: {arg0: '/\/[dfb]$/'}}
  - {call: "think.{,facade.}Db.{query,execute,raw}", sink: sql}

  - {call: Flight.route, handler: arg1, params: remote, plain-params: true}
  - {value: "Flight.request().{query,data,cookies}", source: remote}
  - {call: Flight.redirect, sink: redirect}
  - {call: Flight.render, intrinsic: render, with: [arg0, arg1]}
  - {call: "{Bramus.Router.Router,Pecee.SimpleRouter.SimpleRouter,Phroute.Phroute.RouteCollector}.{get,post,put,patch,delete,all,any}", handler: arg1, params: remote, plain-params: true}
  - {call: "{AltoRouter.map,FastRoute.RouteCollector.addRoute}", handler: arg2, params: remote, plain-params: true}
  - {call: Base.instance, returns: Base}
  - {call: Base.route, handler: arg1, types: [Base], params: remote}
  - {call: Base.get, source: remote, when: {arg0: '/^(get|post|request|cookie|params|body)\b/'}}

  - {call: Drupal.request, returns: Symfony.Component.HttpFoundation.Request}
  - {call: "{db_query,db_query_range,{Drupal.database(),Drupal.Core.Database.Connection}.{query,queryRange}}", sink: sql}
  - {call: "{filter_xss,Drupal.Component.Utility.Xss.{filter,filterAdmin}}", safe: [html.text]}
  - {call: Drupal.Core.Render.Markup.create, sink: html, parameters: forwarded}
  - {call: "{JRequest.get{Var,String},{JFactory,Joomla.CMS.Factory}.getApplication().input.get{String,Raw}}", source: remote}

  - {call: "{Smarty,Smarty.Smarty}.{display,fetch}", sink: template, when: {arg0: "/^(string|eval):/"}}
  - {call: League.Plates.Engine.render, intrinsic: render, with: [arg0, arg1]}
  - {call: "{Mustache_Engine.render,Latte.Loaders.StringLoader}", sink: template}
