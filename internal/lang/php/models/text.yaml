# Strings, patterns, encodings and the tests that prove something about them.
language: php
models:
  - {call: "{strtolower,mb_strtolower}", intrinsic: lower, with: [arg0], same: true}
  - {call: "{strtoupper,mb_strtoupper}", intrinsic: upper, with: [arg0], same: true}
  - {call: "{trim,mb_trim}", intrinsic: trim, with: [arg0], same: true, when: {arg1: absent}}
  - {call: strval, intrinsic: concat, with: [arg0], same: true}
  - {call: "{strlen,mb_strlen,count,sizeof}", intrinsic: length, with: [arg0]}
  - {call: sprintf, intrinsic: format, with: [arg0, arg1+]}
  - {call: "{implode,join}", intrinsic: join, with: [arg0, arg1], when: {arg1: present}}
  - {call: explode, intrinsic: split, with: [arg1, arg0]}
  - {call: "{str_replace,str_ireplace}", intrinsic: replace, with: ["arg2|subject", "arg0|search", "arg1|replace"]}
  - {call: strtr, intrinsic: replace, with: [arg0, arg1, arg2], when: {arg2: absent}}
  - {call: "{preg_replace,preg_filter}", intrinsic: replace-regex, with: ["arg2|subject", "arg0|pattern", "arg1|replacement"]}
  - {call: preg_replace_callback, flow: ["arg2 -> arg1.param0", "arg1.result -> result", "arg2 -> result"]}
  - {call: "{substr,mb_substr}", flow: "arg0 -> result", unless: {arg2: [1, 2]}}
  - {call: "{substr,mb_substr}", flow: "arg0 -> result", safe: [include, path, url, redirect], when: {arg2: [1, 2]}}
  - {call: "{mb_strcut,strstr,stristr,strrchr,str_repeat,chunk_split,str_split,mb_convert_case,mb_convert_encoding}", flow: "arg0 -> result"}
  - {call: iconv, flow: "arg2 -> result"}
  - {call: preg_split, flow: "arg1 -> result"}
  # What a pattern of only word characters matches is as plain as the pattern.
  - {call: &matchers "{preg_match,preg_match_all,mb_ereg,ereg,eregi}", flow: "arg1 -> arg2[*]", unless: {arg0: &plain '/^.\^?(?:\\[dwb.-]|[\w$()\[\]{}+*?,:|=-])+.[a-z]*$/'}}
  - {call: *matchers, flow: "arg1 -> arg2[*]", only: "[\\w.,:=-]", when: {arg0: *plain}}
  - {call: "{parse_str,mb_parse_str}", flow: "arg0 -> arg1[*]", resets: true}

  - {call: "preg_{match,match_all,replace,replace_callback,filter,split,grep}", sink: regex, at: "arg0|pattern"}
  - {call: "{mb_ereg,mb_eregi,mb_ereg_replace,mb_split,ereg,eregi}", sink: regex}
  - {call: "preg_{match,match_all,split}", sink: slow-match, at: "arg1|subject", when: {"arg0|pattern": catastrophic}}
  - {call: "preg_{replace,replace_callback}", sink: slow-match, at: "arg2|subject", when: {"arg0|pattern": catastrophic}}
  - {call: preg_replace, sink: code, at: [arg1, arg2], when: {arg0: "/[/#~@!|][imsxu]*e[imsxu]*$/"}}
  - {call: preg_quote, flow: "arg0 -> result", safe: [regex]}

  - {call: preg_match, guard: {value: "arg1|subject", search: "arg0|pattern"}}
  - {call: "{is_numeric,is_int,is_integer,is_long,is_float,is_double,is_bool}", guard: {value: arg0, only: "[0-9.+-]"}}
  - {call: ctype_digit, guard: {value: arg0, only: "[0-9]"}}
  - {call: "ctype_{alnum,alpha,xdigit,lower,upper}", guard: {value: arg0, only: "[0-9A-Za-z]"}}
  - {call: "{ip2long,inet_pton}", guard: {value: arg0, only: "[0-9a-f.:]"}}
  - {call: "{is_string,is_scalar}", guard: {value: arg0, safe: [nosql]}}
  - {call: "{in_array,array_key_exists,key_exists}", guard: {value: "arg0|needle", in: "arg1|haystack"}}
  - {call: array_search, guard: {value: "arg0|needle", in: "arg1|haystack", outcome: found}}
  - {call: str_contains, guard: {value: arg0, contains: arg1}}
  - {call: "{strstr,stristr}", guard: {value: arg0, contains: arg1}}
  - {call: "{strpos,stripos,strrpos,mb_strpos,mb_stripos}", guard: {value: arg0, contains: arg1, outcome: found}}
  - {call: str_starts_with, guard: {value: arg0, prefix: arg1}}
  - {call: "{strncmp,strncasecmp}", guard: {value: arg0, prefix: arg1, outcome: falsy}}
  - {call: str_ends_with, guard: {value: arg0, suffix: arg1}}
  - {call: "{strcmp,strcasecmp}", guard: {value: arg0, equals: arg1, outcome: falsy}}
  - {call: hash_equals, guard: {value: arg1, equals: arg0}}

  # Since PHP 8.1 single quotes are escaped too, unless the flags say otherwise.
  - {call: "{htmlspecialchars,htmlentities}", lacks: "<>"}
  - {call: "{htmlspecialchars,htmlentities}", lacks: "\"", unless: {"arg1|flags": "@ENT_NOQUOTES"}}
  - {call: "{htmlspecialchars,htmlentities}", lacks: "'", unless: {"arg1|flags": "@ENT_{NOQUOTES,COMPAT,HTML5,HTML401}"}}
  - {call: "{htmlspecialchars,htmlentities}", lacks: "'", when: {"arg1|flags": "@ENT_QUOTES"}}
  - {call: strip_tags, safe: [html.text], when: {"arg1|allowed_tags": absent}}
  - {call: "{HTMLPurifier.purify,voku.helper.AntiXSS.xss_clean}", safe: [html.text]}
  - {call: Parsedown.setSafeMode, flow: ["arg0 => self[safe]", "self => result"]}
  - {call: "Parsedown.{text,line}", safe: [html.text], when: {"self[safe]": true}}
  - {call: "*.encodeForHTML{,Attribute}", flow: "arg0 -> result", lacks: "<>\"'", safe: [html.bare]}
  - {call: "*.encodeFor{JavaScript,URL,CSS}", flow: "arg0 -> result", safe: [html]}
  - {call: "{addslashes,addcslashes}", safe: [sql.quoted, code.single]}
  # JSON is sent as its own document, or stands in a script, where its escaped slashes keep the tag open.
  - {call: json_encode, flow: "arg0 -> result", safe: [html.text, html.script, header]}
  - {call: "{urlencode,rawurlencode}", only: "[\\w%+.~-]"}
  - {call: http_build_query, only: "[\\w%+.~=&-]"}
  - {call: base64_encode, same: true, only: "[A-Za-z0-9+/=]", safe: [path, html]}
  - {call: "{bin2hex,dechex,base_convert,soundex,metaphone}", only: "[A-Za-z0-9]"}
  - call: "{urldecode,rawurldecode,base64_decode,hex2bin,html_entity_decode,htmlspecialchars_decode,stripcslashes,json_decode,gzinflate,gzdecode,gzuncompress,str_rot13,quoted_printable_decode,convert_uudecode}"
    flow: "arg0 -> result"
    resets: true
  - {call: parse_url, view: host, when: {"arg1|component": "@PHP_URL_HOST"}}
  - {call: parse_url, new: map, flow: "arg0 -> result[host]", view: host, when: {"arg1|component": absent}}
  - {call: parse_url, flow: ["arg0 -> result[path]", "arg0 -> result[query]", "arg0 -> result[fragment]", "arg0 -> result[scheme]"], when: {"arg1|component": absent}}

  - call: "{intval,floatval,doubleval,boolval,abs,ceil,floor,round,intdiv,fmod,pow,sqrt,number_format,hexdec,octdec,bindec,decbin,decoct,ord,crc32,ip2long,strtotime,mktime,gmmktime,bcadd,bcsub,bcmul,bcdiv}"
    flow: "arg0 -> result"
    only: "[0-9.-]"
  - {call: "{date,gmdate,strftime,*.format}", flow: "arg0 -> result"}
  - call:
      - "{substr_count,str_word_count,strspn,strcspn,levenshtein,similar_text,version_compare,checkdate,long2ip,gettype,get_class,get_debug_type,spl_object_hash}"
      - "is_{array,object,null,callable,resource,iterable,countable,a,subclass_of}"
      - "{function,class,method,property,interface}_exists"
      - "{defined,constant,ini_get,get_cfg_var,fnmatch,DateTime,DateTimeImmutable,DateTime.createFromFormat,DateTimeImmutable.createFromFormat,date_create}"
    clean: true
