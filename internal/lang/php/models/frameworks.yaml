# PSR-7 and Slim, CodeIgniter, Yii, CakePHP, Drupal, Joomla and the template engines.
language: php
models:
  - {type: "{Slim.{Psr7,Http}.Request,Slim.Http.ServerRequest,Laminas.Diactoros.ServerRequest,Cake.Http.ServerRequest}", extends: Psr.Http.Message.ServerRequestInterface}
  - {call: "Psr.Http.Message.ServerRequestInterface.get{QueryParams,ParsedBody,CookieParams,Body,Header,HeaderLine,Headers,Param,Params,QueryParam,ParsedBodyParam,Query,Data,Cookie}", source: remote}
  - {call: "*.get{QueryParams,ParsedBody,CookieParams}", source: remote}
  - {call: "{Psr.Http.Message.UploadedFileInterface,*}.getClientFilename", source: remote}
  - {call: "{Psr.Http.Message.UploadedFileInterface,*}.moveTo", sink: upload}
  - {type: "Slim.{Psr7,Http}.Response", extends: Psr.Http.Message.ResponseInterface}
  - {call: "Psr.Http.Message.ResponseInterface.{getBody().write,write}", sink: [html, response], parameters: forwarded}
  - {call: "{Psr.Http.Message.ResponseInterface,*}.withHeader", sink: redirect, at: arg1, when: {arg0: location}}
  - {call: "{Psr.Http.Message.ResponseInterface,*}.withRedirect", sink: redirect}
  - {call: Slim.Factory.AppFactory.create, returns: Slim.App}
  - call: "Slim.{App,Routing.RouteCollectorProxy}.{get,post,put,patch,delete,any}"
    handler: arg1
    types: [Psr.Http.Message.ServerRequestInterface, Psr.Http.Message.ResponseInterface]
    params: remote
  - {call: Slim.Views.PhpRenderer.render, intrinsic: render, with: [arg1, arg2]}
  - {call: Slim.App.addErrorMiddleware, flag: debug-mode, when: {arg0: true}}

  - {override: "{CI_Controller.*,CodeIgniter.Controller.*,Cake.Controller.Controller.*,yii.web.Controller.action*}", params: remote, plain-params: true, route: false}
  - {call: "CI_{Controller,Model}.{input.{get,post,get_post,post_get,cookie,user_agent,get_request_header,input_stream},uri.segment}", source: remote}
  - {value: "CodeIgniter.{Controller,RESTful.ResourceController}.request", returns: CodeIgniter.HTTP.IncomingRequest}
  - {call: "CodeIgniter.HTTP.IncomingRequest.get{Var,Get,Post,GetPost,PostGet,Cookie,JSON,JsonVar,RawInput,Body,HeaderLine}", source: remote}
  - {value: "{CI_Controller,CI_Model,CodeIgniter.Model}.db", returns: &connection CodeIgniter.Database.BaseConnection}
  - {call: "{db_connect,Config.Database.connect}", returns: *connection}
  - {call: "CodeIgniter.Database.BaseConnection.{query,simple_query,simpleQuery}", sink: sql, returns: *connection}
  - {call: "CodeIgniter.Database.BaseConnection.{where,or_where,having}", sink: sql, shallow: true, returns: *connection, parameters: forwarded}
  - {call: "CodeIgniter.Database.BaseConnection.{select,from,join,like,order_by,group_by,limit,get,get_where,insert,update,delete}", clean: true, returns: *connection}
  - {call: "{CodeIgniter.Database.BaseConnection,*}.{{result,row}_array,get{Result,Row}Array}", source: stored}
  - {call: "CodeIgniter.Database.BaseConnection.{result,row,getResult,getRow}", source: stored}
  - {call: "CodeIgniter.Database.BaseConnection.escape", safe: [sql.bare]}
  - {call: "CodeIgniter.Database.BaseConnection.{escape_str,escape_like_str,escapeString,escapeLikeString}", safe: [sql.quoted]}
  - {store: "*.csrf_protection", flag: csrf-disabled, when: {value: false}}
  - {call: CI_Controller.load.view, intrinsic: render, with: [arg0, arg1]}
  - {call: "{html_escape,esc}", flow: "arg0 -> result", lacks: "<>\"'"}
  - {call: CI_Controller.security.xss_clean, safe: [html.text]}

  - {value: "{Yii.$app,yii.web.Controller}.request", returns: yii.web.Request}
  - {call: "yii.web.Request.{get,post,get{Query,Body}Param{,s},getRawBody,getUserAgent}", source: remote}
  - {value: "yii.web.Request.{queryParams,bodyParams,rawBody}", source: remote}
  - {call: "{yii.db.Connection,Yii.$app.db,*}.createCommand", sink: sql}
  - {call: "{yii.db.ActiveRecord.findBySql,yii.db.Expression}", sink: sql}
  - {call: "{yii.db.Query,yii.db.ActiveRecord.find()}{,.select(),.from(),.select().from()}.{where,andWhere,orWhere,having}", sink: sql, shallow: true}
  - {call: "{yii.helpers.Html,CHtml}.encode", lacks: "<>\"'"}
  - {call: "yii.web.Controller.{render,renderPartial,renderAjax}", intrinsic: render, with: [arg0, arg1]}
  - {call: "{yii.web.Controller,Cake.Controller.Controller}.redirect", sink: redirect, shallow: true}
  - {call: yii.web.Controller.renderContent, sink: html}
  - {call: "{Yii.$app.response,yii.web.Response}.sendFile", sink: path}
  - {call: define, flag: debug-mode, file: 'index\.php$', when: {arg0: YII_DEBUG, arg1: true}}
  - {store: yii.web.Controller.enableCsrfValidation, flag: csrf-disabled, when: {value: false}}

  - {value: Cake.Controller.Controller.request, returns: Cake.Http.ServerRequest}
  - {call: Cake.Controller.Controller.getRequest, returns: Cake.Http.ServerRequest}
  - {call: "Cake.Datasource.ConnectionManager.get().{execute,query}", sink: sql}
  - {call: "{h,check_plain,Drupal.Component.Utility.Html.escape}", flow: "arg0 -> result", lacks: "<>\"'"}

  - {call: Drupal.request, returns: Symfony.Component.HttpFoundation.Request}
  - {call: "{db_query,db_query_range,{Drupal.database(),Drupal.Core.Database.Connection}.{query,queryRange}}", sink: sql}
  - {call: "{filter_xss,Drupal.Component.Utility.Xss.{filter,filterAdmin}}", safe: [html.text]}
  - {call: Drupal.Core.Render.Markup.create, sink: html, parameters: forwarded}
  - {call: "{JRequest.get{Var,String},{JFactory,Joomla.CMS.Factory}.getApplication().input.get{String,Raw}}", source: remote}

  - {call: "{Smarty,Smarty.Smarty}.{display,fetch}", sink: template, when: {arg0: "/^(string|eval):/"}}
  - {call: League.Plates.Engine.render, intrinsic: render, with: [arg0, arg1]}
  - {call: "{Mustache_Engine.render,Latte.Loaders.StringLoader}", sink: template}
