# Processes, files, archives, streams and logs.
language: go
models:
  # The first argument is the program's own path.
  - {value: os.Args, new: list, source: argv, at: "result[*]", flow: "'program' => result[0]"}
  - {call: "{flag,github.com/spf13/pflag}.NewFlagSet", returns: flag.FlagSet, clean: true}
  - {type: github.com/spf13/pflag.FlagSet, extends: flag.FlagSet}
  - {call: "github.com/spf13/cobra.Command.{Flags,PersistentFlags}", returns: flag.FlagSet, clean: true}
  - {call: ["{flag,flag.FlagSet,github.com/spf13/pflag}.{Arg,Args,String,StringP}", flag.FlagSet.GetString, "github.com/urfave/cli.{Context,Command}.{String,Args}"], source: argv}
  - {call: "{flag,flag.FlagSet,github.com/spf13/pflag}.StringVar{,P}", source: argv, at: arg0}
  - {call: os/exec.LookPath, flow: "arg0 => result"}
  - {call: ["os.{Getenv,LookupEnv,Stat,Lstat,Getwd,CreateTemp,MkdirTemp}", "io/ioutil.{TempFile,TempDir}", mime.TypeByExtension, net/http.DetectContentType], clean: true}

  # With no shell, a tool that runs what its own user names has no flaw.
  - {call: &command "{os/exec,golang.org/x/sys/execabs}.Command", sink: shell, shape: argv, at: args, from: [remote], returns: os/exec.Cmd}
  - {call: &bounded "{os/exec,golang.org/x/sys/execabs}.CommandContext", sink: shell, shape: argv, at: arg1+, from: [remote], returns: os/exec.Cmd}
  - {call: *command, sink: shell, shape: argv, at: args, when: {args: &shell '/(^|\/)((ba|z|da|k|c)?sh|cmd|powershell|pwsh)(.exe)?$/'}}
  - {call: *bounded, sink: shell, shape: argv, at: arg1+, when: {args: *shell}}
  - {call: *command, sink: shell, shape: argv, at: args, when: {arg1: &script [-c, /c, -lc, -command], arg3: absent}}
  - {call: *bounded, sink: shell, shape: argv, at: arg1+, when: {arg2: *script, arg4: absent}}
  - {call: *command, sink: shell, at: arg2, when: {arg0: &interpreter '/(^|\/)(python[\d.]*|node|perl|ruby|php)$/', arg1: &inline [-c, -e, -r]}}
  - {call: *bounded, sink: shell, at: arg3, when: {arg1: *interpreter, arg2: *inline}}
  - {call: "os/exec.Command{,Context}", sink: shell, at: last, from: [remote], when: {args: ssh}} # the far side runs it in a shell
  # These programs run what their next argument names, or read it as a script.
  - {call: *command, sink: shell, shape: argv, at: arg1+, from: [remote], when: {arg0: &runner '/(^|\/)(sudo|doas|env|nohup|nice|xargs|(ba|z|da)?sh|powershell|pwsh|python[\d.]*|node|perl|ruby|php)(.exe)?$/'}}
  - {call: *bounded, sink: shell, shape: argv, at: arg2+, from: [remote], when: {arg1: *runner}}
  - {call: *command, sink: shell, shape: argv, at: arg2+, from: [remote], when: {arg0: timeout}}
  # With no shell, an argument still means what its program makes of it.
  - {call: *command, sink: url, at: last, when: {arg0: &fetcher [curl, wget]}, unless: {args: &body '/^(-d|--data.*|-H|-o)$/'}, parameters: none}
  - {call: *bounded, sink: url, at: last, when: {arg1: *fetcher}, unless: {args: *body}, parameters: none}
  - {call: *command, sink: path, at: last, when: {arg0: &reader [cat, head, tail, ls, rm]}, parameters: none}
  - {call: *bounded, sink: path, at: last, when: {arg1: *reader}, parameters: none}
  - {call: "os/exec.Command{,Context}", sink: sql, at: last, guess: sql-text, when: {args: [sqlite3, psql, mysql]}, parameters: none}
  - {call: &start [os.StartProcess, "{syscall,golang.org/x/sys/unix}.{Exec,ForkExec,StartProcess}"], sink: shell, shape: argv, at: [arg0, arg1], from: [remote]}
  - {call: *start, sink: shell, shape: argv, at: [arg0, arg1], when: {"arg1[*]": *script}}
  - {call: os/exec.Command, when: {arg0: '/^(.*/)?(ba|z|da)?sh$/', arg1: absent}, flow: "true => result[reads-script]"}
  - {store: os/exec.Cmd.Stdin, sink: shell, when: {"self[reads-script]": true}}
  - {call: os/exec.Cmd.StdinPipe, returns: os/exec.ScriptInput, when: {"self[reads-script]": true}}
  - {call: os/exec.ScriptInput.Write, sink: shell}
  - {store: "os/exec.Cmd.{Path,Args}", sink: shell, shape: argv}
  - {call: "os/exec.Cmd.{Run,Start,Wait,Output,CombinedOutput,StdoutPipe,StderrPipe}", clean: true}
  - {call: golang.org/x/crypto/ssh.Dial, returns: golang.org/x/crypto/ssh.Client, clean: true}
  - {call: golang.org/x/crypto/ssh.Client.NewSession, returns: golang.org/x/crypto/ssh.Session}
  - {call: ["golang.org/x/crypto/ssh.Session.{Run,Start,Output,CombinedOutput}", github.com/bitfield/script.Exec], sink: shell}
  - {call: ["{github.com/alessio,al.essio.dev/pkg}/shellescape.{Quote,QuoteCommand}", github.com/kballard/go-shellquote.Join], safe: [shell.bare]}
  - {call: plugin.Open, sink: include}

  - call:
      - os.{Open,OpenFile,Create,ReadFile,WriteFile,ReadDir,Remove,RemoveAll,Mkdir,MkdirAll,Chmod,Chown,Truncate,Chdir,DirFS,OpenRoot,OpenInRoot,CopyFS,Lchown,Chtimes}
      - io/ioutil.{ReadFile,WriteFile,ReadDir}
      - path/filepath.{Walk,WalkDir,Glob}
      - "{html,text}/template.{ParseFiles,ParseGlob,Template.ParseFiles,Template.ParseGlob}"
      - "archive/zip.OpenReader"
    sink: path
  - {call: "os.{Open,OpenFile,Create,CreateTemp}", returns: os.File}
  - {call: "os.File.{Write,WriteString}", sink: storage, shallow: true}
  - {call: "{os,io/ioutil}.WriteFile", sink: storage, at: arg1, shallow: true}
  - {call: "os.{Rename,Link,Symlink}", sink: path, at: [arg0, arg1]}
  - {call: ["os.{CreateTemp,MkdirTemp}", "io/ioutil.{TempFile,TempDir}"], sink: path, parameters: none}
  - {call: "github.com/spf13/afero.{ReadFile,WriteFile,ReadDir}", sink: path, at: arg1}
  - {call: "{path,path/filepath}.Join", intrinsic: path-join, with: [args], view: canonical, unless: {arg0: /, arg2: absent}}
  - {call: "{path,path/filepath}.Join", intrinsic: path-join, with: [args], safe: [path], when: {arg0: /, arg2: absent}}
  - {call: "{path,path/filepath}.Clean", intrinsic: path-clean, with: [arg0]}
  - {call: "path/filepath.{Abs,EvalSymlinks}", flow: "arg0 -> result", view: canonical}
  - {call: path/filepath.Rel, flow: "arg1 -> result", view: relative}
  - {call: "path/filepath.{ToSlash,FromSlash}", flow: "arg0 => result"}
  - {call: "{path,path/filepath}.Base", lacks: "/", safe: [upload]}
  - {call: "{path,path/filepath}.Ext", lacks: "/", view: extension}
  - {call: "{path,path/filepath}.Split", flow: "arg0 -> result[<1>]", lacks: "/"}
  - {call: "{path,path/filepath}.Split", flow: "arg0 -> result[<0>]"}
  - {call: "{path,path/filepath}.IsAbs", guard: {value: arg0, prefix: "'/'"}}
  - {call: [path/filepath.IsLocal, io/fs.ValidPath], guard: {value: arg0, safe: [path]}}
  - {call: path/filepath.IsLocal, guard: {value: arg0, prefix: "'..'", outcome: falsy}}
  - {call: [path/filepath.Localize, github.com/cyphar/filepath-securejoin.SecureJoin], safe: [path]}
  - {call: ["os.{OpenInRoot,OpenRoot}", "io/fs.{ReadFile,ReadDir,Sub}", "embed.FS.{Open,ReadFile,ReadDir}"], clean: true}
  - {value: [os.PathSeparator, path/filepath.Separator], const: /}

  - {call: "archive/zip.{OpenReader,NewReader}", returns: archive/zip.Reader, clean: true}
  - {type: archive/zip.ReadCloser, extends: archive/zip.Reader}
  - {value: archive/zip.Reader.File, source: archive}
  - {call: "*.FileInfo", lacks: "/"} # an entry's base name
  - {value: ["archive/zip.{File,FileHeader}.Name", "archive/tar.Header.{Name,Linkname}"], source: archive}
  - {call: ["archive/zip.{File,FileHeader}.FileInfo", archive/tar.Header.FileInfo], clean: true}
  - {call: archive/tar.NewReader, returns: archive/tar.Reader, clean: true}
  - {call: archive/tar.Reader.Next, source: archive}
  # A header that the program makes itself is for writing.
  - {call: ["archive/{tar,zip}.FileInfoHeader", archive/tar.Header, archive/zip.FileHeader], returns: archive.OwnHeader, clean: true}
  - {call: "github.com/mholt/archiver.Unarchive", sink: path, at: [arg0, arg1]}

  - {call: ["{io,io/ioutil}.{ReadAll,NopCloser}", io.LimitReader, "{bufio,compress/gzip,compress/zlib}.{NewWriter,NewWriterSize,NewWriterLevel}", text/tabwriter.NewWriter], flow: "arg0 => result"}
  - {call: io.MultiWriter, flow: "args => result"}
  - {call: "io.{ReadFull,ReadAtLeast}", flow: "arg0 -> arg1"}
  - {call: "*.{Read,ReadAt}", flow: "self -> arg0"}
  - {call: "io.{Copy,CopyN,CopyBuffer}", intrinsic: append, with: [arg0, arg1], when: {arg0: "@strings.Builder"}}
  - {call: "io.{Copy,CopyN,CopyBuffer}", clean: true}
  - {call: ["net.{Listen,ListenTCP}", crypto/tls.Listen], returns: net.Listener, clean: true}
  - {call: "net.Listener.{Accept,AcceptTCP}", source: remote}

  - call:
      - "{log,log.Logger}.{Print,Fatal,Panic}{,f,ln}"
      - "{log/slog,log/slog.Logger}.{Debug,Info,Warn,Error}{,Context}"
      - "github.com/sirupsen/logrus{,.Logger,.Entry}.{Print,Debug,Info,Warn,Error}{,f,ln}"
      - "go.uber.org/zap.{Logger,SugaredLogger}.{Debug,Info,Warn,Error}{,f,w}"
      - "{k8s.io/klog,github.com/golang/glog}.{Info,Warning,Error}{,f}"
      - "github.com/labstack/{echo.Logger,gommon/log}.{Print,Debug,Info,Warn,Error}{,f}"
      - "github.com/rs/zerolog.Event.{Str,Msg,Msgf}"
      - "github.com/{beego/beego/core/logs,astaxie/beego/logs,astaxie/beego}.{Debug,Info,Warn,Error}"
      - "fmt.Print{,f,ln}"
    sink: log
    at: args
    shallow: true
  - {call: ["go.uber.org/zap.String", "log/slog.String", "github.com/sirupsen/logrus{,.Logger,.Entry}.WithField"], sink: log, at: arg1, shallow: true}
  - {call: github.com/sirupsen/logrus.Fields, new: map}
  - {call: "github.com/sirupsen/logrus{,.Logger,.Entry}.WithFields", sink: log, at: "arg0[*]", shallow: true, returns: github.com/sirupsen/logrus.Entry}
  - {call: ["github.com/rs/zerolog{/log,.Logger}.{Trace,Debug,Info,Warn,Error}", "github.com/rs/zerolog.Event.{*,Str}"], returns: github.com/rs/zerolog.Event, clean: true}
  - {call: "os.{Stdout,Stderr}.{Write,WriteString}", sink: log, shallow: true}
  # A whole struct is printed with the password in it.
  - call: ["{log,log.Logger,fmt,github.com/sirupsen/logrus}.{Print,Debug,Info}{,f,ln}", "{log/slog,log/slog.Logger}.{Debug,Info,Warn,Error,Any}", go.uber.org/zap.Any]
    sink: log
    at: "last[Password]"
    shallow: true
    when: {"last[_]": absent}
  - {call: "{log,log.Logger,fmt,github.com/sirupsen/logrus}.{Print,Debug,Info}{f,ln}", sink: log, at: "arg1[Password]", shallow: true, when: {"arg1[_]": absent}}
