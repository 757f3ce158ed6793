# Processes, code, files and archives.
language: python
words:
  # A path that is being saved as a setting is meant to lie anywhere.
  using-or-configuring-files: '\b(open|send file|file response|remove|unlink|rmtree|move|copy|copyfile|copytree|rename|makedirs|listdir|(read|write) (text|bytes)|config\w*)\b'
models:
  - {call: ["os.{system,popen,popen2,popen3,popen4}", "{subprocess,commands}.{getoutput,getstatusoutput}", "popen2.popen{2,3,4}", asyncio.create_subprocess_shell, asyncio.subprocess.create_subprocess_shell, platform.popen], sink: shell, at: "arg0|cmd"}
  - {call: ["paramiko.{,client.}SSHClient.exec_command", "fabric.Connection.{run,sudo,local}", "fabric.api.{run,sudo,local}", "invoke.{run,sudo}", "pexpect.{run,spawn}", "asyncssh.connect().run", "netmiko.ConnectHandler.send_command"], sink: shell, at: "arg0|command"}
  - {call: &subprocess ["{,gevent.}subprocess.{run,call,check_call,check_output,Popen}", tornado.process.Subprocess], sink: shell, at: "arg0|args", when: {shell: true}, unless: {shell: [absent, false]}}
  - {call: *subprocess, sink: shell, shape: argv, at: "arg0|args", when: {shell: [absent, false]}, parameters: none}
  - {call: ["os.{execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}", "os.{execl,execle,execlp,execlpe}", os.startfile, pty.spawn], sink: shell, shape: argv, at: arg0, parameters: none}
  - {call: "os.{execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}", sink: shell, shape: argv, at: arg1, parameters: none}
  - {call: "os.spawn{l,le,lp,lpe,v,ve,vp,vpe}", sink: shell, shape: argv, at: arg1, parameters: none}
  - {call: asyncio.create_subprocess_exec, sink: shell, shape: argv, at: args, parameters: none}
  - {call: ["{shlex,pipes}.quote", shlex.join], safe: [shell.bare]}
  # Where the text starts with a fixed program that is no shell, the data can only be its arguments.
  - {call: shlex.split, new: list, flow: ["'program' => result[+]", "arg0 -> result[+]"], when: {arg0: '/^[\w\/.-]+ /'}, unless: {arg0: '/^\S*(sh|cmd|cmd\.exe|powershell) /'}}

  # Running its user's code is an interpreter's job, so there only a request is out of place.
  - {call: "builtins.{eval,exec}", sink: code, shallow: true, when: {arg1: absent}}
  - {call: "builtins.{eval,exec}", sink: code, shallow: true, when: {arg1: present}, unless: {arg1: unknown}, unless-near: interpreting}
  - {call: "builtins.{eval,exec}", sink: code, shallow: true, when: {arg1: unknown}, parameters: forwarded, unless-near: interpreting}
  - {call: ["builtins.{eval,exec}", "timeit.{timeit,repeat}", "code.Interactive{Interpreter,Console}.{runsource,runcode}", "{cProfile,profile,pdb}.run"], sink: code, shallow: true, from: [remote]}
  - {call: builtins.eval, sink: code, shallow: true, when: {arg1: "@builtins.globals"}}
  - {call: "builtins.{globals,locals}", new: record, returns: builtins.globals}
  - {call: ["pandas.eval", "numexpr.evaluate", "sympy.{sympify,parse_expr}", "sympy.parsing.sympy_parser.parse_expr", "PIL.ImageMath.{eval,unsafe_eval}", "{execjs,js2py}.{eval,eval_js}"], sink: code, shallow: true}
  - {call: "builtins.eval", flow: "arg0 -> result"}
  - {call: ["pandas.{DataFrame,read_csv(),read_excel(),read_json()}.{query,eval}", "logging.config.dictConfig"], sink: code, parameters: none}
  - {call: builtins.compile, flow: "arg0|source => result"}
  - {call: builtins.getattr, sink: callable, at: arg1, shallow: true, when: {arg0: "@{os,subprocess,sys,builtins,shutil}"}}
  # The front end passes `called` where the attribute is called at once. A prefix limits the choice.
  - {call: builtins.getattr, sink: callable, at: arg1, shallow: true, when: {called: true}, unless: {arg1: '/\w/'}}
  - {call: builtins.globals.__getitem__, sink: callable, shallow: true, unless: {arg0: '/\w/'}}
  - {call: [builtins.__import__, importlib.import_module, "runpy.{run_path,run_module}", builtins.execfile, pydoc.locate, django.utils.module_loading.import_string, "ctypes.{CDLL,cdll.LoadLibrary}"], sink: include}
  - {call: [importlib.util.spec_from_file_location, imp.load_source, importlib.machinery.SourceFileLoader], sink: include, at: arg1}

  - {value: os.environ, clean: true}
  # A variable that is not set leaves the default in force.
  - {call: [os.getenv, os.environ.get], flow: ["'a set value' -> result", "arg1|default => result"]}
  - {call: [decouple.config, "environ.Env{(),.bool,.str}"], flow: ["'a set value' -> result", "arg1|default => result"]}

  # Paths
  - {value: ["os.sep", os.path.sep], const: /}
  - {value: [os.pardir, os.path.pardir], const: ..}
  - {call: "{os.path,posixpath,ntpath}.join", intrinsic: path-join, with: [args]}
  # An absolute part discards the folder in front of it.
  - {call: "{os.path,posixpath,ntpath}.join", flow: "arg1+ -> result", safe: [url, redirect, sql, shell, html, code, header, template]}
  - {call: "{os.path,posixpath}.normpath", intrinsic: path-clean, with: [arg0], view: canonical}
  - {call: "{os.path,posixpath}.{abspath,realpath}", flow: "arg0 -> result", view: canonical}
  - {call: "{os.path,posixpath,ntpath}.basename", lacks: "/\\", safe: [path, include]}
  - {call: "{os.path,posixpath}.splitext", flow: "arg0 -> result", view: extension}
  - {call: ["os.{fspath,fsdecode,fsencode}", "os.path.{expanduser,normcase}"], flow: "arg0 => result"}
  - {call: "os.path.{commonpath,commonprefix}", flow: "arg0[*] -> result", same: true}
  # The front end's name for commonpath(paths) == folder.
  - {call: os.path.all_start_with, guard: {value: arg0, prefix: arg1}}
  - {call: ["werkzeug{,.utils}.secure_filename", django.utils.text.get_valid_filename, pathvalidate.sanitize_filename], only: "[0-9a-z_.-]", safe: [path, upload, include]}
  - {call: ["{werkzeug.utils,werkzeug.security,flask,django.utils._os}.safe_join"], safe: [path, upload, include]}
  - {call: "pathlib.{,Pure}{,Posix,Windows}Path", intrinsic: path-join, with: [args], returns: pathlib.Path}
  - {call: "pathlib.Path.{cwd,home}", returns: pathlib.Path}
  - {call: pathlib.Path.joinpath, intrinsic: path-join, with: [self, args], returns: pathlib.Path}
  - {call: pathlib.Path.resolve, flow: "self -> result", view: canonical, returns: pathlib.Path}
  - {call: "pathlib.Path.{absolute,expanduser,as_posix}", flow: "self => result"}
  - {call: "pathlib.Path.{with_name,with_suffix,with_stem}", returns: pathlib.Path}
  - {value: pathlib.Path.parent, flow: "self -> result", returns: pathlib.Path}
  - {value: pathlib.Path.parents, flow: "self -> result", same: true}
  - {value: "pathlib.Path.{name,stem}", flow: "self -> result", lacks: "/\\", safe: [path, include]}
  - {value: pathlib.Path.suffix, flow: "self -> result", view: extension, lacks: "/\\", safe: [path, include]}
  - {value: pathlib.Path.parts, flow: "self => result"}
  - {call: pathlib.Path.is_absolute, guard: {value: self, prefix: "'/'"}}
  - {call: "{os.path,posixpath}.isabs", guard: {value: arg0, prefix: "'/'"}}
  - {call: pathlib.Path.is_relative_to, guard: {value: self, prefix: arg0}}
  - {call: pathlib.Path.relative_to, flow: "self -> result", guard: {value: self, prefix: arg0, outcome: returns}}

  # Files
  - {call: ["{builtins,io,codecs,os,gzip,bz2,lzma,aiofiles,anyio,tokenize}.open", builtins.file, io.FileIO, gzip.GzipFile], sink: path, at: ["arg0|file", "filename="], shallow: true}
  - {call: ["os.{remove,unlink,rmdir,removedirs,mkdir,makedirs,listdir,scandir,walk,chmod,chown,chdir,truncate,readlink}", shutil.rmtree, "glob.{glob,iglob}", "linecache.{getline,getlines}", fileinput.input, "aiofiles.os.remove"], sink: path, at: "arg0|path", shallow: true}
  - {call: ["os.{rename,renames,replace,link,symlink}", "shutil.{copy,copy2,copyfile,copytree,move}"], sink: path, at: ["arg0|src", "arg1|dst"], shallow: true}
  - {call: "pathlib.Path.{open,read_text,read_bytes,write_text,write_bytes,unlink,rmdir,mkdir,touch,chmod,iterdir,glob,rglob,rename,replace}", sink: path, at: self}
  - {call: "*.{read_text,read_bytes,write_text,write_bytes}", sink: path, at: self}
  # A look at a file is the flaw only where nothing more is done with it.
  - {call: ["os.path.{exists,isfile,isdir,getsize}", os.stat], sink: path, at: "arg0|path", shallow: true, unless-near: using-or-configuring-files}
  - {call: "pathlib.Path.{exists,is_file,is_dir}", sink: path, at: self, unless-near: using-or-configuring-files}
  # An upload that is saved and opened again in one request is still the sender's.
  - {call: web.Upload.save, flow: "self -> globals[saved][arg0]"}
  - {call: ["{builtins,io,codecs,gzip}.open", tarfile.open], flow: "globals[saved][arg0] -> result", when: {"globals[saved]": tainted}}
  # These take an open file too, so only a name that the program put together counts.
  - {call: ["pandas.read_{csv,excel,json,parquet}", PIL.Image.open, cv2.imread, "numpy.{load,loadtxt}", zipfile.ZipFile, sqlite3.connect], sink: path, shallow: true, when: {arg0: /\//}}
  - {call: urllib.request.urlretrieve, sink: path, at: "arg1|filename"}

  # Archives
  - {call: ["tarfile.{open,TarFile}", tarfile.TarFile.open], flow: ["arg0|name -> result", "fileobj= -> result"], returns: tarfile.TarFile}
  - {call: "tarfile.TarFile.{extractall,extract}", sink: extract, at: self, when: {filter: [absent, fully_trusted], "arg1|members": absent}, unless-near: checking-entries}
  - {call: tarfile.TarFile.extract, sink: extract, at: self, when: {filter: [absent, fully_trusted], arg1: present}, unless-near: checking-entries}
  - {call: shutil.unpack_archive, sink: extract, at: ["arg0|filename", "globals[saved][arg0]"], when: {filter: [absent, fully_trusted], "arg2|format": [absent, /tar/]}}
  - {call: zipfile.ZipFile, returns: zipfile.ZipFile}
  # zipfile's own extraction is safe, and the names then only tell where things went.
  - {call: zipfile.ZipFile.extractall, flow: "true => self[extracted]"}
  - {call: ["zipfile.ZipFile.{namelist,infolist}", "tarfile.TarFile.{getnames,getmembers}"], source: archive, when: {"self[extracted]": [absent, unknown]}}
