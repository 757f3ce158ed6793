# The DOM, jQuery and the component frameworks.
language: javascript
models:
  - {value: [window.location, document.location, self.location, top.location, parent.location], alias: location}
  - {type: Location, extends: location}
  - {type: Document, extends: document}
  - {value: ["location.{hash,search}", document.referrer, name], source: browser, returns: String}
  # A page that loads its own address goes nowhere new. Parsing or decoding its query undoes this.
  - {value: ["location.{href,pathname}", "document.{URL,documentURI,baseURI}"], source: browser, returns: String, safe: [redirect]}
  - {value: location, source: browser, safe: [redirect]}
  - {value: "location.{origin,protocol,host,hostname,port}", clean: true}
  - {value: document.cookie, source: stored}
  - {call: "{localStorage,sessionStorage}.getItem", source: stored}
  - {call: "{localStorage,sessionStorage}.setItem", sink: storage, at: arg1}
  # A test of a message's origin speaks for its data.
  - {call: addEventListener, new: record, source: browser, at: "result[data]", flow: "result[data] => arg1.param0[data]", when: {arg0: message}}
  - {call: addEventListener, flow: "result[data] => arg1.param0[origin]", same: true, safe: [all], when: {arg0: message}}
  - {call: ["{react-router,react-router-dom,next.navigation,remix-run.react}.{useParams,useSearchParams,useLocation}", vue-router.useRoute], source: browser}
  - {value: ["next.router.useRouter().{query,asPath}", "{*,vue.Instance}.$route", "angular.router.ActivatedRoute.{snapshot,params,queryParams,paramMap,queryParamMap,fragment}"], source: browser}

  # What a server answers was mostly stored there by someone. It may be a list, so it has a list's methods.
  - {call: Response.json, new: record, returns: Array, source: stored, at: "result[*]", flow: "null => result"}
  - {value: axios.Response.data, new: record, returns: Array, source: stored, at: "result[*]", flow: "null => result"}
  - {value: ["XMLHttpRequest.{response,responseText}", "*.responseText"], source: stored}
  - {call: [io, io.connect, socket.io-client, "socket.io-client.{io,connect}"], returns: socket.io-client.Socket}
  - {call: socket.io-client.Socket.on, source: stored, at: arg1.param0}
  - {named: "^(html|markup|rendered)$|[_-](html|markup)$|(?-i:[a-z](Html|HTML|Markup))$", safe: [html]} # it was made to be shown as it is

  - {store: "*.{innerHTML,outerHTML,srcdoc}", sink: html, parameters: unsafe-api}
  # A document that is not shown runs no script and loads nothing.
  - {call: document.implementation.createHTMLDocument, returns: InertElement}
  - {call: InertElement.createElement, returns: InertElement}
  - {value: InertElement.body, returns: InertElement}
  - {store: InertElement.innerHTML, flow: "value -> self[content]"}
  - {call: "*.insertAdjacentHTML", sink: html, at: arg1, parameters: unsafe-api}
  - {call: Object.assign, sink: html, at: ["arg1+[innerHTML]", "arg1+[outerHTML]"], parameters: none, when: {arg0: "@HTMLElement"}}
  - {call: "HTMLElement.{append,prepend,before,after,replaceWith,replaceChildren}", clean: true} # unlike jQuery's, these make text nodes
  - {call: ["document.{write,writeln}", "*.{createContextualFragment,setHTMLUnsafe}"], sink: html, at: args, parameters: unsafe-api}
  - {call: "document.{getElementById,querySelector,querySelectorAll,getElementsByClassName,getElementsByTagName,getElementsByName,createTextNode,createElement}", clean: true, returns: HTMLElement}
  - {type: [HTMLAnchorElement], extends: HTMLElement}
  - {store: "HTMLElement.{textContent,innerText}", flow: "value -> self[innerHTML]", lacks: "<>"}
  - {call: document.createElement, returns: HTMLScriptElement, when: {arg0: script}}
  - {store: "HTMLScriptElement.{text,textContent,innerText}", sink: code}
  - {store: HTMLScriptElement.src, sink: include}
  - {call: "document.{querySelector,createElement}", returns: HTMLIFrameElement, when: {arg0: '/^iframe\b/'}}
  - {store: HTMLIFrameElement.src, sink: redirect, shallow: true}
  - {store: [location.href, "{window,document}.location", HTMLElement.href], sink: redirect, shallow: true}
  - {call: ["location.{assign,replace}", open, "{next.router,next.navigation}.useRouter().{push,replace}"], sink: redirect, shallow: true}
  - {call: "*.setAttribute", sink: code, at: arg1, when: {arg0: /^on/}, parameters: none}
  - {call: "*.setAttribute", sink: redirect, at: arg1, when: {arg0: [href, action, formaction]}}
  - {call: document.evaluate, sink: xpath}

  # jQuery
  - {value: [$, jquery], alias: jQuery}
  - {call: jQuery, sink: html, guess: html-text, shallow: true, returns: jQuery.Selection}
  - {call: jQuery, flow: "null => arg0.param1", when: {arg0: function}}
  - {call: jQuery, sink: html, from: browser, shallow: true, parameters: none, returns: jQuery.Selection, unless: {arg0: /./}}
  - {call: "jQuery.Selection.{attr,prop}", sink: redirect, at: arg1, shallow: true, when: {arg0: [href, action, formaction]}}
  - {call: jQuery.Selection.html, sink: html, shallow: true, parameters: unsafe-api}
  - {call: "jQuery.Selection.{append,prepend,before,after,replaceWith,wrap,wrapAll,wrapInner}", sink: html, at: args, shallow: true}
  - {call: "jQuery.Selection.{*,html,append,prepend,attr,prop}", clean: true, returns: jQuery.Selection}
  - {call: "*.{html,append,prepend}", sink: html, guess: html-text, shallow: true}
  - {call: jQuery.parseHTML, sink: html}
  - {call: jQuery.globalEval, sink: code}
  - {call: "jQuery.{get,post,getJSON,ajax}", new: record, returns: jQuery.Answer, source: stored, at: "result[*]"}
  - {call: "jQuery.{get,post,getJSON}", flow: "result => last.param0"}
  - {call: jQuery.ajax, flow: "result => arg0[success].param0"}
  - {type: jQuery.Answer, extends: Array}
  - {call: "jQuery.Answer.{done,success}", flow: ["self => arg0.param0", "self => result"]}
  - {call: jQuery.each, flow: ["arg0[keys] => arg1.param0", "arg0[*] => arg1.param1"]}
  - {call: "jQuery.param", only: "[\\w.!~*()%+=&-]"}
  - {call: jQuery.extend, sink: prototype, at: "arg2+[keys]", when: {arg0: true}}

  # React, Angular and Vue
  - {call: jsx.dangerouslySetInnerHTML, sink: html, at: "arg0[__html]", parameters: unsafe-api}
  - {call: "jsx.{srcDoc,innerHTML}", sink: html, parameters: unsafe-api}
  - {call: "jsx.{href,src,action,formAction}", sink: redirect, shallow: true, when: {arg1: [a, iframe, form, button]}}
  - {call: [react.createElement, React.createElement], sink: html, at: "arg1[dangerouslySetInnerHTML][__html]", parameters: unsafe-api}
  - {value: React, alias: react}
  - {call: react.useRef, new: record, flow: "arg0 => result[current]"}
  - {call: react.useMemo, flow: "arg0.result => result"}
  - {call: "react.{useCallback,memo,forwardRef}", flow: "arg0 => result"}
  - {call: "react.{useEffect,useLayoutEffect}", flow: "null => arg0.param0"}
  - {call: react.Component, flow: "arg0 => self[props]"}
  - {type: react.PureComponent, extends: react.Component}
  - {call: react.Component.setState, intrinsic: merge, with: ["self[state]", arg0]}
  # What a query yields is what its function does, whatever its key holds.
  - {call: ["{tanstack.react-query,react-query}.{useQuery,useSuspenseQuery}"], new: record, flow: "arg0[queryFn].result => result[data]"}
  - {call: [swr, swr.default], new: record, source: stored, at: "result[data][*]"}
  - {call: "{angular.platform-browser.DomSanitizer,*}.bypassSecurityTrust{Html,Script,Url,ResourceUrl}", sink: html, parameters: unsafe-api}
  - {call: "*.trustAsHtml", sink: html}
  - {param: $http, returns: axios}
  - {param: $location, returns: angular.Location}
  - {param: $sceProvider, returns: angular.SceProvider}
  - {call: "angular.Location.{search,hash,path,url}", source: browser, when: {arg0: absent}}
  - {call: angular.SceProvider.enabled, flag: autoescape-off, when: {arg0: false}}
  - {call: "{angular.core.Renderer2,*}.setProperty", sink: html, at: arg2, when: {arg1: [innerHTML, outerHTML]}}
  - {call: "angular.common.http.HttpClient.{get,post}", source: stored}
  - {call: vue.compile, sink: template}
  - {call: $html, sink: html, parameters: unsafe-api}
  - {call: "vue.{ref,shallowRef}", new: record, returns: vue.Ref, flow: "arg0 => result[value]"}
  - {call: vue.computed, new: record, returns: vue.Ref, flow: "arg0.result => result[value]"}
  - {call: vue.unref, flow: "arg0[value] => result", when: {arg0: "@vue.Ref"}}
  - {call: vue.unref, flow: "arg0 => result", unless: {arg0: "@vue.Ref"}}
  - {call: vue.Instance, returns: vue.Instance}
  - {call: vue.defineComponent, flow: "arg0 => result"}
  - {value: "{*,vue.Instance}.{$axios,$http}", alias: axios}
  - {call: vue.reactive, flow: "arg0 => result"}
