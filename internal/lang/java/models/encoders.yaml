# Escapers, codecs and the common string utilities.
language: java
models:
  - call:
      - org.springframework.web.util.HtmlUtils.{htmlEscape,htmlEscapeDecimal,htmlEscapeHex}
      - org.owasp.encoder.Encode.{forHtml,forXml}
      - org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeXml,escapeXml10,escapeXml11}
      - org.apache.taglibs.standard.functions.Functions.escapeXml
      - org.unbescape.html.HtmlEscape.{escapeHtml4,escapeHtml5}
      - com.google.common.html.HtmlEscapers.htmlEscaper().escape
      - cn.hutool.http.HtmlUtil.escape
    lacks: "<>\"'"
  - {call: "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeHtml,escapeHtml3,escapeHtml4}", lacks: "<>\""}
  - {call: "org.owasp.encoder.Encode.{forHtmlContent,forXmlContent}", lacks: "<>"}
  - {call: "org.owasp.encoder.Encode.{forHtmlAttribute,forXmlAttribute}", lacks: "<\"'", safe: [html.text]}
  - {call: org.owasp.encoder.Encode.forHtmlUnquotedAttribute, lacks: "<>\"' =`"}
  - {call: ["org.owasp.encoder.Encode.forJavaScript{,Block,Attribute,Source}", "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeJavaScript,escapeEcmaScript}", "org.springframework.web.util.JavaScriptUtils.javaScriptEscape"], safe: [html.script-string, code.quoted], lacks: "\n"}
  - {call: "org.owasp.encoder.Encode.forCss{String,Url}", safe: [html.style], lacks: "<>\"'"}
  - {call: "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeJava,escapeJson}", safe: [code.double], lacks: "\n"}
  - {call: org.apache.commons.lang.StringEscapeUtils.escapeSql, safe: [sql.single]}
  - {call: org.apache.commons.text.StringEscapeUtils.escapeXSI, safe: [shell.bare]}
  - {call: ["org.jsoup.Jsoup.clean", "org.owasp.html.PolicyFactory.sanitize", "org.owasp.html.Sanitizers.{FORMATTING,BLOCKS,LINKS}.sanitize", "org.owasp.validator.html.CleanResults.getCleanHTML"], safe: [html]}

  - {call: [org.owasp.esapi.ESAPI.encoder, org.owasp.esapi.reference.DefaultEncoder.getInstance], returns: org.owasp.esapi.Encoder}
  - {call: org.owasp.esapi.ESAPI.validator, returns: org.owasp.esapi.Validator}
  - {call: "org.owasp.esapi.Encoder.{encodeForHTML,encodeForXML}", lacks: "<>\"'"}
  - {call: "org.owasp.esapi.Encoder.{encodeForHTMLAttribute,encodeForXMLAttribute}", lacks: "<>\"' =`"}
  - {call: "org.owasp.esapi.Encoder.{encodeForJavaScript,encodeForCSS}", safe: [html, code.quoted]}
  - {call: org.owasp.esapi.Encoder.encodeForSQL, safe: [sql.quoted]}
  - {call: org.owasp.esapi.Encoder.encodeForOS, safe: [shell]}
  - {call: "org.owasp.esapi.Encoder.{encodeForLDAP,encodeForDN}", safe: [ldap]}
  - {call: org.owasp.esapi.Encoder.encodeForXPath, safe: [xpath]}
  - {call: "org.owasp.esapi.Validator.{getValidInput,getValidSafeHTML,getValidFileName,getValidDirectoryPath,getValidRedirectLocation}", safe: all}
  - {call: "org.owasp.esapi.Validator.{isValidInput,isValidFileName,isValidRedirectLocation}", guard: {value: arg1, safe: all}}

  - call:
      - java.net.URLEncoder.encode
      - org.owasp.{esapi.Encoder.encodeForURL,encoder.Encode.forUriComponent}
      - org.springframework.web.util.UriUtils.{encode,encodeQueryParam,encodePathSegment}
    flow: "arg0 -> result"
    only: "[a-z0-9.*_%+-]"
    safe: [redirect, url]
  - {call: "java.util.Base64.{getEncoder,getUrlEncoder,getMimeEncoder}", returns: java.util.Base64.Encoder}
  - {call: "java.util.Base64.{getDecoder,getUrlDecoder,getMimeDecoder}", returns: java.util.Base64.Decoder}
  - {call: java.util.Base64.Encoder.withoutPadding, returns: java.util.Base64.Encoder}
  - {call: ["java.util.Base64.Encoder.{encode,encodeToString}", "org.apache.commons.codec.binary.Base64.encodeBase64{,String,URLSafeString}", "org.owasp.esapi.Encoder.encodeForBase64"], flow: "arg0 -> result", only: "[a-z0-9+=]"}
  - {call: ["org.apache.commons.codec.binary.Hex.{encodeHex,encodeHexString}", "java.util.HexFormat.of().formatHex", "{javax,jakarta}.xml.bind.DatatypeConverter.printHexBinary"], only: "[0-9a-f]"}
  - call:
      - java.net.URLDecoder.decode
      - java.util.Base64.Decoder.decode
      - org.apache.commons.codec.binary.{Base64.decodeBase64,Base64.decode,Hex.decodeHex}
      - org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{unescapeHtml,unescapeHtml4,unescapeXml,unescapeJava,unescapeJson}
      - org.springframework.{web.util.HtmlUtils.htmlUnescape,web.util.UriUtils.decode,util.Base64Utils.decodeFromString}
      - org.owasp.esapi.Encoder.{canonicalize,decodeForHTML,decodeFromURL,decodeFromBase64}
      - "{javax,jakarta}.xml.bind.DatatypeConverter.{parseBase64Binary,parseHexBinary}"
    flow: "arg0 -> result"
    resets: true

  - {type: ["org.apache.commons.lang.StringUtils", "org.springframework.util.StringUtils", cn.hutool.core.util.StrUtil], extends: org.apache.commons.lang3.StringUtils}
  - {call: "org.apache.commons.lang3.StringUtils.{trim,trimToEmpty,trimToNull,strip,defaultString,trimWhitespace}", flow: "arg0 -> result", same: true}
  - {call: org.apache.commons.lang3.StringUtils.replace, intrinsic: replace, with: [arg0, arg1, arg2]}
  - {call: org.apache.commons.lang3.StringUtils.isNumeric, guard: {value: arg0, only: "[0-9]"}}
  - {call: "org.apache.commons.lang3.StringUtils.{isAlpha,isAlphanumeric}", guard: {value: arg0, only: "[0-9a-z]"}}
  - {call: "org.apache.commons.lang3.StringUtils.{isEmpty,isBlank}", guard: {value: arg0, safe: all}}
  - {call: "org.apache.commons.lang3.StringUtils.{isNotEmpty,isNotBlank,hasText,hasLength}", guard: {value: arg0, safe: all, outcome: falsy}}
  - {call: "org.apache.commons.lang3.StringUtils.{equals,equalsIgnoreCase}", guard: {value: arg0, equals: arg1}}
  - {call: "org.apache.commons.lang3.StringUtils.{equals,equalsIgnoreCase}", guard: {value: arg1, equals: arg0}}
  - {call: "org.apache.commons.lang3.{StringUtils.contains,StringUtils.containsIgnoreCase,Strings.{CS,CI}.contains}", guard: {value: arg0, contains: arg1}}
  - {call: "org.apache.commons.lang3.{StringUtils,Strings.CS,Strings.CI}.startsWith", guard: {value: arg0, prefix: arg1}}
  - {call: "org.apache.commons.lang3.{StringUtils,Strings.CS,Strings.CI}.endsWith", guard: {value: arg0, suffix: arg1}}
  - {call: "org.apache.commons.{lang,lang3}.ArrayUtils.contains", guard: {value: arg1, in: arg0}}
  - {call: "org.apache.commons.lang3.StringUtils.equalsAny{,IgnoreCase}", guard: {value: arg0, equals: arg1+}}
  - {call: org.apache.commons.lang3.Validate.matchesPattern, guard: {value: arg0, matches: arg1, outcome: returns}}
  - {call: cn.hutool.core.util.StrUtil.format, intrinsic: format-braces, with: [arg0, arg1+]}
