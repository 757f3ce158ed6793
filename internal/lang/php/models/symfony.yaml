# Symfony and Twig.
language: php
models:
  - {value: "Symfony.Component.HttpFoundation.Request.{query,request,cookies,headers,attributes}", returns: &bag Symfony.Component.HttpFoundation.InputBag}
  - {call: Symfony.Component.HttpFoundation.Request.getPayload, returns: *bag}
  - {call: "Symfony.Component.HttpFoundation.InputBag.{get,getString,all,keys}", source: remote, unless: {arg0: referer}}
  - {call: Symfony.Component.HttpFoundation.InputBag.get, source: remote, safe: [redirect], when: {arg0: referer}} # going back leads nowhere new
  - {call: "Symfony.Component.HttpFoundation.InputBag.{getInt,getBoolean,getAlnum,getAlpha,getDigits,getEnum,has}", clean: true}
  - {call: "Symfony.Component.HttpFoundation.Request.{get,getContent,toArray,getQueryString,getPathInfo,getUser,getPassword}", source: remote}
  - {call: "Symfony.Component.HttpFoundation.Request.{getUri,getRequestUri}", source: remote, safe: [redirect, url]}
  - {call: "Symfony.Component.HttpFoundation.RequestStack.get{Current,Main,Master}Request", returns: &request Symfony.Component.HttpFoundation.Request}
  - {call: Symfony.Component.HttpFoundation.Request.createFromGlobals, returns: *request}
  - {call: Symfony.Component.HttpFoundation.Request.files.get, returns: Symfony.Component.HttpFoundation.File.UploadedFile}
  - {call: "{Symfony.Component.HttpFoundation.File.UploadedFile,*}.getClient{OriginalName,OriginalExtension,MimeType}", source: remote, safe: [path]}
  - {call: "{Symfony.Component.HttpFoundation.File.UploadedFile,*}.{guessExtension,getRealPath,getPathname}", clean: true}
  - {call: "Symfony.Component.HttpFoundation.File.UploadedFile.{getRealPath,getPathname,path}", returns: uploaded_content, clean: true}
  - {call: "{Symfony.Component.HttpFoundation.File.UploadedFile,*}.move", sink: upload, at: arg1}
  - {decorator: "{Symfony.Component.Routing.{Annotation,Attribute},Sensio.Bundle.FrameworkExtraBundle.Configuration}.Route", params: remote, plain-params: true, numeric-params: '\{(\w+)<(?:\\d|\[0-9\])\+>'}
  - {override: "Symfony.Bundle.FrameworkBundle.Controller.AbstractController.*", params: remote, plain-params: true, route: false}
  - {call: "Symfony.Component.Console.Input.InputInterface.get{Argument,Option}", source: argv}

  # A response with headers of its own is a page only if one of them says so.
  - {call: &response Symfony.Component.HttpFoundation.Response, sink: response, at: "arg0|content"}
  - {call: *response, sink: html, at: "arg0|content", parameters: forwarded, when: {"arg2|headers": absent}}
  - {call: *response, sink: html, at: "arg0|content", parameters: forwarded, when: {"arg2|headers[*]": /html|svg/}}
  - {call: Symfony.Component.HttpFoundation.Response.setContent, sink: [html, response], parameters: forwarded}
  - {call: "Symfony.{Component.HttpFoundation.JsonResponse,Bundle.FrameworkBundle.Controller.AbstractController.json}", sink: response}
  - {call: "Symfony.{Component.HttpFoundation.RedirectResponse,Bundle.FrameworkBundle.Controller.AbstractController.redirect}", sink: redirect, at: "arg0|url"}
  - {call: "Symfony.{Component.HttpFoundation.BinaryFileResponse,Bundle.FrameworkBundle.Controller.AbstractController.file}", sink: path, at: "arg0|file"}
  - {call: "Symfony.Component.HttpFoundation.Cookie{,.create}", flag: insecure-cookie, when: {"arg5|secure": false}}
  - {call: "Symfony.Component.HttpFoundation.Cookie{,.create}", flag: script-readable-cookie, when: {"arg6|httpOnly": false}}
  - {call: "Symfony.Component.HttpFoundation.{Session.SessionInterface,Request.getSession()}.set", sink: session, at: arg1, when: {arg0: "/user|uid|role|admin|auth|login|logged|permission|privilege/"}}
  - {type: Symfony.Bundle.FrameworkBundle.Controller.Controller, extends: Symfony.Bundle.FrameworkBundle.Controller.AbstractController}
  - {call: "{Symfony.Bundle.FrameworkBundle.Controller.AbstractController.{render,renderView},Twig.Environment.{render,display}}", intrinsic: render, with: [arg0, arg1]}
  - {call: "Symfony.Bundle.FrameworkBundle.Controller.AbstractController.{redirectToRoute,generateUrl,getParameter,getUser}", clean: true}
  - {call: "Symfony.Component.Routing.{RouterInterface,Generator.UrlGeneratorInterface}.generate", clean: true}
  - {call: "Symfony.Bundle.FrameworkBundle.Controller.AbstractController.createForm{,Builder}", flag: csrf-disabled, when: {"last[csrf_protection]": false}}
  - {call: Symfony.Bundle.FrameworkBundle.Controller.AbstractController.createForm, returns: &form Symfony.Component.Form.FormInterface, clean: true}
  - {call: Symfony.Component.Form.FormInterface.get, returns: *form, clean: true}
  - {call: Symfony.Component.Form.FormInterface.getData, source: remote, safe: [fields]}
  - {call: Symfony.Component.OptionsResolver.OptionsResolver.setDefaults, flag: csrf-disabled, when: {"arg0[csrf_protection]": false}, unless-near: read-only-forms}
  - {call: "{Symfony.Component.PasswordHasher.Hasher.UserPasswordHasherInterface,*}.{hashPassword,encodePassword}", clean: true}
  - {call: "*.{find,findAll,findBy,findOneBy}", source: stored}

  - {call: Symfony.Component.Process.Process.fromShellCommandline, sink: shell}
  - {call: Symfony.Component.Process.Process, sink: shell, shape: argv}
  - {call: "Symfony.Component.Filesystem.Filesystem.{remove,dumpFile,appendToFile,readFile,mkdir,copy,rename}", sink: path}
  - {call: "Symfony.Component.HttpClient.HttpClient.create", returns: Symfony.Contracts.HttpClient.HttpClientInterface}
  - {call: Symfony.Contracts.HttpClient.HttpClientInterface.request, sink: url, at: "arg1|url"}
  - {call: "Symfony.{Contracts.HttpClient.HttpClientInterface.request,Component.HttpClient.HttpClient.create}", flag: tls-verification-off, when: {"last[verify_peer]": false}}
  - {call: "Symfony.Component.ExpressionLanguage.ExpressionLanguage.{evaluate,compile}", sink: expression}
  - {call: Symfony.Component.Yaml.Yaml.parse, sink: deserialize, when: {"arg1|flags": "@Symfony.Component.Yaml.Yaml.PARSE_OBJECT"}}
  - {call: "Symfony.Component.Ldap.{Ldap,LdapInterface}.query", sink: ldap, at: arg1}
  - {call: "Symfony.Component.Ldap.{Ldap,LdapInterface}.escape", safe: [ldap]}
  - {call: "Symfony.Component.DomCrawler.Crawler.{filterXPath,evaluate}", sink: xpath}
  - {call: Symfony.Component.HtmlSanitizer.HtmlSanitizerInterface.sanitize, safe: [html.text]}
  - {call: Symfony.Component.String.Slugger.SluggerInterface.slug, only: "[\\w-]"}

  - {type: Twig_Environment, extends: Twig.Environment}
  - {call: "{Twig.Environment,*}.createTemplate", sink: template, returns: Twig.TemplateWrapper}
  - {call: Twig.TemplateWrapper.render, safe: [html]}
  - {call: "{Twig.Loader.ArrayLoader,Twig_Loader_Array}", sink: template}
  - {call: "{Twig.Environment,Twig_Environment}", flag: autoescape-off, when: {"arg1[autoescape]": false}}
  - {call: "{Twig.Environment,Twig_Environment}", returns: Twig.Environment, flow: "arg0 => result[loader]"}
  - {call: Twig_Loader_String, returns: Twig_Loader_String}
  - {call: "Twig.Environment.{render,display}", sink: template, when: {"self[loader]": "@Twig_Loader_String"}}
  - {call: Twig.Markup, sink: html, parameters: forwarded}
