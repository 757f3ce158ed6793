# Templates, markup, serialised data, directories, validators and utility belts.
language: javascript
models:
  - call:
      - "{ejs,pug,jade,mustache,eta,dot,swig,swig-templates}.{render,compile}"
      - "{handlebars,Handlebars,hogan.js,nunjucks}.compile"
      - "{nunjucks,nunjucks.configure(),nunjucks.Environment()}.renderString"
      - "{lodash,underscore,dot}.template"
      - "liquidjs.Liquid().parseAndRender"
    sink: template
  - {call: ["{ejs,pug}.renderFile", nunjucks.render], intrinsic: render, with: [arg0, arg1]}
  - {call: "{ejs,pug}.renderFile", sink: path}
  - {call: ejs.render, flow: "arg1 -> result", returns: String, when: {arg0: '/<%-/'}, unless: {arg0: '/<%=/'}}
  - {call: ["{handlebars,Handlebars,hbs,hbs.handlebars}.SafeString", "{handlebars,Handlebars}.default.SafeString"], sink: html}
  - {call: ["{swig,swig-templates}.{setDefaults,Swig}"], flag: autoescape-off, when: {"arg0[autoescape]": false}}
  - {call: "nunjucks.{configure,Environment}", flag: autoescape-off, when: {"last[autoescape]": false}}
  - {call: "{handlebars,Handlebars}.compile", flag: autoescape-off, when: {"arg1[noEscape]": true}}
  - {store: mustache.escape, flag: autoescape-off}
  - {call: "*.template", returns: template.Compiled, clean: true, when: {arg0: '/^[\w-]+$/'}} # one that is looked up by its name
  - {call: template.Compiled.<call>, clean: true}

  - call: [escape-html, "he.{encode,escape}", html-escaper.escape, html-entities.encode, "entities.{encodeHTML,escape,escapeUTF8}", "{lodash,underscore,validator}.escape", "{handlebars,Handlebars}{,.Utils}.escapeExpression", ejs.escapeXML, "xss-filters.inHTMLData", "*.{encodeForHTML,encodeForHTMLAttribute}"]
    lacks: "<>\"'"
  - {call: ["{dompurify,isomorphic-dompurify,DOMPurify,dompurify()}.sanitize", sanitize-html, xss, "xss.filterXSS", insane, striptags], safe: [html]}
  - {call: ["{lit,lit-html,hono.html}.html", common-tags.safeHtml, "react-dom.server.{renderToString,renderToStaticMarkup}", serialize-javascript], safe: [html]}
  - {call: ["he.{decode,unescape}", html-entities.decode, "{lodash,underscore,validator}.unescape"], resets: true}
  - {call: [marked, "marked.{marked,parse,marked.parse}", "showdown.Converter().makeHtml", snarkdown], returns: String}
  - {call: [slugify, uuid.v5], only: "[\\w-]"}

  - {call: [node-serialize.unserialize, serialize-to-js.deserialize, funcster.deepDeserialize, cryo.parse], sink: deserialize, flow: "arg0 -> result", resets: true}
  - {call: "js-yaml@3.{load,loadAll}", sink: deserialize, flow: "arg0 -> result", resets: true, unless: {"arg1[schema]": "@js-yaml@3.{DEFAULT_SAFE,SAFE,FAILSAFE,JSON,CORE}_SCHEMA"}}
  - {call: "js-yaml.{load,loadAll}", sink: deserialize, when: {"arg1[schema]": "@js-yaml.DEFAULT_FULL_SCHEMA"}}
  - {call: "{libxmljs,libxmljs2}.{parseXml,parseXmlString,parseXmlAsync,Document.fromXml}", sink: xml, flow: "arg0 -> result", when: {"arg1[noent]": true}}
  - {call: "{libxmljs,libxmljs2}.{parseXml,parseXmlString,parseXmlAsync}", sink: xml, when: {"arg1[replaceEntities]": true}}
  - {call: ["xpath.{select,select1,evaluate,parse}", "xpath.useNamespaces()", "{libxmljs,libxmljs2}.{parseXml,parseXmlString}().{find,get}"], sink: xpath}
  - {call: "*.{find,get}", sink: xpath, shallow: true, when: {arg0: '/^\.?\/\/?[\w*][\w\/]*\[.*[=(]/'}}
  - {call: jsonata, sink: expression}
  - {call: ["mathjs.{evaluate,compile}", "expr-eval.Parser{,()}.{evaluate,parse}", angular-expressions.compile], sink: expression}
  - {call: "jsonpath.{query,value}", sink: expression, at: arg1}

  - {call: [ldapjs.createClient, ldapts.Client], returns: ldap.Client}
  - {call: ldap.Client.search, sink: ldap, at: [arg0, "arg1[filter]"], shallow: true}
  - {call: "*.search", sink: ldap, at: "arg1[filter]", guess: ldap-text, shallow: true}
  - {call: ["ldap-escape.{filter,dn}", "{ldapjs,ldapts}.{Equality,Substring}Filter", ldapts.escapeFilter], safe: [ldap]}

  # Validators
  - {call: "validator.{isInt,isNumeric,isFloat,isDecimal,isBoolean,isPort}", guard: {value: arg0, only: "[0-9]"}}
  - {call: ["validator.{isAlpha,isAlphanumeric,isHexadecimal,isMongoId,isUUID,isSlug,isHash}", uuid.validate], guard: {value: arg0, only: "[a-z0-9-]"}}
  - {call: ["validator.{isIP,isFQDN,isDate,isISO8601}", "net.{isIP,isIPv4,isIPv6}"], guard: {value: arg0, only: "[a-z0-9.:-]"}}
  - {call: validator.isEmail, guard: {value: arg0, only: "."}}
  - {call: validator.isIn, guard: {value: arg0, in: arg1}}
  - {call: "validator.{toInt,toFloat,toBoolean,toDate}", only: "[0-9]"}
  - {call: [assert, "assert.{ok,strict}", assert.strict.ok, tiny-invariant, invariant], guard: {value: arg0, equals: "true", outcome: returns}}

  # Lodash and its kin
  - {value: [_, lodash-es, lodash.fp], alias: lodash}
  - {call: "lodash.{set,setWith,update,zipObjectDeep}", sink: prototype, at: arg1}
  - {call: [set-value, dot-prop.set, object-path.set, dset.dset], sink: prototype, at: arg1}
  - {call: ["lodash.{merge,mergeWith,defaultsDeep}", deep-extend, merge-deep, mixin-deep, merge.recursive], sink: prototype, at: "arg1+[keys]"}
  - {call: "{lodash,underscore}.{assign,extend,defaults,merge}", intrinsic: merge, with: [arg0, arg1+]}
  - {call: "{lodash,underscore}.pick", new: record, flow: "arg0[*] => result[*]"}
  - {call: "{lodash,underscore}.get", flow: ["arg0[*] -> result", "arg2 => result"]}
  - {call: "{lodash,underscore}.{each,forEach}", flow: ["arg0[*] => arg1.param0", "arg0[keys] => arg1.param1"]}
  - {call: "{lodash,underscore}.{includes,contains}", guard: {value: arg1, in: arg0}}
  - {call: "{lodash,underscore}.isString", guard: {value: arg0, only: "(?s)."}}
  - {call: "{lodash,underscore}.{isNumber,isInteger,isFinite}", guard: {value: arg0, only: "[0-9]"}}
  - {call: "lodash.{toNumber,toInteger,parseInt}", only: "[0-9]"}
