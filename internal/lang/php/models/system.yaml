# Processes, code, files, archives, XML, LDAP and HTTP clients.
language: php
models:
  - {call: "{fgets,fgetcsv,fread,fscanf,stream_get_line,stream_get_contents}", source: local, flow: "arg0 -> result"}
  - {call: "{system,shell_exec}", source: local}
  - {call: exec, source: local, at: [result, "arg1[*]"]}
  - {call: "{system,exec,passthru,shell_exec,popen,expect_popen}", sink: shell, at: "arg0|command"}
  - {call: proc_open, sink: shell, at: "arg0|command", shallow: true}
  - {call: proc_open, sink: shell, at: "arg0|command", shape: argv, parameters: none}
  - {call: pcntl_exec, sink: shell}
  - {call: ssh2_exec, sink: shell, at: arg1}
  - {call: "phpseclib{,3}.Net.SSH2.exec", sink: shell}
  - {call: escapeshellarg, safe: [shell.bare]}
  - {call: escapeshellcmd, safe: [shell]}

  - {call: eval, sink: code}
  - {call: assert, sink: code, shallow: true, parameters: none}
  - {call: create_function, sink: code, at: [arg0, arg1]}
  - {call: "{call_user_func,call_user_func_array,array_map,register_shutdown_function,ReflectionFunction}", sink: callable, shallow: true}
  - {call: a call by name, sink: callable, shallow: true, unless: {arg0: '/^\w/'}} # a fixed start confines it to names that are meant for this
  - {call: "{usort,uasort,uksort,array_filter,array_walk,array_reduce,preg_replace_callback}", sink: callable, at: arg1, shallow: true}
  - {call: include, sink: include}
  - {call: unserialize, sink: deserialize, unless: {"arg1[allowed_classes]": present}}
  - {call: unserialize, sink: deserialize, when: {"arg1[allowed_classes]": true}}
  - {call: "{unserialize,igbinary_unserialize}", flow: "arg0 -> result", resets: true}
  - {call: igbinary_unserialize, sink: deserialize}
  - {call: serialize, safe: [deserialize]}

  - call:
      - "{fopen,file,file_get_contents,file_put_contents,readfile,unlink,mkdir,rmdir,touch,chmod,chown,chgrp,opendir,scandir,dir,glob}"
      - "{highlight_file,show_source,parse_ini_file,php_strip_whitespace,gzopen,gzfile,readgzfile,bzopen,simplexml_load_file,yaml_parse_file}"
      - "{SplFileObject,DirectoryIterator,RecursiveDirectoryIterator,FilesystemIterator,ZipArchive.{open,addFile,extractTo},DOMDocument.{load,save,loadHTMLFile}}"
    sink: path
    at: "arg0|filename"
    unless: {"arg0|filename": &address "/^(https?|ftp)://"}
  - {call: "{copy,rename,symlink,link}", sink: path, at: [arg0, arg1]}
  - {call: "Imagick{,.readImage,.writeImage}", sink: path}
  - {call: file_put_contents, sink: code, at: "arg1|data", when: {arg0: &script "/\\.(php|phtml|shtml)$/"}, parameters: none}
  - {call: fopen, returns: script_file, when: {arg0: *script, arg1: "/[waxc+]/"}}
  - {call: "{fwrite,fputs}", sink: code, at: arg1, when: {arg0: "@script_file"}, parameters: none}
  - {call: basename, flow: "arg0 -> result", safe: [path, include, url], lacks: "/"}
  # What a request writes to a file of a known name is there for those that read it.
  - {call: fopen, flow: "arg0 => result[<name>]", when: {arg0: &data '/^[^\x00]*\.(txt|csv|json|log|dat|db|html?)$/'}}
  - {call: a data file, flow: "arg0 => result", when: {arg0: *data}, unless: {arg0: uncertain}}
  - {call: a data file, flow: "arg1 => result"}
  - {store: "data_files.*", clean: true}
  - {call: realpath, view: canonical}
  - {call: pathinfo, new: map, flow: "arg0 -> result[extension]", view: extension, lacks: "/", when: {"arg1|flags": absent}}
  - {call: pathinfo, flow: ["arg0 -> result[basename]", "arg0 -> result[filename]"], safe: [path, include], lacks: "/", when: {"arg1|flags": absent}}
  - {call: pathinfo, flow: "arg0 -> result[dirname]", when: {"arg1|flags": absent}}
  - {call: pathinfo, view: extension, lacks: "/", when: {"arg1|flags": "@PATHINFO_EXTENSION"}}
  - {call: pathinfo, safe: [path, include], lacks: "/", when: {"arg1|flags": "@PATHINFO_{BASENAME,FILENAME}"}}
  - call:
      - "{file_exists,is_file,is_dir,is_link,is_readable,is_writable,is_writeable,is_uploaded_file,filesize,filemtime,filetype,fileperms,stat}"
      - "{getimagesize,exif_imagetype,mime_content_type,finfo_file,finfo.file,tempnam,fwrite,fputs,fclose,imagecreatefrom{jpeg,png,gif,webp,string}}"
      - "image{createtruecolor,rotate,crop,scale,copyresampled,sx,sy}"
    clean: true

  - {call: "{ZipArchive.{getNameIndex,statIndex},zip_entry_name}", source: archive}
  - {call: "{PharData,Phar}", sink: path}
  # PHP keeps entries inside the folder, but an uploaded archive may hold scripts.
  - {call: ZipArchive.open, flow: "arg0 => self[file]"}
  - {call: PharData, returns: PharData, flow: "arg0 => result[file]"}
  - {call: &extract "{ZipArchive,PharData}.extractTo", flag: archive-extraction, when: {"self[file]": "@uploaded_content", arg1: absent}, unless-near: temporary}
  - {call: *extract, flag: archive-extraction, when: {"globals[<uploaded>]": true, arg1: absent}, unless-near: temporary}

  - {call: "{file_get_contents,fopen,file,readfile,copy,getimagesize,simplexml_load_file}", sink: url, when: {arg0: *address}}
  - {call: "{file_get_contents,readfile,fopen,file,getimagesize,simplexml_load_file,DOMDocument.{load,loadHTMLFile}}", sink: url, near: addresses}
  - {call: "{get_headers,get_meta_tags,fsockopen,pfsockopen,stream_socket_client,ftp_connect,SoapClient,curl_init}", sink: url}
  - {call: socket_connect, sink: url, at: arg1}
  - {value: CURLOPT_URL, const: url}
  - {value: "CURLOPT_SSL_VERIFY{PEER,HOST}", const: verify}
  - {call: curl_setopt, sink: url, at: arg2, when: {arg1: url}}
  - {call: curl_setopt, flag: tls-verification-off, when: {arg1: verify, arg2: &off [false, 0]}, unless-near: tls-options}
  - {call: curl_setopt_array, sink: url, at: "arg1[url]"}
  - {call: curl_setopt_array, flag: tls-verification-off, when: {"arg1[verify]": *off}}
  - {call: "curl_{exec,getinfo,error,errno}", clean: true}
  - {call: stream_context_create, flag: tls-verification-off, when: {"arg0[ssl][verify_peer]": *off}}
  - {call: stream_context_create, flag: tls-verification-off, when: {"arg0[ssl][verify_peer_name]": *off}}
  - {call: ldap_set_option, flag: tls-verification-off, when: {arg2: "@LDAP_OPT_X_TLS_{NEVER,ALLOW}"}, unless-near: tls-options}
  - {store: "{PHPMailer.PHPMailer.,}PHPMailer.SMTPOptions", flag: tls-verification-off, when: {"value[ssl][verify_peer]": *off}}
  - {type: GuzzleHttp.ClientInterface, extends: GuzzleHttp.Client}
  - {call: "GuzzleHttp.Client.{get,head,post,put,patch,delete}{,Async}", sink: url, at: "arg0|uri"}
  - {call: "GuzzleHttp.{Client.request,Client.requestAsync,Psr7.Request}", sink: url, at: "arg1|uri"}
  - {call: GuzzleHttp.Client, sink: url, at: "arg0[base_uri]"}
  - {call: GuzzleHttp.Psr7.Uri, flow: "arg0 -> result", same: true}
  - {call: GuzzleHttp.Psr7.Uri.isAbsolutePathReference, guard: {value: arg0, safe: [redirect, url]}}
  - {call: GuzzleHttp.Client, flag: tls-verification-off, when: {"arg0[verify]": false}}
  - {call: "GuzzleHttp.Client.{get,head,post,put,patch,delete,request}", flag: tls-verification-off, when: {"last[verify]": false}}
  - {call: "{,WpOrg.Requests.}Requests.{get,post,put,head,request}", sink: url}

  # libxml loads external entities only when asked to.
  - {call: simplexml_load_string, sink: xml, at: "arg0|data", when: {"arg2|options": &entities "@LIBXML_{NOENT,DTDLOAD,DTDVALID}"}}
  - {call: "{SimpleXMLElement,DOMDocument.loadXML}", sink: xml, when: {"arg1|options": *entities}}
  - {call: DOMDocument.loadXML, sink: xml, when: {"self[substituteEntities]": true}}
  - {call: DOMDocument.loadXML, sink: xml, when: {"self[resolveExternals]": true}}
  - {call: XMLReader.XML, sink: xml, when: {"arg2|flags": *entities}}
  - {call: XMLReader.XML, flow: "arg0 => self[text]"}
  - {call: XMLReader.setParserProperty, sink: xml, at: "self[text]", when: {arg0: "@XMLReader.{SUBST_ENTITIES,LOADDTD}", arg1: true}}
  - {call: simplexml_load_file, flag: xxe, when: {arg0: &sent ["@uploaded_content", "php://input"], "arg2|options": *entities}}
  - {call: DOMDocument.load, flag: xxe, when: {arg0: *sent, "arg1|options": *entities}}
  - {call: libxml_disable_entity_loader, flow: "arg0 => globals[<no-entities>]"}
  - {call: "{simplexml_load_string,SimpleXMLElement,DOMDocument.loadXML}", sink: xml, parameters: none, when: {"globals[<no-entities>]": false}}
  - {call: XSLTProcessor.importStylesheet, sink: code, parameters: none}
  - {call: simplexml_load_string, flow: "arg0 -> result", resets: true}
  - {call: "DOMDocument.{loadXML,loadHTML}", flow: "arg0 -> self[*]", resets: true}
  - {call: "{simplexml_load_file,simplexml_load_string,simplexml_import_dom}", returns: SimpleXMLElement}
  - {call: "{SimpleXMLElement.xpath,*.xpath,DOMXPath.{query,evaluate}}", sink: xpath}

  - {call: "ldap_{search,list,read}", sink: ldap, at: "arg2|filter"}
  - {call: "ldap_{bind,add,delete,modify,mod_replace,rename,search,list,read}", sink: ldap, at: "arg1|dn", when: {"arg1|dn": /=/}}
  - {call: ldap_escape, flow: "arg0 -> result", safe: [ldap]}
  - {call: ldap_get_entries, source: stored}
