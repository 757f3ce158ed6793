# Built-in functions and types, and the parts of the standard library that only move data.
language: python
models:
  # Numbers and booleans
  - {call: "builtins.{int,float}", flow: "arg0 -> result", only: "[0-9.-]", guard: {value: arg0, only: "[0-9a-z._+-]", outcome: returns}}
  - {call: ["builtins.{abs,round,ord,hash,id,sum,divmod,pow,complex,range,bool,callable,hasattr,issubclass,any,all}", decimal.Decimal, fractions.Fraction, "math.*"], only: "[0-9.-]"}
  - {call: "builtins.{hex,oct,bin}", only: "[0-9a-fox]"}
  - {call: builtins.len, intrinsic: length, with: [arg0]}
  - {call: uuid.UUID, flow: "args -> result", only: "[0-9a-f-]", guard: {value: arg0, only: "[0-9a-f-]", outcome: returns}}
  - {call: "uuid.uuid{1,3,4,5}", clean: true}
  - {call: "ipaddress.{ip_address,ip_network,ip_interface,IPv4Address,IPv6Address,IPv4Network}", flow: "arg0 -> result", safe: [sql, shell, html, code, ldap, xpath, template, header, path], guard: {value: arg0, safe: [sql, shell, html, code, ldap, xpath, template, header, path], outcome: returns}}
  - {call: "socket.inet_aton", guard: {value: arg0, only: "[0-9.]", outcome: returns}}
  - {call: ["datetime.{datetime,date,time}.{strptime,fromisoformat,fromtimestamp}", time.strptime, dateutil.parser.parse], flow: "arg0 -> result", only: "[0-9:T-]", guard: {value: arg0, only: "[0-9:T-]", outcome: returns}}
  - {call: "datetime.{datetime,date,time,timedelta}", only: "[0-9:T-]"}
  - {type: ["builtins.{int,float,bool}", uuid.UUID, decimal.Decimal, "datetime.{datetime,date,time,timedelta}", "enum.{Enum,IntEnum,StrEnum}", "{typing,typing_extensions}.Literal", "pydantic.{PositiveInt,NonNegativeInt,StrictInt,PositiveFloat,UUID4,IPvAnyAddress}", bson.ObjectId, web.CheckedText], numeric: true}

  # The language
  - {call: ["builtins.{exit,quit}", sys.exit, "os.{_exit,abort}"], exits: true}
  - {call: builtins.print, clean: true}
  - {call: builtins.getattr, flow: ["arg0[arg1] => result", "arg2 => result"]}
  - {call: builtins.setattr, flow: "arg2 => arg0[arg1]"}
  - {call: builtins.setattr, sink: fields, at: arg1, shape: text, when: {arg2: tainted}}
  - {call: builtins.object.__dict__.update, intrinsic: merge, with: [arg0, arg1, keywords], sink: fields, at: ["arg1[keys]", "keywords[keys]"], unless-near: unpickling}
  - {call: [builtins.__import__, importlib.import_module], intrinsic: lookup, with: [arg0]}
  - {call: ["*.{__enter__,__aenter__}"], flow: "self => result"}
  - {call: "*.{__exit__,__aexit__}", clean: true}
  # A generator is the list of what it yields, which makes this contextlib.contextmanager.
  - {call: "builtins.list.{__enter__,__aenter__,__next__,__anext__,send}", flow: "self[*] => result"}
  - {call: ["contextlib.{closing,aclosing,nullcontext}", "builtins.{iter,aiter,staticmethod,classmethod,memoryview}", "functools.update_wrapper", "asyncio.{create_task,ensure_future,run,wait_for,shield}", "types.MappingProxyType"], flow: "arg0 => result"}
  - {call: "contextlib.{ExitStack,AsyncExitStack}.{enter_context,enter_async_context}", flow: "arg0 => result"}
  - {call: typing.cast, flow: "arg1 => result"}
  - {call: "functools.{wraps,lru_cache}()", flow: "arg0 => result"}
  - {call: "copy.{copy,deepcopy}", intrinsic: copy, with: [arg0]}
  - {call: "dataclasses.{asdict,replace}", flow: "arg0 => result"}
  - {call: types.SimpleNamespace, flow: "keywords => result"}
  - {call: functools.partial, intrinsic: bind, with: [arg0, "null", arg1+]}
  - {call: [asyncio.to_thread, "concurrent.futures.Executor.submit", "{starlette,fastapi}.concurrency.run_in_threadpool", "{fastapi,starlette.background}.BackgroundTasks.add_task", "gevent.spawn"], intrinsic: call, with: [arg0, "null", arg1+]}
  - {call: "asyncio.get_{event,running}_loop().run_in_executor", intrinsic: call, with: [arg1, "null", arg2+]}
  - {call: "asgiref.sync.{sync_to_async,async_to_sync}", flow: "arg0 => result"}
  - {call: "concurrent.futures.{Thread,Process}PoolExecutor", returns: concurrent.futures.Executor}
  - {call: [threading.Thread, multiprocessing.Process], intrinsic: apply, with: ["target=", "null", "args="]}
  - {call: [threading.Thread, multiprocessing.Process], intrinsic: apply, with: ["target=", "null", "kwargs="], when: {kwargs: present}}
  - {call: "types.FunctionType.{delay,send,s,si}", intrinsic: call, with: [self, "null", args]}
  - {call: types.FunctionType.apply_async, intrinsic: apply, with: [self, "null", "arg0|args"]}
  - {call: types.FunctionType.apply_async, intrinsic: apply, with: [self, "null", "kwargs="], when: {kwargs: present}}
  - {call: rq.Queue.enqueue, intrinsic: call, with: [arg0, "null", arg1+]}
  - {call: asyncio.gather, new: list, flow: "args => result[+]"}

  # Text
  - {call: "builtins.{str,bytes,bytearray}", flow: "arg0 -> result", same: true}
  - {call: "builtins.str.{encode,decode}", flow: "self => result"}
  - {call: builtins.str.format, intrinsic: format-braces, with: [self, args]}
  - {call: builtins.str.format_map, flow: ["self -> result", "arg0 -> result"]}
  - {call: "builtins.str.{format,format_map}", sink: format, at: self, shallow: true, parameters: none}
  - {call: builtins.str.join, intrinsic: join, with: [self, arg0]}
  - {call: builtins.str.replace, intrinsic: replace, with: [self, arg0, arg1], when: {arg2: absent}}
  - {call: builtins.str.replace, intrinsic: replace-first, with: [self, arg0, arg1], when: {arg2: present}}
  - {call: "builtins.str.{lower,casefold}", intrinsic: lower, with: [self]}
  - {call: builtins.str.upper, intrinsic: upper, with: [self]}
  - {call: builtins.str.strip, intrinsic: trim, with: [self], when: {arg0: absent}}
  - {call: builtins.str.strip, flow: "self -> result", when: {arg0: present}}
  - {call: "builtins.str.{lstrip,rstrip,title,capitalize,swapcase,removeprefix,removesuffix,zfill,expandtabs}", flow: "self -> result"}
  - {call: builtins.str.translate, intrinsic: replace, with: [self, arg0, "''"]}
  - {call: builtins.str.maketrans, flow: "arg0 => result", when: {arg1: absent}}
  - {call: builtins.str.split, intrinsic: split, with: [self, arg0], when: {"arg1|maxsplit": absent}, unless: &command {arg0: absent, self: '/^[\w\/.-]+ .*\x00/'}}
  # A command line that starts with a fixed program keeps the data out of its first word.
  - {call: builtins.str.split, new: list, flow: ["'a fixed word' -> result[+]", "self -> result[+]"], when: *command, unless: {self: &shell '/^\S*(sh|cmd|cmd\.exe|powershell) /'}}
  - {call: builtins.str.split, new: list, flow: "self -> result[*]", when: {arg0: absent, self: *shell}}
  - {call: builtins.str.split, new: list, flow: "self -> result[*]", when: {"arg1|maxsplit": present}}
  - {call: "builtins.str.{partition,rpartition,splitlines}", new: list, flow: "self -> result[*]"}
  - {call: builtins.str.rsplit, new: list, flow: "self -> result[*]", unless: &once {arg0: '/^[\/.]$/', "arg1|maxsplit": 1}}
  - {call: builtins.str.rsplit, new: list, flow: "self -> result[+]", when: *once}
  - {call: builtins.str.rsplit, flow: "self -> result[+]", lacks: /, when: {arg0: '/^\/$/', "arg1|maxsplit": 1}}
  - {call: builtins.str.rsplit, flow: "self -> result[+]", lacks: ., when: {arg0: ., "arg1|maxsplit": 1}}
  - {call: "builtins.{str,list}.__getslice__", intrinsic: slice, with: [self, arg0, arg1]}
  - {call: "builtins.str.{find,index}", guard: {value: self, contains: arg0, outcome: found}}
  - {call: "builtins.str.{rfind,rindex}", clean: true}
  - {call: builtins.str.count, guard: {value: self, contains: arg0}}
  - {call: builtins.str.startswith, guard: {value: self, prefix: arg0}}
  - {call: builtins.str.endswith, guard: {value: self, suffix: arg0}}
  - {call: "builtins.str.{isdigit,isdecimal,isnumeric}", guard: {value: self, only: "[0-9]"}}
  - {call: "builtins.str.{isalnum,isalpha}", guard: {value: self, only: "[0-9a-z]"}}
  - {call: builtins.str.isidentifier, guard: {value: self, only: "[0-9a-z_]"}}
  - {call: [builtins.str.hex, "binascii.{hexlify,b2a_hex}", "base64.b{16,32}encode"], only: "[0-9a-z=]"}
  - {call: "base64.{b64encode,standard_b64encode,encodebytes}", flow: "arg0 -> result", only: "[0-9a-z+/=]"}
  - {call: base64.urlsafe_b64encode, flow: "arg0 -> result", only: "[0-9a-z_=-]"}
  - {call: ["base64.{b64decode,standard_b64decode,urlsafe_b64decode,b32decode,b16decode,b85decode,a85decode,decodebytes,decodestring}", "binascii.{unhexlify,a2b_hex,a2b_base64}", builtins.bytes.fromhex, codecs.decode, "{zlib,gzip,bz2,lzma}.decompress", "urllib{,.parse}.{unquote,unquote_plus,unquote_to_bytes}", "{urllib.parse,urlparse,cgi}.{parse_qs,parse_qsl}", urllib.request.url2pathname, html.unescape, xml.sax.saxutils.unescape], flow: "arg0 -> result", resets: true}
  - {call: ["{json,ujson,orjson,simplejson,flask.json}.{loads,load}", "tornado.escape.json_decode", bson.json_util.loads, ast.literal_eval], flow: "arg0 -> result", resets: true, returns: builtins.dict}
  - {call: [textwrap.dedent, inspect.cleandoc], flow: "arg0 => result"}
  - {call: string.Template, new: record, returns: string.Template, flow: "arg0 => result[template]"}
  - {value: string.ascii_lowercase, const: abcdefghijklmnopqrstuvwxyz}
  - {value: string.ascii_uppercase, const: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
  - {value: string.ascii_letters, const: abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ}
  - {value: string.digits, const: "0123456789"}
  - {value: string.punctuation, const: "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"}
  - {value: string.printable, const: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \t\n\r"}
  - {call: "io.{StringIO,BytesIO}", new: record, returns: io.StringIO, flow: "arg0 => result[text]"}
  - {call: "io.StringIO.{write,writelines}", intrinsic: append, with: [self, arg0]}
  - {call: "io.StringIO.{getvalue,read,readline}", flow: "self[text] => result"}

  # Regular expressions
  - {call: "{re,regex}.compile", new: record, returns: re.Pattern, flow: "arg0|pattern => result[pattern]"}
  - {call: "{re,regex}.{compile,match,fullmatch,search,findall,finditer,split,sub,subn}", sink: regex, at: "arg0|pattern", shallow: true}
  - {call: "{re,regex}.escape", safe: [regex]}
  - {call: "{re,regex}.{match,fullmatch,search,findall,finditer,split}", flow: "arg1|string -> result"}
  - {call: "{re,regex}.{match,fullmatch,search,findall,finditer,split}", sink: slow-match, at: "arg1|string", when: {"arg0|pattern": catastrophic}}
  - {call: "{re,regex}.fullmatch", guard: {value: "arg1|string", matches: "arg0|pattern"}}
  - {call: "{re,regex}.match", guard: {value: "arg1|string", starts: "arg0|pattern"}}
  - {call: "{re,regex}.{search,findall}", guard: {value: "arg1|string", search: "arg0|pattern"}}
  - {call: "{re,regex}.sub", intrinsic: replace-regex, with: ["arg2|string", "arg0|pattern", "arg1|repl"]}
  - {call: "{re,regex}.subn", flow: ["arg1 -> result", "arg2 -> result"]}
  - {call: "{re,regex}.{sub,subn}", sink: slow-match, at: "arg2|string", when: {"arg0|pattern": catastrophic}}
  - {call: "re.Pattern.{match,fullmatch,search,findall,finditer,split}", flow: "arg0|string -> result"}
  - {call: "re.Pattern.{match,fullmatch,search,findall,finditer,split}", sink: slow-match, when: {"self[pattern]": catastrophic}}
  - {call: re.Pattern.fullmatch, guard: {value: arg0, matches: "self[pattern]"}}
  - {call: re.Pattern.match, guard: {value: arg0, starts: "self[pattern]"}}
  - {call: "re.Pattern.{search,findall}", guard: {value: arg0, search: "self[pattern]"}}
  - {call: re.Pattern.sub, intrinsic: replace-regex, with: ["arg1|string", "self[pattern]", "arg0|repl"]}

  # Lists, sets and queues
  - {call: ["builtins.{list,tuple}", collections.deque], new: list, when: {arg0: absent}}
  - {call: ["builtins.{list,tuple,sorted,reversed}", collections.deque], new: list, flow: "arg0[*] => result[*]", when: {arg0: present}}
  - {call: "builtins.{set,frozenset}", new: bag, flow: "arg0[*] => result[*]"}
  - {call: builtins.next, flow: ["arg0[*] => result", "arg1 => result"]}
  - {call: ["builtins.{min,max}", random.choice, secrets.choice], flow: "arg0[*] => result", when: {arg1: absent}}
  # Only a number can be compared with a bound.
  - {call: "builtins.{min,max}", flow: "args -> result", only: "[0-9.-]", when: {arg1: present}}
  - {call: builtins.enumerate, new: list, flow: ["arg0[*] => result[*][1]"]}
  - {call: builtins.zip, new: list, flow: ["arg0[*] => result[*][0]", "arg1[*] => result[*][1]", "arg2[*] => result[*][2]"]}
  - {call: builtins.map, new: list, flow: ["arg1[*] => arg0.param0", "arg2[*] => arg0.param1", "arg0.result => result[*]"]}
  - {call: builtins.filter, intrinsic: filter, with: [arg1, arg0]}
  - {call: itertools.chain, new: list, flow: "args[*] => result[*]"}
  - {call: ["builtins.list.append", builtins.set.add], flow: "arg0 => self[+]"}
  - {call: ["builtins.list.{extend,extendleft}", builtins.set.update], flow: "arg0[*] => self[*]"}
  - {call: builtins.list.insert, intrinsic: insert, with: [self, arg0, arg1]}
  - {call: builtins.list.appendleft, intrinsic: insert, with: [self, "0", arg0]}
  - {call: builtins.list.pop, intrinsic: remove, with: [self, arg0]}
  - {call: builtins.list.popleft, intrinsic: remove, with: [self, "0"]}
  - {call: "builtins.list.{sort,reverse}", flow: "self[*] => self[*]"}
  - {call: "builtins.{list,set,dict}.clear", intrinsic: clear, with: [self]}
  - {call: "builtins.{list,set,dict}.copy", intrinsic: copy, with: [self]}
  - {call: builtins.set.pop, flow: "self[*] => result"}
  - {call: "builtins.{list,set}.{remove,discard}", intrinsic: remove, with: [self, arg0]}
  - {call: builtins.set.intersection, new: bag, flow: "arg0[*] => result[*]"}
  - {call: ["{queue,asyncio,multiprocessing}.{Queue,LifoQueue,PriorityQueue,SimpleQueue}"], new: record, returns: queue.Queue}
  - {call: "queue.Queue.{put,put_nowait}", flow: "arg0 => self[*]"}
  - {call: "queue.Queue.{get,get_nowait}", flow: "self[*] => result"}
  - {call: heapq.heappush, flow: "arg1 => arg0[*]"}

  # Dictionaries
  - {call: [builtins.dict, collections.OrderedDict], new: map, intrinsic: merge, with: [result, arg0, keywords], unless: {arg0: "@builtins.list"}}
  - {call: [builtins.dict, collections.OrderedDict], new: map, flow: ["arg0[*][0] => result[keys]", "arg0[*][1] => result[*]"], when: {arg0: "@builtins.list"}}
  - {call: collections.defaultdict, new: map}
  - {call: "builtins.dict.{get,getone,getfirst,getvalue}", flow: ["self[arg0] => result", "arg1|default => result"], unless: &converted {"arg2|type": "@builtins.{int,float,bool}"}}
  - {call: "builtins.dict.{getlist,getall,get_all}", new: list, flow: "self[arg0] => result[*]", unless: *converted}
  - {call: "builtins.dict.{get,getlist}", flow: "self[arg0] -> result", only: "[0-9.-]", when: *converted}
  - {call: builtins.dict.pop, intrinsic: remove, with: [self, arg0], flow: "arg1 => result"}
  - {call: builtins.dict.setdefault, flow: ["self[arg0] => result", "arg1 => result", "result => self[arg0]"]}
  - {call: builtins.dict.update, intrinsic: merge, with: [self, arg0, keywords]}
  - {call: "builtins.dict.{keys,iterkeys}", new: list, flow: "self[keys] => result[*]"}
  - {call: "builtins.dict.{values,itervalues}", new: list, flow: "self[*] => result[*]"}
  - {call: "builtins.dict.{items,iteritems}", new: list, flow: ["self[keys] => result[*][0]", "self[*] => result[*][1]"]}
  - {call: builtins.dict.has_key, guard: {value: arg0, in: self}}
  - {call: "{configparser,ConfigParser}.{,Raw,Safe}ConfigParser", new: record, returns: configparser.ConfigParser}
  - {call: configparser.ConfigParser.set, flow: "arg2 => self[arg0][arg1]"}
  - {call: configparser.ConfigParser.get, flow: "self[arg0][arg1] -> result"}
  - {call: "configparser.ConfigParser.{getint,getfloat,getboolean,add_section,has_section,has_option,read}", clean: true}

  # The command line
  - {value: [sys.argv, "sys.stdin.*"], source: argv, safe: [format]}
  - {call: ["builtins.{input,raw_input}", "sys.stdin.{read,readline,readlines}", argparse.ArgumentParser.parse_known_args, optparse.OptionParser.parse_args], source: argv, safe: [format]}
  # The front end passes `checked`, the name of an option that has a numeric type or fixed choices.
  - {call: ["argparse.ArgumentParser.add_argument", "flask_{restful,restx,restplus}.reqparse.RequestParser.add_argument"], flow: "'a checked value' -> self[arg9|checked]"}
  - {call: "argparse.ArgumentParser.{add_argument_group,add_mutually_exclusive_group,add_subparsers,add_parser}", flow: "self => result"}
  - {call: argparse.ArgumentParser.parse_args, new: record, source: argv, at: "result[*]", safe: [format]}
  - {call: argparse.ArgumentParser.parse_args, intrinsic: merge, with: [result, self]}
  - {decorator: ["click.{command,group}", "click.group().command", "typer.Typer.command"], params: argv, route: false}
