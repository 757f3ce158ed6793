# Every filter, helper, function and method in a template is function.NAME, in
# lower case, and a filtered value or a receiver is its first argument.
language: template
models:
  - {call: [unescaped output, a place where HTML escaping is not enough for text], sink: html, parameters: none}
  - {call: a place where HTML escaping is not enough, sink: html, from: remote, parameters: none}
  - {call: include, intrinsic: render, with: [arg0, arg1+]}

  # What a template reads from the request by itself.
  - value:
      - request.{args,form,values,cookies,headers,query_string,full_path,referrer,user_agent,GET,POST,COOKIES,META,query_params}
      - app.request.{query,request,cookies,headers}
      - req.{query,body,params,cookies,headers}
      - "{param,paramValues,header,headerValues,cookie}.*"
      - "{_GET,_POST,_REQUEST,_COOKIE}.*"
    source: remote
  - {call: [app.request.get, "function.{getparameter,getparametervalues,getheader,getquerystring,request,old}"], source: remote}
  # A flashed message often repeats what its user entered.
  - {call: function.get_flashed_messages, source: stored}

  # The database, not a user, fills these columns.
  - {named: "^(_?id|.*_id|(?-i:.*[a-z]Id)|(created|updated|deleted)_?at)$", only: "[0-9]"}

  # Escapers.
  - {call: "function.{escape,e,forceescape,force_escape,escapexml,htmlspecialchars,htmlentities,encodeforhtml,forhtml,forhtmlattribute,htmlencode,html,urlize,linebreaks,linebreaksbr}", lacks: "<>\"'"}
  - {call: pug.escape, lacks: "<>\""}
  - {call: "function.{e,escape}", safe: [html], when: {arg1: [js, url, css, html_attr]}}
  - {call: "function.{striptags,strip_tags}", lacks: "<>"}
  - {call: "function.{sanitize,tojson,json_script,json_encode,escapejs,js,from,xmlattr,encodeforjavascript,forjavascript}", safe: [html]}
  - {call: "function.{urlencode,url_encode,rawurlencode,encodeuricomponent,urlquery,encode,foruricomponent}", only: "[0-9a-z%+_.~-]"}
  # JSON stays one value in a script, but can still close the element.
  - {call: function.stringify, lacks: "(`"}

  # Results that hold none of their arguments' markup.
  - call:
      - function.{length,len,count,size,int,intval,parseint,parselong,float,parsefloat,number,round,abs,sum,tofixed,floatformat,number_format,intcomma,filesizeformat,wordcount}
      - function.{date,time,strftime,timesince,timeuntil,naturaltime,diffforhumans,isoformat,todatetimestring,todaydatetimestring,toformatteddatestring,toisostring,tolocaledatestring,todatestring,pluralize,yesno,slugify,slug,md5}
      - function.{url,url_for,path,route,routeis,asset,static,fullurl,action,csrf_token,csrf_field,method_field,links,render,is,has,isset,equals,contains,includes,indexof,startswith,endswith}
    clean: true

  # JSP's standard tags.
  - {call: an included page, sink: include, parameters: none}
  - {call: an imported address, sink: url, parameters: none}
  - {call: a redirect, sink: redirect, parameters: none}
  - {call: a statement, sink: sql, parameters: none}
  - {call: the rows of a query, source: stored}

  # The Java front end judges what a scriptlet writes of this, since it sees the guards.
  - {call: the request in a scriptlet, safe: [html]}

  # PHP in Blade's files.
  - {call: "function.{exec,system,shell_exec,passthru}", file: '\.php$', sink: shell, at: last, parameters: none}
  - {call: "function.{mysqli_query,mysql_query,pg_query}", sink: sql, at: last, parameters: none}
