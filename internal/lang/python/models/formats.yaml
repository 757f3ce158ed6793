# Serialization, XML, directories and templates.
language: python
models:
  - {call: ["{pickle,cPickle,_pickle,dill,cloudpickle}.{load,loads}", "{pickle,dill}.Unpickler", "jsonpickle.{decode,loads}", shelve.open, "{joblib,sklearn.externals.joblib}.load", pandas.read_pickle, "yaml.{unsafe_load,unsafe_load_all,full_load,full_load_all}"], sink: deserialize, at: ["arg0|file", "data=", "stream="], flow: "arg0 -> result", resets: true}
  - {call: ruamel.yaml.YAML, new: record, returns: ruamel.yaml.YAML, flow: "typ= => result[typ]"}
  - {call: "ruamel.yaml.YAML.{load,load_all}", sink: deserialize, when: {"self[typ]": unsafe}}
  - {call: "ruamel.yaml.YAML.{load,load_all}", flow: "arg0 -> result", resets: true}
  - {call: "{yaml,ruamel.yaml}.{load,load_all}", sink: deserialize, at: "arg0|stream", unless: {"arg1|Loader": "@{yaml,yaml.loader,yaml.cyaml,ruamel.yaml}.{SafeLoader,CSafeLoader,BaseLoader,CBaseLoader,RoundTripLoader}"}}
  - {call: "yaml.{load,load_all,safe_load,safe_load_all}", flow: "arg0|stream -> result", resets: true}
  - {call: torch.load, sink: deserialize, unless: {weights_only: true}}
  - {call: numpy.load, sink: deserialize, when: {allow_pickle: true}}
  # Outside a request, marshal is how Python reads its own compiled code.
  - {call: "marshal.{load,loads}", sink: deserialize, flow: "arg0 -> result", resets: true, parameters: forwarded}
  - {call: celery.Celery.conf.update, flag: unsafe-deserialization, when: {"accept_content[*]": '/^(pickle|application.x-python-serialize)$/'}}
  - {store: celery.Celery.conf.accept_content, flag: unsafe-deserialization, when: {"value[*]": '/^(pickle|application.x-python-serialize)$/'}}

  # lxml resolved external entities by default until version 5; the standard library does only when told to.
  - {call: "lxml.etree.{XMLParser,XMLPullParser,ETCompatXMLParser}", new: record, returns: lxml.etree.XMLParser, flow: "true => result[entities]", unless: {resolve_entities: [false, internal]}}
  - {call: "lxml.etree.{fromstring,XML,parse,fromstringlist}", sink: xml, when: {"arg1|parser[entities]": true}, unless: {"arg1|parser[entities]": absent}}
  - {call: ["lxml.etree.{fromstring,XML,parse,fromstringlist,iterparse}", "lxml.objectify.{fromstring,XML,parse}"], sink: xml, when: {"arg1|parser": absent}, parameters: none}
  - {call: ["lxml.{etree,html,objectify}.{fromstring,XML,HTML,parse}", "lxml.etree._Element.{getroot,find}"], flow: ["self -> result", "arg0 -> result"], returns: lxml.etree._Element}
  - {call: xml.sax.make_parser, new: record, returns: xml.sax.XMLReader, flow: "false => result[entities]"}
  - {call: "{lxml.etree,lxml.html,xml.etree.ElementTree}.tostring", flow: "arg0 -> result", returns: builtins.str}
  - {value: xml.sax.handler.feature_external_ges, const: "http://xml.org/sax/features/external-general-entities"}
  - {call: xml.sax.XMLReader.setFeature, flow: "arg1 => self[entities]", when: {arg0: /external-general-entities/}}
  - {call: "xml.sax.XMLReader.{parse,feed}", sink: xml, when: {"self[entities]": [true, 1]}}
  - {call: "xml.dom.{minidom,pulldom}.{parse,parseString}", sink: xml, when: {"arg1|parser[entities]": [true, 1]}, unless: {"arg1|parser[entities]": absent}}
  - {call: ["xml.dom.{minidom,pulldom}.{parse,parseString}"], flow: "arg0 -> result", resets: true}
  - {call: "{xml.etree.ElementTree,xml.etree.cElementTree,defusedxml.ElementTree}.{parse,fromstring,XML}", flow: "arg0 -> result", resets: true, returns: xml.etree.ElementTree.Element}
  - {call: xml.etree.ElementTree.Element.getroot, flow: "self => result"}

  - {call: ["lxml.etree._Element.xpath", "lxml.etree.{XPath,ETXPath}", "lxml.etree.XPathEvaluator()", "libxml2.parse{File,Doc}().xpathEval", elementpath.Selector], sink: xpath, shallow: true}
  - {call: "{lxml.etree._Element,xml.etree.ElementTree.Element}.{find,findall,findtext,iterfind}", sink: xpath, flow: "self -> result", shallow: true, parameters: none}
  - {call: "elementpath.{select,iter_select}", sink: xpath, at: "arg1|path"}
  - {call: "*.xpath", sink: xpath, guess: xpath-text, flow: "self -> result"}

  - {call: ["ldap.{initialize,open}", "ldap.ldapobject.{,Simple,Reconnect}LDAPObject"], returns: ldap.LDAPObject}
  - {call: "ldap.LDAPObject.{search,search_s,search_st,search_ext,search_ext_s}", sink: ldap, at: ["arg0|base", "arg2|filterstr"]}
  - {call: "ldap3.Connection.{search,extend.standard.paged_search}", sink: ldap, at: ["arg0|search_base", "arg1|search_filter"]}
  - {call: "*.{search_s,search_st,search_ext_s}", sink: ldap, at: "arg2|filterstr", guess: ldap-text}
  - {call: "*.search", sink: ldap, at: "arg1|search_filter", guess: ldap-text, flow: "arg0 -> result"}
  - {call: ["ldap.filter.{escape_filter_chars,filter_format}", ldap.dn.escape_dn_chars, ldap3.utils.conv.escape_filter_chars, ldap3.utils.dn.escape_rdn], safe: [ldap]}

  - {call: ["jinja2.{,environment.}Template", "jinja2.{Environment,nativetypes.NativeEnvironment}.{from_string,compile_expression}", mako.template.Template, Cheetah.Template.Template], sink: template, at: "arg0|source", returns: web.Template}
  - {call: "web.Template.{render,render_unicode}", flow: ["args -> result", "keywords -> result"], returns: builtins.str}
  - {call: [flask.Flask.jinja_env.from_string, tornado.template.Template, "django.template.{,base.}Template", "django.template.{Engine,engines.*}.from_string", bottle.SimpleTemplate, chameleon.PageTemplate], sink: template, at: "arg0|source", returns: web.EscapingTemplate}
  - {call: "jinja2.{,environment.}Template", returns: web.EscapingTemplate, when: {autoescape: true}}
  - {call: jinja2.Environment, flow: "autoescape= => result[autoescape]"}
  - {call: jinja2.Environment.from_string, returns: web.EscapingTemplate, when: {"self[autoescape]": [true, unknown]}}
  - {call: "web.EscapingTemplate.{render,generate}", safe: [html]}
  - {call: "{flask,quart}.render_template_string", sink: template, at: "arg0|source"}
  # What is written into the templates' folder is run when it is next rendered.
  - {call: builtins.open, returns: web.TemplateFile, when: {"arg0|file": '/templates\/.*\.(html|jinja2?|j2)$/', "arg1|mode": '/[wa]/'}}
  - {call: web.TemplateFile.write, sink: template}
  - {call: "string.Template.{substitute,safe_substitute}", returns: builtins.str}
  # Bottle takes a name with markup in it for the template itself.
  - {call: bottle.template, sink: template, when: {arg0: '/[<{\n]/'}}
  - {call: bottle.template, sink: html, at: keywords, when: {arg0: '/\{\{\s*!/'}}
  - {call: "{flask,quart}.render_template_string", sink: html, at: keywords, when: {"arg0|source": '/\|\s*safe\b|autoescape\s+false/'}}
  - {call: ["{flask,quart}.{render_template,stream_template}", "bottle.{template,jinja2_template}", "tornado.web.RequestHandler.{render,render_string}"], intrinsic: render, with: ["arg0|template_name_or_list", keywords]}
  - {call: "{flask,quart}.render_template", sink: response, at: keywords}
  - {call: ["django.shortcuts.render", "django.template.response.TemplateResponse"], intrinsic: render, with: ["arg1|template_name", "arg2|context"]}
  - {call: django.shortcuts.render, sink: response, at: "arg2|context", returns: django.http.HttpResponse}
  - {call: ["django.shortcuts.render_to_response", django.template.loader.render_to_string], intrinsic: render, with: ["arg0|template_name", "arg1|context"]}
  - {call: aiohttp_jinja2.render_template, intrinsic: render, with: [arg0, "arg2|context"]}
  # The front end's name for what a decorator such as aiohttp_jinja2.template does with a result.
  - {call: web.render, intrinsic: render, with: [arg0, arg1]}
  - {call: "flask_themes2.render_theme_template", intrinsic: render, with: [arg1, keywords]}
  - {call: django.views.View.get_context_data, new: map, intrinsic: merge, with: [result, keywords]}
  - {call: django.views.View.render_to_response, intrinsic: render, with: ["self[template_name]", "arg0|context"]}
  # A template mostly hands its filters what it was given from a database.
  - {decorator: ["django.template.Library.filter", "flask.Flask.{template_filter,app_template_filter}"], params: stored, route: false}
  - {call: &starlette "{fastapi,starlette}.templating.Jinja2Templates.TemplateResponse", intrinsic: render, with: ["arg0|name", "arg1|context"], unless: {arg1: &file '/\./'}}
  - {call: *starlette, intrinsic: render, with: [arg1, "arg2|context"], when: {arg1: *file}}
  - {call: [jinja2.Environment.get_template, "django.template.loader.get_template"], new: record, returns: jinja2.LoadedTemplate, flow: "arg0 => result[name]"}
  - {call: "jinja2.LoadedTemplate.{render,render_async}", intrinsic: render, with: ["self[name]", arg0, keywords]}
  - {call: [jinja2.Environment, aiohttp_jinja2.setup, "{fastapi,starlette}.templating.Jinja2Templates"], flag: autoescape-off, when: {autoescape: false}}
  - {call: django.template.Context, flag: autoescape-off, when: {autoescape: false}, near: pages}
  - {call: jinja2.Environment, flag: autoescape-off, when: {autoescape: absent}, near: pages}
  - {call: "tornado.web.Application", flag: autoescape-off, when: {autoescape: null}}
  - {store: "{flask.Flask.jinja_env,jinja2.Environment}.autoescape", flag: autoescape-off, when: {value: false}}
  - {store: flask.Flask.jinja_options.autoescape, flag: autoescape-off, when: {value: false}}

  # Escaping
  - {call: ["markdown.markdown", "markdown2.markdown", "commonmark.commonmark", "json2html.json2html.convert"], flow: "arg0 -> result", returns: builtins.str}
  - {call: [html.escape], lacks: "<>\"'", safe: [html.text], unless: {"arg1|quote": false}}
  - {call: [html.escape, cgi.escape, xml.sax.saxutils.escape, "{bleach,nh3}.clean", "django.utils.html.strip_tags"], lacks: "<>"}
  - {call: ["{markupsafe,flask,jinja2,quart}.escape", markupsafe.Markup.escape, "django.utils.html.{escape,conditional_escape}", tornado.escape.xhtml_escape, bottle.html_escape, werkzeug.utils.escape], lacks: "<>\"'", safe: [html.text]}
  - {call: [xml.sax.saxutils.quoteattr, django.utils.html.escapejs, django.utils.html.json_script, "jinja2.utils.htmlsafe_json_dumps"], safe: [html]}
  - {call: ["django.utils.html.{format_html,format_html_join}"], safe: [html]}
  - {call: django.utils.html.format_html, sink: html, parameters: none}
  - {call: ["{markupsafe,flask,jinja2}.Markup", "django.utils.{safestring,html}.{mark_safe,SafeString,SafeText}"], sink: html, flow: "arg0 -> result", safe: [html]}
  - {call: ["urllib{,.parse}.{quote_plus,urlencode}", "django.utils.http.{urlencode,urlquote_plus}", tornado.escape.url_escape], only: "[0-9a-z%+_.~=&-]", safe: [url, redirect, path, sql.quoted]}
  - {call: ["urllib{,.parse}.quote", django.utils.http.urlquote, requests.utils.quote], only: "[0-9a-z%/_.~-]"}
  - {call: ["django.utils.text.slugify", "slugify.slugify"], only: "[0-9a-z_-]"}
