# The built-ins, and the standard library's text, containers and errors.
language: go
models:
  - {type: ["builtin.{number,restricted}", "time.{Time,Duration}", "github.com/{google,gofrs}/uuid.UUID", go.mongodb.org/mongo-driver/bson/primitive.ObjectID], numeric: true}
  - {type: context.Context, injected: true}
  - {type: builtin.foreign} # any library type that no model describes
  - {named: 'passw(or)?d[12]?$|passphrase|^((new|old|user|confirm)_?)?(pwd?|pass)$', source: password}
  - {call: builtin.reslice, intrinsic: slice, with: [arg0, arg1, arg2]}
  - {call: builtin.copy, flow: "arg1[*] => arg0[*]"}
  - {call: builtin.every, intrinsic: every, with: [arg0, arg1]}
  - {call: builtin.clear, intrinsic: clear, with: [arg0]}
  - {call: "builtin.{close,print,println}", clean: true}
  - {call: builtin.cap, only: "[0-9]"}
  - {call: [os.Exit, runtime.Goexit, "log.{Fatal,Panic}{,f,ln}", "log.Logger.{Fatal,Panic}{,f,ln}", "github.com/sirupsen/logrus.Fatal{,f,ln}"], exits: true}

  # These errors are never nil, which is how a project's own validator is understood.
  # Their text is only shown or logged, so what it quotes does not count against a function's other results.
  - {call: [builtin.failure, "{errors,github.com/pkg/errors}.New"], new: record, returns: builtin.error, flow: "arg0 => result[text]", safe: &message [path, url, redirect, upload, sql, nosql, shell]}
  - {call: ["{fmt,github.com/pkg/errors,golang.org/x/xerrors}.Errorf", "google.golang.org/grpc/status.{Error,Errorf}", connectrpc.com/connect.NewError], new: record, returns: builtin.error, flow: "args -> result[text]", safe: *message}
  - {call: "github.com/pkg/errors.{Wrap,Wrapf,WithMessage,WithMessagef,WithStack}", safe: *message}
  - {call: builtin.error.Error, intrinsic: concat, with: [self]}
  - {call: "{errors,github.com/pkg/errors}.{Is,As}", clean: true}
  - {call: [runtime/debug.Stack, os.Environ], source: error}
  - {call: runtime.Stack, source: error, at: arg0}
  - {call: "google.golang.org/grpc/status.{Error,Errorf}", sink: response, at: arg1+}

  - {call: fmt.Sprintf, intrinsic: format, with: [arg0, arg1+]}
  - {call: "fmt.{Sprint,Sprintln}", intrinsic: concat, with: [args]}
  - {call: fmt.Appendf, intrinsic: format, with: [arg1, arg2+], flow: "arg0 -> result"}
  - {call: "fmt.{Sscan,Sscanln,Fscan,Fscanln}", flow: "arg0 -> arg1+"}
  - {call: "fmt.{Sscanf,Fscanf}", flow: "arg0 -> arg2+", when: {arg1: "/%[sqv]/"}}
  - {call: "fmt.{Sscanf,Fscanf}", flow: "arg0 -> arg2+", only: "[0-9.-]", unless: {arg1: "/%[sqv]/"}}

  - {call: "{strings,bytes}.ToLower", intrinsic: lower, with: [arg0]}
  - {call: "{strings,bytes}.ToUpper", intrinsic: upper, with: [arg0]}
  - {call: "{strings,bytes}.TrimSpace", intrinsic: trim, with: [arg0]}
  - {call: "{strings,bytes}.{Trim,TrimLeft,TrimRight,TrimPrefix,TrimSuffix,CutPrefix,CutSuffix}", flow: "arg0 -> result"}
  - {call: "{strings,bytes}.{Clone,NewReader}", flow: "arg0 => result"}
  # The words of a command line whose program is written out are only arguments.
  - {call: "{strings,bytes}.Split", intrinsic: split, with: [arg0, arg1], unless: {arg1: " ", arg0: &line '/^[\w.\/-]+ /'}}
  - {call: "{strings,bytes}.Split", intrinsic: split, with: [arg0, arg1], when: {arg1: " ", arg0: &runner '/^([\w.\/-]*\/)?((ba|z|da)?sh|cmd|powershell|pwsh|sudo|env|ssh)(.exe)? /'}}
  - {call: "{strings,bytes}.Split", intrinsic: split, with: [arg0, arg1], safe: [shell], when: {arg1: " ", arg0: *line}, unless: {arg0: *runner}}
  - {call: [strings.Fields, github.com/google/shlex.Split, github.com/mattn/go-shellwords.Parse], safe: [shell], when: {arg0: *line}, unless: {arg0: *runner}}
  - {call: "{strings,bytes}.Join", intrinsic: join, with: [arg1, arg0]}
  - {call: "{strings,bytes}.ReplaceAll", intrinsic: replace, with: [arg0, arg1, arg2], unless: {arg2: &break '/^\s*<br ?\/?>\s*$/'}}
  # A line break's tag gives escaped text none of its markup back.
  - {call: "{strings,bytes}.Replace{,All}", flow: "arg0 -> result", when: {arg2: *break}}
  - {call: "{strings,bytes}.Replace", intrinsic: replace, with: [arg0, arg1, arg2], when: {arg3: -1}, unless: {arg2: *break}}
  - {call: "{strings,bytes}.Replace", intrinsic: replace-first, with: [arg0, arg1, arg2], unless: {arg3: -1}}
  - {call: "{strings,bytes}.Map", flow: ["arg1[*] => arg0.param0", "arg0.result -> result"]}
  - call: strings.NewReplacer
    new: map
    returns: strings.Replacer
    flow: ["arg1 => result[arg0]", "arg3 => result[arg2]", "arg5 => result[arg4]", "arg7 => result[arg6]", "arg9 => result[arg8]", "arg11 => result[arg10]", "arg13 => result[arg12]", "arg15 => result[arg14]"]
  - {call: strings.Replacer.Replace, lacks: "<", when: {"self[keys]": "<"}}
  - {call: strings.Replacer.Replace, lacks: ">", when: {"self[keys]": ">"}}
  - {call: strings.Replacer.Replace, lacks: "/", when: {"self[keys]": /}}
  - {call: strings.Replacer.Replace, lacks: '"', when: {"self[keys]": '"'}}
  - {call: strings.Replacer.Replace, lacks: "'", when: {"self[keys]": "'", "self[*]": '/^(&(#0*39|#x27|apos);|_)?$/'}}
  - {call: strings.Replacer.Replace, safe: [ldap], when: {"self[*]": '\28'}}
  - {call: strings.Replacer.Replace, safe: [shell.single], when: {"self[*]": ["'\\''", "'\"'\"'"]}}
  - {call: strings.Replacer.Replace, safe: [sql.single], when: {"self[*]": "''"}}
  - {call: strings.Replacer.Replace, lacks: "\n", when: {"self[keys]": "\n"}}
  - {call: "{strings,bytes}.Contains", guard: {value: arg0, contains: arg1}}
  - {call: "{strings,bytes}.ContainsRune", guard: {value: arg0, contains: arg1}}
  - {call: "{strings,bytes}.{Index,IndexByte,IndexRune}", only: "[0-9-]", guard: {value: arg0, contains: arg1, outcome: found}}
  - {call: "{strings,bytes}.ContainsAny", guard: {value: arg0, any-of: arg1}}
  - {call: "{strings,bytes}.IndexAny", only: "[0-9-]", guard: {value: arg0, any-of: arg1, outcome: found}}
  - {call: "{strings,bytes}.HasPrefix", guard: {value: arg0, prefix: arg1}}
  - {call: "{strings,bytes}.HasSuffix", guard: {value: arg0, suffix: arg1}}
  - {call: ["{strings,bytes}.EqualFold", bytes.Equal, crypto/hmac.Equal, crypto/subtle.ConstantTimeCompare], guard: {value: arg0, equals: arg1}}
  - {call: ["{strings,bytes}.{Count,Compare,LastIndex}", "unicode/utf8.RuneCount{,InString}"], only: "[0-9-]"}
  - {call: "unicode.{IsLetter,IsLower,IsUpper}", guard: {value: arg0, only: "[a-zA-Z]"}}
  - {call: "unicode.{IsDigit,IsNumber}", guard: {value: arg0, only: "[0-9-]"}}

  - {type: [bytes.Buffer], extends: strings.Builder}
  - {call: "bytes.{NewBuffer,NewBufferString}", new: record, returns: bytes.Buffer, flow: "arg0 => result[text]"}
  - {call: "strings.Builder.{Write,WriteString,WriteByte,WriteRune,ReadFrom}", intrinsic: append, with: [self, arg0]}
  - {call: "strings.Builder.{String,Bytes}", intrinsic: concat, with: [self]}
  - {call: strings.Builder.Reset, intrinsic: clear, with: [self]}
  - {call: "strings.Builder.{Len,Cap,Grow}", clean: true}

  # A parser that returns no error has vouched for the text that it was given.
  - call: ["strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}", time.ParseDuration]
    flow: "arg0 -> result[<0>]"
    only: "[0-9.-]"
    guard: {value: arg0, only: "[0-9.-]", outcome: falsy, at: "result[<1>]"}
  - call: time.Parse
    flow: "arg1 -> result[<0>]"
    only: "[0-9.-]"
    guard: {value: arg1, only: "[0-9.-]", outcome: falsy, at: "result[<1>]"}
  - call: ["github.com/{google/uuid,gofrs/uuid,satori/go.uuid}.{Parse,FromString}", "go.mongodb.org/mongo-driver/bson{,/primitive}.ObjectIDFromHex", net/netip.ParseAddr]
    flow: "arg0 -> result[<0>]"
    only: "[0-9-]"
    guard: {value: arg0, only: "[0-9a-f.-]", outcome: falsy, at: "result[<1>]"}
  - call:
      - strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}
      - time.{ParseInLocation,Unix}
      - github.com/spf13/cast.To{Int,Int32,Int64,Uint,Uint64,Float64,Bool}{,E}
      - github.com/{google/uuid,gofrs/uuid,satori/go.uuid}.{MustParse,FromStringOrNil}
    only: "[0-9.-]"
  - {call: [net.ParseIP, net.ParseCIDR], flow: "arg0 -> result", only: "[0-9a-f.:]", view: host}
  - {call: net.ParseIP, guard: {value: arg0, only: "[0-9a-f.:]"}}
  - {call: "*.IsPrivate", guard: {value: self, safe: all, outcome: falsy}}
  - {call: github.com/google/uuid.Validate, guard: {value: arg0, only: "[0-9a-f-]", outcome: falsy}}
  - {call: net/mail.ParseAddress, flow: "arg0 -> result[<0>]", lacks: "\n", guard: {value: arg0, safe: [header], outcome: falsy, at: "result[<1>]"}}
  - {call: strconv.Quote, safe: [code.bare, header]}

  - {call: "regexp.{Compile,MustCompile,CompilePOSIX,MustCompilePOSIX}", new: record, returns: regexp.Regexp, flow: "arg0 => result[pattern]"}
  - {call: "regexp.{Match,MatchString}", guard: {value: arg1, search: arg0}}
  - {call: "regexp.Regexp.{Match,MatchString}", guard: {value: arg0, search: "self[pattern]"}}
  - {call: "regexp.Regexp.Find{,String}{,Submatch}", flow: "arg0 -> result", guard: {value: arg0, search: "self[pattern]"}}
  - {call: "regexp.Regexp.ReplaceAll{,Literal}{,String}", intrinsic: replace-regex, with: [arg0, "self[pattern]", arg1]}
  - {call: regexp.QuoteMeta, safe: [regex]}

  - {call: ["{slices,golang.org/x/exp/slices,github.com/samber/lo}.Contains"], guard: {value: arg1, equals: "arg0[*]"}}
  - {call: "{slices,golang.org/x/exp/slices}.Index", only: "[0-9-]", guard: {value: arg1, in: arg0, outcome: found}}
  - {call: ["{slices,golang.org/x/exp/slices}.ContainsFunc", "github.com/samber/lo.{ContainsBy,SomeBy}"], flow: ["arg0[*] => arg1.param0", "arg1.result => result"]}
  - {call: "{slices,maps}.Clone", intrinsic: copy, with: [arg0]}
  - {call: maps.Copy, intrinsic: merge, with: [arg0, arg1]}
  - {call: maps.Keys, new: list, flow: "arg0[keys] => result[*]"}
  - {call: "{maps,slices}.Values", new: list, flow: "arg0[*] => result[*]"}
  - {call: "slices.{Collect,Sorted,Compact}", flow: "arg0 => result"}
  - {call: "sync.Map.{Store,LoadOrStore,Swap}", flow: "arg1 => self[arg0]"}
  - {call: "sync.Map.{Load,LoadOrStore,LoadAndDelete}", flow: "self[arg0] => result"}
  - {call: sync.Map.Delete, intrinsic: remove, with: [self, arg0]}
  - {call: sync.Map.Range, flow: ["self[keys] => arg0.param0", "self[*] => arg0.param1"]}
  - {call: "sync/atomic.{Value,Pointer}.Store", flow: "arg0 => self[value]"}
  - {call: "sync/atomic.{Value,Pointer}.Load", flow: "self[value] => result"}
  - {call: "sync.{Mutex,RWMutex}.{Lock,Unlock,RLock,RUnlock}", clean: true}
  - {call: container/list.New, new: record, returns: container/list.List}
  - {call: "container/list.List.{PushBack,PushFront}", flow: "arg0 => self[*]"}
  - {call: "container/list.List.{Front,Back}", new: record, flow: "self[*] => result[Value]"}
  # What a context holds does not colour every call that it is passed to.
  - {call: "context.{Background,TODO,WithValue,WithCancel,WithTimeout,WithDeadline}", clean: true}
  - {call: builtin.contextValue, clean: true}
  - {call: builtin.contextValue, flow: "arg0 => result", when: {arg0: tainted}}

  - {call: "reflect.ValueOf", new: record, returns: reflect.Value, flow: "arg0 => result[text]"}
  - {call: "reflect.Value.{Elem,Addr}", flow: "self => result"}
  - {call: "reflect.Value.{Interface,String}", flow: "self[text] => result"}
  - {call: "reflect.Value.{FieldByName,MethodByName}", new: record, returns: reflect.Value, flow: "self[text][arg0] => result[text]"}
  - {call: "reflect.Value.Call", intrinsic: apply, with: ["self[text]", "null", arg0]}
