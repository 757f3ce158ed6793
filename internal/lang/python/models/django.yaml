# Django, Django REST framework and Django Ninja. The ORM is in databases.yaml.
language: python
models:
  - {type: ["django.http.request.HttpRequest", "django.core.handlers.{wsgi.WSGIRequest,asgi.ASGIRequest}", rest_framework.request.Request], extends: [django.http.HttpRequest]}
  - {value: "django.http.HttpRequest.{GET,POST,REQUEST,COOKIES,query_params}", source: remote, returns: builtins.str}
  - {value: "django.http.HttpRequest.{META,headers}", source: remote, returns: builtins.str, lacks: "\r\n"}
  - {value: "django.http.HttpRequest.META.{REMOTE_ADDR,REQUEST_METHOD,SERVER_PORT,CSRF_COOKIE}", clean: true}
  - {value: "django.http.HttpRequest.{body,data,path_info}", source: remote}
  - {value: django.http.HttpRequest.FILES, source: remote, returns: web.Uploads}
  - {value: "django.http.HttpRequest.user.{first_name,last_name,email}", source: stored}
  - {call: "django.http.HttpRequest.{read,readline,readlines}", source: remote}
  - {call: "django.http.HttpRequest.{get_full_path,build_absolute_uri}", flow: "args -> result"}
  - {store: "django.http.HttpRequest.session.*", sink: session, at: [key, value], unless-near: signing-in}

  - {call: &path ["django.urls.{path,re_path}", "django.conf.urls.{url,re_path}"], handler: "arg1|view", types: [django.http.HttpRequest], params: remote, segment-params: &segments '<(?:str:)?(\w+)>(?:/|$|\.\w)|\(\?P<(\w+)>\[\^/\][+*]\)', numeric-params: &numbers '<(?:int|uuid|slug):(\w+)>|\(\?P<(\w+)>(?:\\[dw]|\[(?:[-\w]|\\[dw-])+\]|[\w|+*?-]|\{[\d,]+\})+\)'}
  # A route stands for its view, so that the pattern in front of an include reaches that too.
  - {call: *path, new: record, flow: "arg1|view => result[view]"}
  - {call: *path, handler: "arg1[included][*][view]", types: [django.http.HttpRequest], params: remote, segment-params: *segments, numeric-params: *numbers, route: false}
  - {call: *path, handler: ["arg1[class]", "arg1[included][*][view][class]"], methods: [get, post, put, patch, delete], types: [django.http.HttpRequest], params: remote, segment-params: *segments, numeric-params: *numbers, route: false}
  - {call: "django.{urls,conf.urls}.include", new: record, flow: "arg0 => result[included]"}
  - {call: django.views.View.as_view, new: record, flow: "self => result[class]"}
  - {decorator: ["rest_framework.decorators.{api_view,action}"], types: [django.http.HttpRequest], params: remote}
  - {decorator: ["django.views.decorators.http.{require_http_methods,require_GET,require_POST,require_safe}", "django.contrib.auth.decorators.{login_required,permission_required,user_passes_test}"], types: [django.http.HttpRequest], route: false}
  - {decorator: "ninja.{NinjaAPI,Router}.{get,post,put,patch,delete}", types: [django.http.HttpRequest], params: remote}
  - type:
      - "django.views.generic.{,base.,edit.,detail.,list.}{View,TemplateView,RedirectView,FormView,CreateView,UpdateView,DeleteView,DetailView,ListView}"
      - "rest_framework.views.APIView"
      - "rest_framework.viewsets.{,Generic,Model,ReadOnlyModel}ViewSet"
      - "rest_framework.generics.{Generic,List,Create,Retrieve,Update,Destroy,ListCreate,RetrieveUpdate,RetrieveDestroy,RetrieveUpdateDestroy}APIView"
      - "django.contrib.auth.views.{Login,Logout,PasswordChange,PasswordReset}View"
    extends: [django.views.View]
  - {override: "django.views.View.{get,post,put,patch,delete,list,create,retrieve,update,partial_update,destroy}", types: [django.http.HttpRequest], params: remote}
  - {override: "django.views.View.{get_redirect_url,get_success_url}", params: remote, route: false, sink: redirect, at: result}
  - {override: django.views.View.get_context_data, route: false, intrinsic: render, with: ["self[template_name]", result]}
  - {value: django.views.View.request, returns: django.http.HttpRequest}
  # Where each variable of the view's routes is a number or a plain word, so is all of self.kwargs.
  - {call: *path, handler: ["arg1[class]", "arg1[included][*][view][class]"], methods: [get_context_data, get_queryset, get_object, get_initial, form_valid, dispatch], route: false}
  - {value: "django.views.View.{kwargs,args}", source: remote, when: {route: [absent, '/(^|[^P])<(str:|path:)?\w+>|\((\?P<\w+>)?(\.|\[\^|\\S)/']}}
  - {override: "channels.generic.websocket.{,Async}{,Json}WebsocketConsumer.{receive,receive_json}", params: remote, route: false}

  # A form or serializer hands on the data that it was given.
  - {value: ["django.forms.{Form,ModelForm}.cleaned_data", "rest_framework.serializers.{,Model}Serializer.validated_data"], source: remote, safe: [fields, nosql]}
  - {override: "rest_framework.serializers.{,Model}Serializer.validate_*", params: remote, route: false}
  - {call: django.views.View.get_serializer, flow: "data= -> result", returns: rest_framework.serializers.Serializer}
  - {call: marshmallow.Schema.load, flow: "arg0|data -> result", safe: [fields, nosql]}

  - {call: &respond "django.http.{,response.}{HttpResponse,HttpResponseBadRequest,HttpResponseNotFound,HttpResponseForbidden,HttpResponseServerError,StreamingHttpResponse}", sink: response, at: "arg0|content", returns: django.http.HttpResponse}
  - {call: *respond, sink: html, at: "arg0|content", when: {"arg1|content_type": [absent, /html|svg/]}}
  - {type: django.http.HttpResponse, extends: [web.Response]}
  - {call: django.http.HttpResponse.write, sink: html, stream: true}
  - {call: django.views.static.serve, sink: path, at: "arg2|document_root"}
  - {store: django.http.HttpResponse.content, sink: html}
  - {call: "django.contrib.messages.{error,warning,info}", sink: response, at: arg1, unless-near: translating}
  - {call: django.contrib.messages.add_message, sink: response, at: "arg2|message"}
  - {store: django.http.HttpResponse.Location, sink: redirect}
  - {call: *respond, sink: redirect, at: "headers=[Location]", when: {headers: "@builtins.dict"}}
  - {store: django.http.HttpResponse.Access-Control-Allow-Origin, flag: cors-credentials, when: {value: tainted}}
  - {call: ["django.http.{,response.}JsonResponse", rest_framework.response.Response], sink: response, at: "arg0|data", returns: django.http.HttpResponse}
  - {call: ["django.http.{,response.}HttpResponse{,Permanent}Redirect", django.shortcuts.redirect], sink: redirect, at: "arg0|to", shallow: true, returns: django.http.HttpResponse}
  - {call: ["django.{urls,core.urlresolvers,shortcuts}.{reverse,reverse_lazy}", "django.contrib.auth.authenticate", "*.get_absolute_url"], clean: true}
  - {call: "django.core.files.storage.{default_storage,FileSystemStorage}.save", safe: [path, upload]}
  - {call: "django.utils.encoding.{force_str,force_text,force_bytes,smart_str}", flow: "arg0 => result"}

  - {decorator: django.views.decorators.csrf.csrf_exempt, flag: csrf-disabled, unless-near: own-credentials}
  - {call: django.views.decorators.csrf.csrf_exempt, flag: csrf-disabled, flow: "arg0 => result"}
  - {call: django.utils.decorators.method_decorator, flag: csrf-disabled, when: {arg0: "@django.views.decorators.csrf.csrf_exempt"}}
  - {assign: DEBUG, file: &settings '(^|/)((app|base|prod\w*)_)?(settings|config)(\.py|/(__init__|base|common|prod\w*)\.py)$', flag: debug-mode, when: {value: true}}
  - {assign: "{SESSION,CSRF}_COOKIE_SECURE", file: *settings, flag: insecure-cookie, when: {value: false}}
  - {assign: SESSION_COOKIE_HTTPONLY, file: *settings, flag: script-readable-cookie, when: {value: false}}
  - {assign: WTF_CSRF_ENABLED, file: *settings, flag: csrf-disabled, when: {value: false}}
  - {assign: "PASSWORD_HASHERS", file: *settings, flag: weak-hash, when: {"value[0]": "/(MD5|SHA1)PasswordHasher$/"}}
  - {assign: SESSION_SERIALIZER, file: *settings, flag: unsafe-deserialization, when: {value: /PickleSerializer$/}}
  - {assign: CELERY_ACCEPT_CONTENT, file: *settings, flag: unsafe-deserialization, when: {"value[*]": '/^(pickle|application.x-python-serialize)$/'}}
  - {assign: TEMPLATES, file: *settings, flag: autoescape-off, when: {"value[*][OPTIONS][autoescape]": false}}
