# Outgoing requests, URLs and TLS.
language: python
words:
  # The finding is the verify_mode beside it; and with no host name there is none to check.
  no-name-to-check: 'verify mode|server hostname'
models:
  - {call: "requests.{session,Session,sessions.Session}", clean: true, returns: requests.Session}
  - {call: &get "{requests,requests.Session,httpx,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}.{get,post,put,patch,delete,head,options}", sink: url, at: "arg0|url"}
  - {call: &request ["{requests,requests.Session,httpx,httpx.Client,httpx.AsyncClient,aiohttp,aiohttp.ClientSession,urllib3,urllib3.PoolManager}.{request,stream}", requests.Request], sink: url, at: "arg1|url"}
  # Whoever picks the host writes the reply.
  - {call: [*get, "{urllib,urllib2,urllib.request}.urlopen"], flow: "arg0|url -> result", resets: true, when: {"arg0|url": tainted}, unless: {"arg0|url": '/[^:\/]\/|\?/'}}
  - {call: ["{urllib,urllib2,urllib.request,six.moves.urllib.request}.{urlopen,urlretrieve}", "urllib.request.{build_opener(),URLopener,FancyURLopener}.open", "tornado.httpclient.{,Async}HTTPClient.fetch", httplib2.Http.request, "{http.client,httplib}.HTTP{,S}Connection", "{ftplib.FTP,smtplib.SMTP,telnetlib.Telnet}", "xmlrpc.client.ServerProxy", "websockets.connect", "aiohttp.ClientSession.ws_connect", "selenium.webdriver.{Chrome,Firefox}.get", "pdfkit.from_url", "feedparser.parse", wget.download, git.Repo.clone_from], sink: url, at: "arg0|url"}
  - {call: ["{urllib2,urllib.request}.Request", tornado.httpclient.HTTPRequest], flow: "arg0|url => result"}
  - {call: ["socket.create_connection", "socket.socket.{connect,connect_ex}"], sink: url, at: "arg0[0]"}
  - {call: ["httpx.{,Async}Client", aiohttp.ClientSession], sink: url, at: "base_url="}
  - {call: pycurl.Curl.setopt, sink: url, at: arg1, when: {arg0: "@pycurl.{,Curl.}URL"}}

  - {call: ["{urllib.parse,urlparse,six.moves.urllib.parse}.{urlparse,urlsplit}", "urllib3.util.parse_url", "werkzeug.urls.url_parse", "{yarl,httpx}.URL"], flow: "arg0 -> result", same: true, returns: urllib.parse.ParseResult}
  - {value: "urllib.parse.ParseResult.{netloc,hostname,host}", flow: "self -> result", view: host}
  - {call: urllib.parse.ParseResult.geturl, flow: "self -> result", same: true}
  - {call: "django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}", guard: {value: "arg0|url", safe: [redirect, header, html.url]}}

  - {call: *get, flag: tls-verification-off, when: {verify: false}}
  - {call: *request, flag: tls-verification-off, when: {verify: false}}
  - {call: ["httpx.{,Async}Client", requests.Session.send, "boto3.{client,resource}"], flag: tls-verification-off, when: {verify: false}}
  - {store: requests.Session.verify, flag: tls-verification-off, when: {value: false}}
  - {call: ["aiohttp.TCPConnector", "aiohttp.ClientSession.{get,post,put,patch,delete,request}"], flag: tls-verification-off, when: {ssl: false}}
  - {call: aiohttp.TCPConnector, flag: tls-verification-off, when: {verify_ssl: false}}
  - {call: elasticsearch.Elasticsearch, flag: tls-verification-off, when: {verify_certs: false}}
  - {call: ["urllib3.{PoolManager,HTTPSConnectionPool}", ssl.wrap_socket], flag: tls-verification-off, when: {cert_reqs: [CERT_NONE, "@ssl.CERT_NONE"]}}
  - {call: ssl._create_unverified_context, flag: tls-verification-off}
  - {store: ssl._create_default_https_context, flag: tls-verification-off, when: {value: "@ssl._create_unverified_context"}}
  - {store: "ssl.{SSLContext,create_default_context()}.verify_mode", flag: tls-verification-off, when: {value: "@ssl.CERT_NONE"}}
  - {store: "ssl.{SSLContext,create_default_context()}.check_hostname", flag: tls-verification-off, when: {value: false}, unless-near: no-name-to-check}
  - {call: "ldap.{,LDAPObject.}set_option", flag: tls-verification-off, when: {arg0: "@ldap.OPT_X_TLS_REQUIRE_CERT", arg1: "@ldap.OPT_X_TLS_{NEVER,ALLOW}"}}
  - {call: ldap3.Tls, flag: tls-verification-off, when: {validate: "@ssl.CERT_NONE"}}
  - {call: pycurl.Curl.setopt, flag: tls-verification-off, when: {arg0: "@pycurl.{,Curl.}SSL_VERIFY{PEER,HOST}", arg1: false}}
  - {call: ["tornado.httpclient.{,Async}HTTPClient.fetch", tornado.httpclient.HTTPRequest], flag: tls-verification-off, when: {validate_cert: false}}
  - {call: "paramiko.{,client.}SSHClient.set_missing_host_key_policy", flag: tls-verification-off, when: {arg0: "@paramiko.{,client.}{AutoAdd,Warning}Policy"}}
