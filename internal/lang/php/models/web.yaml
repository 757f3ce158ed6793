# Requests, responses, cookies and sessions in plain PHP.
language: php
words:
  saving: '\b(save|persist|flush|insert|json decode)\b'
models:
  - {value: "${_GET,_POST,_REQUEST,_COOKIE,HTTP_RAW_POST_DATA}", source: remote}
  - {value: ["$argv", "$_SERVER.argv"], source: argv}
  - {call: getopt, source: argv}
  - value:
      - $_SERVER.{QUERY_STRING,PATH_INFO,ORIG_PATH_INFO,PATH_TRANSLATED,REDIRECT_QUERY_STRING,CONTENT_TYPE}
      - $_SERVER.PHP_AUTH_{USER,PW,DIGEST}
      - $_SERVER.headers.*
    source: remote
  # A browser sends the host that it was asked for, and a server picks its site by it.
  - {value: "$_SERVER.headers.HTTP_{HOST,PROXY}", clean: true}
  # These name the page that is being served, so going back to them stays on the site.
  - {value: "$_SERVER.{PHP_SELF,REQUEST_URI,REDIRECT_URL}", source: remote, safe: [redirect, url, header], lacks: ":"}
  - {value: $_SERVER.headers.HTTP_REFERER, source: remote, safe: [redirect, header]}
  - {call: getenv, source: remote, when: {arg0: "/^(HTTP_(?:[^H]|H[^O])|QUERY_STRING|REQUEST_URI|PATH_INFO)/"}}
  - {call: "{getallheaders,apache_request_headers}", source: remote}
  - {call: "{file_get_contents,fopen,file}", source: remote, when: {arg0: "php://input"}}
  # PHP keeps only the base of an upload's name, and makes up tmp_name itself.
  - {value: "$_FILES.*", returns: uploaded_file}
  - {value: "uploaded_file.{type,full_path}", source: remote}
  - {value: uploaded_file.name, source: remote, safe: [path]}
  - {value: uploaded_file.tmp_name, returns: uploaded_content, clean: true}
  - {call: "{file_get_contents,fopen,file,simplexml_load_file,exif_read_data}", source: remote, when: {arg0: "@uploaded_content"}}
  - {call: move_uploaded_file, sink: upload, at: "arg1|to", unless: {"arg1|to": &inert '/\.(txt|log|json|csv|xml|md|dat|pdf|zip|png|jpe?g|gif|webp|mp[34])$/'}}
  - {call: move_uploaded_file, sink: path, at: "arg1|to", when: {"arg1|to": *inert}}
  - {call: move_uploaded_file, flow: "true => globals[<uploaded>]"}
  - {call: "{copy,rename}", sink: upload, at: arg1, when: {arg0: "@uploaded_content"}, unless: {arg1: *inert}}
  - {call: file_put_contents, sink: upload, when: {"arg1|data": tainted}, unless: {arg0: *inert}}
  - {call: preg_match, guard: {value: arg1, safe: [upload]}, when: {arg0: '/\\\.\(?[\w|?:]+\)?\$.[a-z]*$/'}, unless: {arg0: /php/}}
  - {named: 'passw|pwd|psw|^(?:[a-z]|new|old|user|admin|txt|confirm|current|re)?(?:pass|pw)\d?$|[_-](?:pass|pw)$|^pass[_-]|senha|contrase|^mdp$', source: password}

  - call: filter_input
    source: remote
    unless: {"arg2|filter": &narrowing "@FILTER_{VALIDATE_{INT,FLOAT,BOOL,BOOLEAN,IP,MAC,REGEXP,EMAIL},SANITIZE_{NUMBER_INT,NUMBER_FLOAT,SPECIAL_CHARS,FULL_SPECIAL_CHARS,STRING,STRIPPED,ENCODED,EMAIL,ADD_SLASHES,MAGIC_QUOTES}}"}
  - {call: filter_input, clean: true}
  - {call: filter_input, source: remote, lacks: "<>\"'", when: {"arg2|filter": &escaping "@FILTER_SANITIZE_{SPECIAL_CHARS,FULL_SPECIAL_CHARS,STRING,STRIPPED}"}}
  - {call: filter_input, source: remote, lacks: "<>\" \n", when: {"arg2|filter": &email "@FILTER_{SANITIZE,VALIDATE}_EMAIL"}}
  - {call: filter_input, source: remote, safe: &slashed [sql.quoted, code.single], when: {"arg2|filter": &slashes "@FILTER_SANITIZE_{ADD_SLASHES,MAGIC_QUOTES}"}}
  - {call: filter_input_array, source: remote}
  - {call: &filterAll "filter_{input,var}_array", guard: {value: result, fields: "arg1|options", plain: *narrowing, outcome: returns}}
  - {call: *filterAll, guard: {value: result, safe: [all], outcome: returns}, when: {"arg1|options": *narrowing}}
  - {call: filter_var_array, flow: "arg0 -> result"}
  - {call: filter_var, flow: &kept "arg0|value -> result", unless: {"arg1|filter": *narrowing}}
  - {call: filter_var, clean: true}
  - {call: filter_var, flow: *kept, lacks: "<>\"'", when: {"arg1|filter": *escaping}}
  - {call: filter_var, flow: *kept, lacks: "<>\" \n", when: {"arg1|filter": *email}}
  - {call: filter_var, flow: *kept, safe: *slashed, when: {"arg1|filter": *slashes}}
  - {call: filter_var, guard: {value: "arg0|value", only: "[0-9.+-]"}, when: {"arg1|filter": "@FILTER_VALIDATE_{INT,FLOAT,BOOL,BOOLEAN}"}}
  - {call: filter_var, guard: {value: "arg0|value", only: "[0-9a-f.:]"}, when: {"arg1|filter": "@FILTER_VALIDATE_{IP,MAC}"}}
  - {call: filter_var, guard: {value: "arg0|value", only: "[a-z0-9.-]"}, when: {"arg1|filter": "@FILTER_VALIDATE_DOMAIN", "arg2|options": "@FILTER_FLAG_HOSTNAME"}}
  # These return the whole value, so a pattern counts only if it spans it.
  - {call: filter_input, source: remote, when: {"arg2|filter": "@FILTER_VALIDATE_REGEXP"}}
  - {call: filter_input, guard: {value: result, search: "arg3|options[options][regexp]", outcome: returns}, when: {"arg3|options[options][regexp]": &anchored '/^.(\^|\\A).*(\$|\\z).[a-ln-z]*$/'}}
  - {call: filter_var, flow: *kept, when: {"arg1|filter": "@FILTER_VALIDATE_REGEXP"}}
  - {call: filter_var, guard: {value: "arg0|value", search: "arg2|options[options][regexp]"}, when: {"arg2|options[options][regexp]": *anchored}}
  - {call: filter_var, guard: {value: "arg0|value", lacks: "<>\" \n"}, when: {"arg1|filter": "@FILTER_VALIDATE_EMAIL"}}

  # Any function may print its parameters, so only data that is traced to a source counts.
  - {call: echo, sink: html, stream: true, shallow: true, parameters: forwarded, unless: {"globals[<content>]": data}}
  - {call: echo, sink: response, shallow: true}
  - {call: header, flow: "'data' => globals[<content>]", when: {arg0: "/^content-(type *: *(text/(plain|csv|css|javascript)|image/[^s]|application/(json|javascript|octet|pdf|zip|vnd))|disposition *: *attachment)/"}}
  - {call: HTML that another file prints, sink: html, guess: html-text, when: {arg0: tainted, arg1: absent}, parameters: none}
  - {call: HTML that another file prints, sink: html, guess: html-text, when: {arg1: true}, from: stored, parameters: none} # a part of a page, whose layout is not entered for rows alone
  - {call: "{print_r,var_export}", sink: [html, response], unless: {"arg1|return": true}, parameters: forwarded}
  - {call: "{print_r,var_export}", flow: "arg0 -> result"}
  - {call: file_put_contents, sink: html, at: "arg1|data", from: remote, parameters: none, when: {arg0: &page '/\.html?$/'}}
  - {call: "{fwrite,fputs}", sink: html, at: arg1, from: remote, parameters: none, when: {"arg0[<name>]": *page}}
  - {call: var_dump, sink: [html, response], at: args, parameters: forwarded}
  - {call: "{print_r,var_dump}", flag: error-exposure, when: {arg0: "@${_SERVER,_ENV}"}, unless: {"arg1|return": true}}
  - {call: phpinfo, flag: debug-mode, unless: {arg0: "@INFO_{MODULES,CREDITS,LICENSE}"}}
  - {call: ini_set, flag: debug-mode, when: {arg0: display_errors, arg1: [1, "1", "on", "true", true]}, unless-near: development}

  - {call: header, sink: redirect, when: {arg0: "/^(location|refresh) *:/"}}
  - {call: header, sink: header, when: {arg0: tainted}, unless: {arg0: /./}} # PHP refuses line breaks, but not a name of the sender's choice
  # Whichever of the two headers comes second completes the flaw.
  - {call: header, flow: "true => globals[<any-origin>]", when: {arg0: "/^access-control-allow-origin *:/", args: tainted}}
  - {call: header, flow: "true => globals[<any-origin>]", when: {arg0: "/^access-control-allow-origin *: *\\*/"}}
  - {call: header, flow: "true => globals[<credentials>]", when: {arg0: &credentials "/^access-control-allow-credentials *: *true/"}}
  - {call: header, flag: cors-credentials, when: {arg0: *credentials, "globals[<any-origin>]": true}}
  - {call: header, flag: cors-credentials, when: {arg0: "/^access-control-allow-origin *:/", args: tainted, "globals[<credentials>]": true}}
  - {call: header, flag: cors-credentials, when: {arg0: "/^access-control-allow-origin *: *\\*/", "globals[<credentials>]": true}}
  - {call: "{mail,mb_send_mail}", sink: header, at: "arg3|additional_headers"}
  - {call: "{mail,mb_send_mail}", sink: shell, at: "arg4|additional_params"}

  - {call: "{setcookie,setrawcookie}", flag: insecure-cookie, when: {"arg5|secure": [false, 0]}}
  - {call: "{setcookie,setrawcookie}", flag: insecure-cookie, when: {"arg2[secure]": [false, 0]}}
  - {call: "{setcookie,setrawcookie}", flag: insecure-cookie, when: {"arg5|secure": absent, "arg2[secure]": absent}, unless: &clearing {arg1: ["", " ", null, false, absent]}, near: credentials}
  # An expiry time in place of the options.
  - {call: "{setcookie,setrawcookie}", flag: insecure-cookie, when: {arg0: &session "/sess|sid$|_token|^token|auth([^o]|$)|jwt|remember|^uid$|user_?id|logged/", arg2: unknown, "arg5|secure": absent}, unless: *clearing, unless-near: cookie-options}
  - {call: "{setcookie,setrawcookie}", flag: script-readable-cookie, when: {arg0: *session, arg2: [absent, unknown], "arg6|httponly": absent}, unless: *clearing, unless-near: cookie-options}
  - {call: "{setcookie,setrawcookie}", flag: script-readable-cookie, when: {"arg6|httponly": [false, 0]}, near: credentials}
  - {call: "{setcookie,setrawcookie}", flag: script-readable-cookie, when: {"arg2[httponly]": [false, 0]}, near: credentials}
  - {call: "{setcookie,setrawcookie}", sink: storage, at: "arg1|value"}
  - {call: session_set_cookie_params, flag: insecure-cookie, when: {"arg3|secure": [false, 0]}}
  - {call: session_set_cookie_params, flag: insecure-cookie, when: {"arg0[secure]": [false, 0]}}
  - {call: session_set_cookie_params, flag: script-readable-cookie, when: {"arg4|httponly": [false, 0]}}
  - {call: session_set_cookie_params, flag: script-readable-cookie, when: {"arg0[httponly]": [false, 0]}}
  - {call: session_start, flag: insecure-cookie, when: {"arg0[cookie_secure]": [false, 0]}}
  - {call: session_start, flag: script-readable-cookie, when: {"arg0[cookie_httponly]": [false, 0]}}
  - {call: ini_set, flag: insecure-cookie, when: {arg0: session.cookie_secure, arg1: &off [0, "0", "off", "false", false]}}
  - {call: ini_set, flag: script-readable-cookie, when: {arg0: session.cookie_httponly, arg1: *off}}
  - {store: "$_SESSION.*", sink: session}
  - {store: "sessions.*", clean: true} # where the front end keeps what a session object is given under a literal key
  - {call: a property chosen by name, sink: fields, shallow: true, near: saving}

  - {call: "{error_log,trigger_error,user_error}", sink: log}
  - {call: syslog, sink: log, at: arg1}
  - {call: file_put_contents, sink: log, at: "arg1|data", when: {arg0: /log/}}
  - {call: fopen, returns: log_file, when: {arg0: '/(\b|_)logs?(\b|_|file)/'}}
  - {call: "{fwrite,fputs}", sink: log, at: arg1, when: {arg0: "@log_file"}}
  - {call: file_put_contents, sink: storage, at: "arg1|data", when: {arg0: &accounts '/(user|account|member|passw)\w*\.(txt|csv|json|dat|db|xml)$/'}}
  - {call: "{fwrite,fputs,fputcsv}", sink: storage, at: arg1, when: {"arg0[<name>]": *accounts}}
  - {call: "{Psr.Log.LoggerInterface,Monolog.Logger}.{debug,info,notice,warning,error,critical,alert,emergency,log}", sink: log, at: args}
  - {call: "{Throwable,*}.{getTraceAsString,getTrace}", source: error}
  - {call: Throwable.getMessage, source: error, flow: "self -> result"}
  - {call: "{debug_backtrace,error_get_last}", source: error}
  - {call: set_exception_handler, handler: arg0, types: [Throwable], route: false}
  - {type: "{Exception,Error,ErrorException,TypeError,PDOException,{Runtime,Logic,InvalidArgument,Domain,UnexpectedValue}Exception}", extends: Throwable}
  - {type: own_exception, clean: true} # its message is written for the user
  - {call: "{Throwable,*}.{getCode,getLine}", clean: true}
