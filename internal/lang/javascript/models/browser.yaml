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
  - {value: ["next.router.useRouter().{query,asPath}", "*.$route", "angular.router.ActivatedRoute.{snapshot,params,queryParams,paramMap,queryParamMap,fragment}"], source: browser}

  # What a server answers was mostly stored there by someone.
  - {call: Response.json, new: record, source: stored, at: "result[*]", flow: "null => result"}
  - {value: axios.Response.data, new: record, source: stored, at: "result[*]", flow: "null => result"}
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
  - {call: document.createElement, returns: HTMLScriptElement, when: {arg0: script}}
  - {store: "HTMLScriptElement.{text,textContent,innerText}", sink: code}
  - {store: HTMLScriptElement.src, sink: include}
  - {store: [location.href, "{window,document}.location", HTMLElement.href], sink: redirect, shallow: true}
  - {call: ["location.{assign,replace}", open, "{next.router,next.navigation}.useRouter().{push,replace}"], sink: redirect, shallow: true}
  - {call: "*.setAttribute", sink: code, at: arg1, when: {arg0: /^on/}, parameters: none}
  - {call: "*.setAttribute", sink: redirect, at: arg1, when: {arg0: [href, action, formaction]}}
  - {call: document.evaluate, sink: xpath}

  # jQuery
  - {value: [$, jquery], alias: jQuery}
  - {call: jQuery, sink: html, guess: html-text, shallow: true, returns: jQuery.Selection}
  - {call: jQuery, flow: "null => arg0.param1", when: {arg0: function}}
  - {call: jQuery.Selection.html, sink: html, shallow: true, parameters: unsafe-api}
  - {call: "jQuery.Selection.{append,prepend,before,after,replaceWith,wrap,wrapAll,wrapInner}", sink: html, at: args, shallow: true}
  - {call: "jQuery.Selection.{*,html,append,prepend}", clean: true, returns: jQuery.Selection}
  - {call: "*.{html,append,prepend}", sink: html, guess: html-text, shallow: true}
  - {call: jQuery.parseHTML, sink: html}
  - {call: jQuery.globalEval, sink: code}
  - {call: "jQuery.{get,post,getJSON}", source: stored, at: "last.param0[*]"}
  - {call: jQuery.ajax, source: stored, at: "arg0[success].param0[*]"}
  - {call: "jQuery.{get,post,getJSON,ajax}", new: record, returns: jQuery.Answer, source: stored, at: "result[*]"}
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
  - {call: "{angular.platform-browser.DomSanitizer,*}.bypassSecurityTrust{Html,Script,Url,ResourceUrl}", sink: html, parameters: unsafe-api}
  - {call: "*.trustAsHtml", sink: html}
  - {call: angular.core.inject, flow: "arg0 => result"}
  - {call: "angular.common.http.HttpClient.{get,post}", source: stored}
  - {call: vue.compile, sink: template}
  - {call: $html, sink: html, parameters: unsafe-api}
  - {call: "vue.{ref,shallowRef}", new: record, flow: "arg0 => result[value]"}
  - {call: vue.computed, new: record, flow: "arg0.result => result[value]"}
  - {call: vue.reactive, flow: "arg0 => result"}
