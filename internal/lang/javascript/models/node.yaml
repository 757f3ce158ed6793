# Node's standard modules, and the packages that stand in for them.
language: javascript
models:
  - {value: process.argv, source: argv}
  - {param: [_dereq_, __webpack_require__], returns: bundle.Loader} # what a bundler hands each module is no one's input
  - {call: process.exit, exits: true}
  - {store: process.env.NODE_TLS_REJECT_UNAUTHORIZED, flag: tls-verification-off, when: {value: [0, "0"]}}
  - {call: "console.{log,info,warn,error,debug,trace}", sink: log, at: args}
  - {call: "{winston,pino(),winston.createLogger(),bunyan.createLogger(),log4js.getLogger(),nestjs.common.Logger}.{log,info,warn,error,debug,verbose}", sink: log, at: args}
  - {call: nestjs.common.Logger, returns: nestjs.common.Logger}
  - {call: "*.{info,debug,warn,verbose}", sink: log, at: args}
  - {call: "debug()", sink: log, at: args}
  - {call: [util.format, sprintf-js.sprintf], intrinsic: format, with: [arg0, arg1+]}
  - {call: util.inherits, flow: "arg1 => arg0[<bases>]"}
  - {call: Buffer.from, resets: true, when: {arg1: [base64, base64url, hex]}}
  - {call: Buffer.byteLength, only: "[0-9]"}
  - {call: String.toString, only: "[0-9a-z]", when: {arg0: hex}}
  - {call: String.toString, only: "[\\w+/=-]", when: {arg0: [base64, base64url]}}

  # Processes and code
  - {call: ["child_process.{exec,execSync}", "child-process-promise.exec", shelljs.exec, "execa.{command,commandSync,execaCommand,execaCommandSync}", ssh2.Client.exec, node-ssh.NodeSSH.execCommand], sink: shell}
  - {call: &spawn ["child_process.{spawn,spawnSync,execFile,execFileSync}", cross-spawn, cross-spawn.sync, execa, "execa.{sync,execa,execaSync}"], sink: shell, shape: argv, at: [arg0, arg1], parameters: none}
  - {call: *spawn, sink: shell, at: [arg0, arg1], when: {"arg2[shell]": [true, "/sh|cmd/"]}}
  - {call: *spawn, sink: shell, when: {"arg1[shell]": [true, "/sh|cmd/"]}}
  - {call: *spawn, sink: shell, at: "arg1[1]", parameters: none, when: {arg0: '/\b(node|python\d?|perl|ruby|php)$/', "arg1[0]": '/^(-[cepr]|--eval)$/'}}
  - {call: child_process.spawn, returns: child_process.Shell, when: {arg0: '/\b(ba|z)?sh$|^cmd|^powershell/', "arg1[0]": absent}}
  - {call: "child_process.Shell.stdin.{write,end}", sink: shell}
  - {call: "execa.{execa,execaSync,$}", returns: execa.Shell, when: {"arg0[shell]": [true, "/sh|cmd/"]}}
  - {call: execa.Shell.<call>, sink: shell, at: args}
  - {call: ssh2.Client, returns: ssh2.Client}
  - {call: node-ssh.NodeSSH, returns: node-ssh.NodeSSH}
  - {call: [shell-quote.quote, shell-escape, shescape.quote, shlex.quote], safe: [shell.bare]}
  - {call: ["vm.{runInContext,runInNewContext,runInThisContext,compileFunction,Script,SourceTextModule}", "vm2.{VM,NodeVM}.run", safe-eval, safer-eval, notevil, node-eval, "mathjs.eval", static-eval], sink: code}
  - {call: vm2.VM, returns: vm2.VM}
  - {call: "vm.{runInContext,runInNewContext}", sink: code, at: "arg1[*]", shallow: true, when: {arg0: '/eval\(|\bFunction\(/'}}
  - {call: vm2.NodeVM, returns: vm2.NodeVM}
  - {call: [require, child_process.fork, worker_threads.Worker], sink: include}

  # Files
  - {value: [graceful-fs, fs-extra, fs.promises, fs-extra.promises, mz.fs], alias: fs}
  - {value: [path.posix, path.win32, upath], alias: path}
  - call: "fs.{access,appendFile,chmod,chown,lstat,mkdir,open,opendir,readFile,readdir,readlink,rm,rmdir,stat,truncate,unlink,writeFile,remove,emptyDir,ensureDir,ensureFile,mkdirp,outputFile,outputJson,readJson,writeJson}{,Sync}"
    sink: path
  - {call: ["fs.{createReadStream,createWriteStream}", rimraf, "rimraf.{sync,rimraf}", "shelljs.{cat,ls,rm}", del], sink: path}
  - {call: "fs.{copyFile,cp,copy,link,move,rename,symlink}{,Sync}", sink: path, at: [arg0, arg1]}
  - {call: "fs.{writeFile,appendFile,writeJson}{,Sync}", sink: storage, at: arg1}
  - {call: ["{glob,fast-glob,globby}{,.sync,.glob,.globSync}", sharp, "jimp{,.Jimp}.read", "xlsx.{readFile,writeFile}", "jsonfile.{readFile,writeFile}{,Sync}"], sink: path, shallow: true, when: {arg0: /./}}
  - {call: ["fs.{exists,existsSync,pathExists}"], clean: true}
  # What a file holds is up to whoever names it.
  - {call: "fs.{readFile,readFileSync}", flow: "arg0 -> result", safe: [html, sql, shell, path, url, redirect, regex, nosql, response, session, prototype, fields, include, slow-match]}
  - {call: "fs.{realpath,realpathSync}", view: canonical}
  - {call: path.join, intrinsic: path-join, with: args, view: canonical}
  - {call: path.resolve, intrinsic: path-join, with: args, view: canonical}
  - {call: path.normalize, intrinsic: path-clean, with: arg0}
  - {call: [path.basename, sanitize-filename, filenamify], flow: "arg0 -> result", lacks: "/\\", safe: [path, include]}
  - {call: path.extname, view: extension, lacks: "/\\", safe: [path, include]}
  - {call: path.parse, new: record, flow: ["arg0 -> result[base]", "arg0 -> result[name]"], lacks: "/\\", safe: [path, include]}
  - {call: path.parse, flow: "arg0 -> result[ext]", view: extension, lacks: "/\\", safe: [path, include]}
  - {call: path.parse, flow: "arg0 -> result[dir]"}
  - {call: path.relative, flow: "arg1 -> result"}
  - {call: path.isAbsolute, clean: true}
  - {value: [__dirname, import.meta.dirname], const: /app}

  # Archives
  - {call: adm-zip, returns: adm-zip}
  - {call: adm-zip.getEntries, new: list, flow: "self -> result[*][data]", source: archive, at: "result[*][entryName]"}
  - {value: "*.entryName", source: archive}
  - {call: [unzipper.Parse, unzip.Parse, unzip-stream.Parse, tar-stream.extract, "tar.{Parse,Parser}"], returns: archive.Reader}
  - {call: "*.pipe", flow: ["self -> arg0[piped]", "arg0 => result"], when: {arg0: "@archive.Reader"}}
  - {call: "yauzl.{open,fromBuffer,fromFd}", handler: last, types: [_, archive.Reader], route: false}
  - {call: archive.Reader.on, handler: arg1, types: [archive.Entry], route: false, when: {arg0: entry}}
  - {call: archive.Reader.on, returns: archive.Reader}
  - {call: "unzipper.Open.{file,buffer}", new: record, source: archive, at: "result[files][*][path]"}
  - {value: "archive.Entry.{path,name,fileName,linkname,linkpath}", source: archive}
  - {call: [jszip.loadAsync, "jszip().loadAsync"], new: record, source: archive, at: ["result[files][keys]", "result[files][*][name]"]}
  - {call: "tar.{x,extract}", sink: extract, at: "arg0[file]", when: {"arg0[preservePaths]": true}}
  - {call: "node-stream-zip{,.async}", returns: node-stream-zip.Archive}
  - {call: node-stream-zip.Archive.entries, new: record, source: archive, at: ["result[keys]", "result[*][name]"]}

  # Requests to other servers
  - {call: [fetch, node-fetch, cross-fetch, isomorphic-fetch, isomorphic-unfetch, "undici.{fetch,request}", ofetch, ofetch.ofetch, $fetch], sink: url, shallow: true, returns: Response}
  - {call: [fetch, node-fetch, "undici.{fetch,request}", "{http,https}.{get,request}"], sink: url, at: "arg0[text]", when: {arg0: "@URL"}}
  - {call: ["{http,https}.{get,request}", "follow-redirects.{http,https}.{get,request}", "net.{connect,createConnection}"], sink: url, shallow: true, at: [arg0, "arg0[host]", "arg0[hostname]"]}
  - {call: [axios.create, "axios.default"], returns: axios}
  - {value: [axios.default, axios.AxiosInstance, nestjs.axios.HttpService.axiosRef], alias: axios}
  - {call: axios.create, sink: url, at: "arg0[baseURL]"}
  - {call: [axios, axios.<call>, "axios.{get,post,put,patch,delete,head,request}"], sink: url, shallow: true, at: [arg0, "arg0[url]"], returns: axios.Response}
  - call:
      - "{got,ky,needle,superagent,request,request-promise,request-promise-native,nestjs.axios.HttpService}.{get,post,put,patch,delete,head,stream,request}"
      - "{got,ky,request,request-promise,request-promise-native,phin,download,ws,ws.WebSocket,urllib.request}"
    sink: url
    shallow: true
    at: [arg0, "arg0[url]", "arg0[uri]"]
  - {call: [needle, superagent], sink: url, at: arg1, shallow: true}
  - {call: "simple-git{,.simpleGit}().clone", sink: url}
  - {call: "*.goto", sink: url, shallow: true}
  - {call: "http-proxy.create{Proxy,ProxyServer,Server}().{web,ws}", sink: url, at: "arg1+[target]"}
  - {call: "{net,tls}.createServer", handler: last, types: [net.Socket], route: false}
  - {call: "net.Socket.{on,once}", source: remote, at: arg1.param0, when: {arg0: data}}
  - {call: "*.setContent", sink: html, guess: html-text}
  - {call: [URL, url.URL, URL.parse, url.parse], returns: URL, flow: ["arg0 -> result", "arg0 => result[text]"]}
  - {call: [URL, url.URL, URL.parse], flow: ["arg1 -> result", "arg1 -> result[text]"], when: {arg0: '/^\/?[\w.-]/', arg1: tainted}} # a path takes its host from the base
  - {store: "URL.{host,hostname,href}", flow: ["value -> self[text]"]}
  - {call: "URL.{toString,toJSON}", flow: "self[text] => result", returns: String}
  - {value: "URL.{host,hostname,origin}", view: host}
  - {value: URL.pathname, safe: [redirect]}
  - {value: "URL.{searchParams,query}", returns: URLSearchParams, resets: true}
  - {call: [URLSearchParams, url.URLSearchParams], returns: URLSearchParams, resets: true}
  - {call: "URLSearchParams.{get,getAll}", flow: "self[arg0] => result", returns: String}
  - {call: [URLSearchParams.toString, "{querystring,qs,query-string}.stringify", querystring.escape], only: "[\\w.*%+=&-]"}
  - {call: ["{querystring,qs,query-string}.parse", querystring.unescape], resets: true}

  # Transport security
  - {call: "option.{rejectUnauthorized,strictSSL}", flag: tls-verification-off, when: {arg0: false}, unless: {arg0: uncertain}}
