# Flask and its extensions, Werkzeug and Quart.
language: python
models:
  - {value: ["{flask,flask.globals,quart,connexion}.request"], returns: flask.Request}
  - {value: "{flask,quart}.current_app", returns: flask.Flask}
  - {value: quart.session, alias: flask.session}
  - {type: flask.g, injected: true}
  - {type: ["werkzeug.{,wrappers.}Request", quart.Request], extends: [flask.Request]}
  - {type: ["flask.{app.Flask,Blueprint,blueprints.Blueprint}", "quart.{Quart,Blueprint}", "apiflask.{APIFlask,APIBlueprint}", flask_smorest.Blueprint, "connexion.{App,FlaskApp,AsyncApp}", flask_api.FlaskAPI, flask_openapi3.OpenAPI], extends: [flask.Flask]}
  - {value: "connexion.{App,FlaskApp}.app", returns: flask.Flask}
  - {value: "flask.Request.{args,form,values,cookies}", source: remote, returns: builtins.str}
  - {value: "flask.Request.{headers,referrer,user_agent,origin}", source: remote, returns: builtins.str, lacks: "\r\n"}
  - {value: "flask.Request.{json,data,stream,view_args,authorization,query_string,content_type,access_route,environ}", source: remote}
  - {value: flask.Request.files, source: remote, returns: web.Uploads}
  # A route with no variable in it fixes the path.
  - {value: flask.Request.path, source: remote, returns: builtins.str, safe: [redirect, url, header], when: {route: [absent, /</]}}
  - {value: "flask.Request.{url,base_url,full_path}", source: remote, safe: [redirect, url, header]}
  - {call: "flask.Request.{get_json,get_data}", source: remote}
  - {call: &parse "flask_{restful,restx,restplus}.reqparse.RequestParser.parse_args", new: map, source: remote, at: "result[*]"}
  - {call: *parse, intrinsic: merge, with: [result, self]}
  - {call: webargs.flaskparser.parser.parse, source: remote}
  - {value: "flask_{restx,restplus}.{Api,Namespace}.payload", source: remote}
  - {call: "flask_{restx,restplus}.Api.namespace", returns: flask_restx.Namespace}
  - {call: "flask_{restx,restplus}.{Api,Namespace}.parser", returns: flask_restx.reqparse.RequestParser}
  - {value: "wtforms.{,fields.}{String,Text,TextArea,Hidden,Search,URL,Email,Tel}Field.data", source: remote, returns: builtins.str}
  - {value: &password "wtforms.{,fields.}PasswordField.data", source: remote, returns: builtins.str}
  - {value: *password, source: password}
  - {value: "{wtforms,wtforms.fields,flask_wtf.file}.FileField.data", source: remote, returns: web.Upload}
  - {value: "flask_wtf.{FlaskForm,Form}.{data,*.data}", source: remote, safe: [fields, nosql]}

  - {decorator: "flask.Flask.{route,get,post,put,patch,delete}", params: remote, numeric-params: &numbers '<(?:int|float|uuid|any)[^:>]*:(\w+)>', segment-params: &segments '<(?:string[^:>]*:)?(\w+)>', sink: html, at: [result, "result[0]"], shape: text, unless-near: not-html}
  - {decorator: "flask.Flask.{route,get,post,put,patch,delete}", sink: html, at: [result, "result[0]"], shape: text, guess: html-text}
  - {decorator: "flask.Flask.{route,get,post,put,patch,delete}", sink: response, at: result}
  - {decorator: "flask.Flask.{route,get,post,put,patch,delete}", sink: header, at: "result[2][*]", shape: text}
  - {decorator: "flask.Flask.{route,get,post,put,patch,delete}", sink: redirect, at: "result[2][Location]", shape: text}
  # The front end's name for what makes a function the handler of an OpenAPI operation.
  - {decorator: connexion.operation, params: remote, segment-params: '\{(\w+)\}', sink: response, at: result}
  - {decorator: "flask.Flask.{errorhandler,app_errorhandler}", params: error, route: false, sink: response, at: result, when: {arg0: [500, "@builtins.Exception"]}}
  - {decorator: "flask.Flask.{errorhandler,app_errorhandler,before_request,before_app_request}", route: false, sink: html, at: [result, "result[0]"], shape: text}
  - {decorator: "flask.Flask.{after_request,after_app_request}", route: false, types: [flask.Response]}
  - {call: flask.Flask.add_url_rule, handler: "arg2|view_func", params: remote, numeric-params: *numbers, segment-params: *segments, sink: html, at: [result, "result[0]"], shape: text}
  # A class's methods are its routes; these add what the URL pattern says of their parameters.
  - {call: "flask.views.{View,MethodView}.as_view", flow: "self => result"}
  - {call: flask.Flask.add_url_rule, handler: "arg2|view_func", methods: &verbs [get, post, put, patch, delete], params: remote, numeric-params: *numbers, segment-params: *segments, route: false, when: {"arg2|view_func": "@flask.views.MethodView"}}
  - {call: "flask_{restful,restx,restplus}.{Api,Namespace}.add_resource", handler: arg0, methods: *verbs, params: remote, numeric-params: *numbers, segment-params: *segments, route: false}
  - {decorator: "flask_{restx,restplus}.{Api,Namespace}.route", methods: *verbs, params: remote, numeric-params: *numbers, segment-params: *segments, route: false}
  - {override: "flask.views.{View,MethodView}.{get,post,put,patch,delete,dispatch_request}", params: remote, sink: html, at: [result, "result[0]"], shape: text}
  - {override: "flask_{restful,restx,restplus}.Resource.{get,post,put,patch,delete}", params: remote, sink: response, at: result}
  - {decorator: "flask_socketio.SocketIO.{on,event}", params: remote, route: false}

  - {call: &respond ["{flask,quart}.{make_response,Response}", "flask.Flask.{make_response,response_class}", "werkzeug.{,wrappers.}Response"], returns: flask.Response, sink: response, at: "arg0|response"}
  - {call: *respond, sink: html, at: ["arg0|response", "arg0[0]"], shape: text, when: {mimetype: [absent, /html|svg/], content_type: [absent, /html|svg/]}, unless-near: not-html}
  - {call: *respond, sink: html, at: "arg0|response", guess: html-text, when: {mimetype: [absent, /html|svg/], content_type: [absent, /html|svg/]}}
  - {call: *respond, sink: html, at: "arg0|response", when: {mimetype: /html|svg/}}
  - {call: *respond, sink: html, at: "arg0|response", when: {content_type: /html|svg/}}
  - {call: *respond, sink: header, at: "headers="}
  - {call: *respond, sink: html, at: "arg0|response[*]", shape: text, when: {"arg0|response": "@builtins.list", mimetype: [absent, /html|svg/], content_type: [absent, /html|svg/]}, unless-near: not-html}
  - {call: *respond, sink: redirect, at: "headers=[Location]", when: {headers: "@builtins.dict"}}
  - {type: flask.Response, extends: [web.Response]}
  - {call: flask.Response.set_data, sink: html}
  - {store: flask.Response.data, sink: html}
  - {call: ["{flask,flask.json,quart}.jsonify"], sink: response, at: [args, keywords], returns: flask.Response}
  - {call: ["{flask,quart,werkzeug.exceptions,flask_restful,flask_restx}.abort"], exits: true, sink: response, at: [arg1, keywords]}
  - {call: ["{flask,quart,werkzeug.utils}.redirect"], sink: redirect, at: "arg0|location", returns: flask.Response}
  - {call: "{flask,quart}.url_for", clean: true}
  - {call: "{flask,quart}.flash", sink: response, unless-near: translating}
  - {value: flask_login.current_user, source: stored}
  - {call: ["{flask,quart,werkzeug.utils}.send_file", flask.Flask.open_resource], sink: path, at: "arg0|path_or_file", shallow: true, returns: flask.Response}
  - {call: "{flask,quart}.send_from_directory", sink: path, at: "arg0|directory", returns: flask.Response}
  - {store: "flask.session.*", sink: session, at: [key, value], unless-near: signing-in}
  - {call: "flask.session.{update,setdefault}", sink: session, at: [args, keywords]}
  # A session holds the name that its user once chose.
  - {value: &name "flask.session.{username,user_name,email}", source: local}
  - {value: *name, source: stored}
  - {call: flask.session.get, source: local, when: {arg0: &name-key '/^(user_?name|email)$/'}}
  - {call: flask.session.get, source: stored, when: {arg0: *name-key}}

  - {call: werkzeug.serving.run_simple, flag: debug-mode, when: {use_debugger: true}}
  - {call: werkzeug.debug.DebuggedApplication, flag: debug-mode, when: {"arg1|evalex": true}}
  - {call: [flask.Flask.run, flask_socketio.SocketIO.run], flag: debug-mode, when: {"arg2|debug": true}}
  - {store: "flask.Flask.{debug,config.DEBUG}", flag: debug-mode, when: {value: true}}
  - {store: "flask.Flask.config.{WTF_CSRF_{ENABLED,CHECK_DEFAULT},JWT_COOKIE_CSRF_PROTECT}", flag: csrf-disabled, when: {value: false}}
  - {store: "flask.Flask.config.{SESSION,REMEMBER,JWT}_COOKIE_SECURE", flag: insecure-cookie, when: {value: false}}
  - {store: "flask.Flask.config.{SESSION,REMEMBER}_COOKIE_HTTPONLY", flag: script-readable-cookie, when: {value: false}}
  - {call: &configure "flask.Flask.config.{update,from_mapping}", flag: debug-mode, when: {"arg0[DEBUG]": true}}
  - {call: *configure, sink: fields, at: "arg0[keys]"}
  - {call: *configure, flag: debug-mode, when: {DEBUG: true}}
  - {call: *configure, flag: csrf-disabled, when: {"arg0[WTF_CSRF_ENABLED]": false}}
  - {call: *configure, flag: csrf-disabled, when: {WTF_CSRF_ENABLED: false}}
  - {call: *configure, flag: insecure-cookie, when: {"arg0[SESSION_COOKIE_SECURE]": false}}
  - {call: *configure, flag: insecure-cookie, when: {SESSION_COOKIE_SECURE: false}}
  - {call: *configure, flag: script-readable-cookie, when: {"arg0[SESSION_COOKIE_HTTPONLY]": false}}
  - {call: *configure, flag: script-readable-cookie, when: {SESSION_COOKIE_HTTPONLY: false}}
  - {call: ["{flask_graphql,graphql_server.flask,graphene_django.views,strawberry.flask.views}.GraphQLView.as_view"], flag: debug-mode, when: {graphiql: true}}
  - {decorator: "flask_wtf.{,csrf.}CSRFProtect.exempt", flag: csrf-disabled, unless-near: own-credentials}
  - {call: "flask_wtf.{,csrf.}CSRFProtect.exempt", flag: csrf-disabled}
  - {call: "flask_cors.{CORS,CORS.init_app,cross_origin}", flag: cors-credentials, when: {supports_credentials: true, origins: [absent, "*"], "resources[*][origins]": [absent, "*"]}}
  - {call: "flask_cors.{CORS,CORS.init_app}", flag: cors-credentials, when: {"resources[*][supports_credentials]": true, origins: [absent, "*"], "resources[*][origins]": [absent, "*"]}}
