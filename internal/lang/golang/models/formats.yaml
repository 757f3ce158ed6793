# Encodings, templates, and the languages that a program can be made to interpret.
language: go
models:
  - call:
      - encoding/{json,xml}.Unmarshal
      - "{gopkg.in/yaml,go.yaml.in/yaml,sigs.k8s.io/yaml,github.com/goccy/go-yaml,github.com/goccy/go-json,github.com/json-iterator/go,github.com/bytedance/sonic}.Unmarshal"
      - "{github.com/BurntSushi/toml,github.com/pelletier/go-toml,github.com/vmihailenco/msgpack}.Unmarshal"
      - "{google.golang.org/protobuf/{proto,encoding/protojson},github.com/golang/protobuf/proto}.Unmarshal"
      - github.com/{mitchellh,go-viper}/mapstructure.{Decode,WeakDecode}
    flow: "arg0 -> arg1"
    resets: true
  - call: ["encoding/{json,xml,gob}.NewDecoder", "{gopkg.in/yaml,go.yaml.in/yaml,github.com/goccy/go-json,github.com/json-iterator/go}.NewDecoder"]
    returns: encoding.Decoder
  - {type: "encoding/{json,xml,gob}.Decoder", extends: encoding.Decoder}
  - {call: "encoding.Decoder.{Decode,DecodeElement}", flow: "self -> arg0", resets: true}
  - {call: "encoding.Decoder.{DisallowUnknownFields,UseNumber,More}", clean: true}
  - {call: ["github.com/gorilla/schema.NewDecoder", "github.com/go-playground/form.NewDecoder"], returns: github.com/gorilla/schema.Decoder}
  - {call: github.com/gorilla/schema.Decoder.Decode, flow: "arg1 -> arg0"}
  - {call: ["github.com/jinzhu/copier.Copy"], flow: "arg1 -> arg0"}
  # The package says that it is not hardened against hostile input.
  - {call: encoding/gob.NewDecoder, sink: deserialize, parameters: none, flow: "arg0 -> result"}
  - {call: "encoding/{json,xml}.{Marshal,MarshalIndent}", lacks: "<>", safe: [html, nosql]}
  - {call: "encoding/{json,xml}.NewEncoder", new: record, returns: encoding/json.Encoder, flow: "arg0 => result[writer]"}
  - {call: encoding/json.Encoder.Encode, sink: response, when: {"self[writer]": "@net/http.ResponseWriter"}}
  - {call: encoding/json.Encoder.Encode, flow: "arg0 -> self[writer][text]", safe: [html], when: {"self[writer]": "@strings.Builder"}}

  - {call: "encoding/base64.{Std,URL,RawStd,RawURL}Encoding.EncodeToString", flow: "arg0 -> result", only: "[A-Za-z0-9+=_-]"}
  - {call: [encoding/hex.EncodeToString, "encoding/base32.{Std,Hex}Encoding.EncodeToString"], only: "[A-Za-z0-9]"}
  - call: ["encoding/base64.{Std,URL,RawStd,RawURL}Encoding.DecodeString", encoding/hex.DecodeString, "net/url.{QueryUnescape,PathUnescape}", html.UnescapeString, strconv.Unquote]
    resets: true
  - {call: ["{html,golang.org/x/net/html}.EscapeString", "{html,text}/template.{HTMLEscapeString,HTMLEscaper}"], lacks: "<>\"'"}
  - {call: "{html,text}/template.{JSEscapeString,JSEscaper}", lacks: "<>", safe: [html.script-string, code.quoted]}
  - {call: ["net/url.{QueryEscape,PathEscape}", "{html,text}/template.URLQueryEscaper"], only: "[A-Za-z0-9%+._~-]"}
  - {call: "mime.{Q,B}Encoding.Encode", lacks: "\n"}
  - {call: ["*.{Sanitize,SanitizeBytes}", "github.com/microcosm-cc/bluemonday.Policy.{Sanitize,SanitizeBytes,SanitizeReader}"], safe: [html]}
  - {call: "github.com/microcosm-cc/bluemonday.{UGCPolicy,StrictPolicy,NewPolicy}", returns: github.com/microcosm-cc/bluemonday.Policy}
  - {call: ["github.com/gosimple/slug.Make", "github.com/kennygrant/sanitize.{BaseName,Name}"], only: "[A-Za-z0-9_-]"}
  - {call: "github.com/asaskevich/govalidator.Is{Alpha,Alphanumeric,Numeric,Int,UUID,Hexadecimal,DNSName,IP,IPv4}", guard: {value: arg0, only: "[A-Za-z0-9.-]"}}

  - {call: "html/template.{New,ParseFiles,ParseGlob,ParseFS}", returns: html/template.Template, clean: true}
  - {call: "text/template.{New,ParseFiles,ParseGlob,ParseFS}", returns: text/template.Template, clean: true}
  - {call: "{html,text}/template.Must", flow: "arg0 => result"}
  - {call: "{html,text}/template.Template.{New,Funcs,Delims,Option,Lookup,Clone,Parse,ParseFiles,ParseGlob,ParseFS}", flow: "self => result"}
  - {call: "{html,text}/template.Template.Parse", sink: template}
  - {call: text/template.Template.Parse, flow: "arg0 => self[source]"}
  # The front end adds a second argument, which makes the template's calls.
  - {call: "{html,text}/template.Template.Parse", flow: "arg1 => self[body]"}
  - {call: "{html,text}/template.Template.Funcs", flow: "arg0 => self[functions]"}
  - {call: "{html,text}/template.FuncMap", new: map}
  - {call: "{html,text}/template.Template.{Execute,ExecuteTemplate}", intrinsic: call, with: ["self[body]", "null", last, "self[functions]"], when: {"self[body]": function, "self[functions]": present}}
  - {call: html/template.HTML, sink: html}
  # The second argument is the front end's. A template still quotes a link, so only its scheme matters.
  - {call: "html/template.{HTMLAttr,JS,JSStr,CSS,Srcset}", sink: html, at: arg1}
  - {call: html/template.URL, sink: html, at: arg1, unless: {arg0: '/^[^\x00]*[:\/?#]/'}}
  - {call: html/template.ParseFiles, flow: "arg0 => result[name]"}
  - {call: html/template.Template.ParseFiles, flow: "arg0 => self[name]"}
  - {call: html/template.Template.Execute, intrinsic: render, with: ["self[name]", arg1, "self[functions]"]}
  - {call: html/template.Template.ExecuteTemplate, intrinsic: render, with: [arg1, arg2, "self[functions]"]}
  # Unlike html/template, text/template escapes only where the template says so.
  - call: text/template.Template.{Execute,ExecuteTemplate}
    sink: html
    at: last
    when: {arg0: "@net/http.ResponseWriter", "arg0[type]": [absent, unknown, "/html|svg/"]}
    unless: {"self[source]": '/(\||\{\{-?)\s*html\b|^[^<]*$/'}
  - {call: "text/template.Template.{Execute,ExecuteTemplate}", flow: "last -> arg0[text]", when: {arg0: "@strings.Builder"}}
  - {call: ["github.com/a-h/templ.{Raw,SafeURL}", "github.com/flosch/pongo2.AsSafeValue", "{maragu.dev,github.com/maragudk}/gomponents.Raw"], sink: html}
  - {call: ["github.com/flosch/pongo2.{FromString,FromBytes,RenderTemplateString}", "github.com/aymerick/raymond.{Parse,MustParse,Render}"], sink: template}
  - {call: github.com/flosch/pongo2.SetAutoescape, flag: autoescape-off, when: {arg0: false}}

  - {call: github.com/robertkrimen/otto.New, returns: github.com/robertkrimen/otto.Otto}
  - {call: github.com/dop251/goja.New, returns: github.com/dop251/goja.Runtime}
  - {call: github.com/yuin/gopher-lua.NewState, returns: github.com/yuin/gopher-lua.LState}
  - {call: github.com/traefik/yaegi/interp.New, returns: github.com/traefik/yaegi/interp.Interpreter}
  - call:
      - github.com/robertkrimen/otto.{Run,Otto.Run,Otto.Eval}
      - github.com/dop251/goja.Runtime.RunString
      - github.com/yuin/gopher-lua.LState.{DoString,LoadString}
      - github.com/traefik/yaegi/interp.Interpreter.Eval
      - github.com/d5/tengo.NewScript
    sink: code
  - {call: ["github.com/{expr-lang,antonmedv}/expr.{Eval,Compile}", "github.com/{Knetic,casbin}/govaluate.NewEvaluableExpression"], sink: expression}

  - {call: "{github.com/go-ldap,gopkg.in}/ldap.NewSearchRequest", sink: ldap, at: arg6}
  - {store: "{github.com/go-ldap,gopkg.in}/ldap.SearchRequest.Filter", sink: ldap}
  - {call: "{github.com/go-ldap,gopkg.in}/ldap.{EscapeFilter,EscapeDN}", safe: [ldap]}
  - {call: "github.com/antchfx/{xmlquery,htmlquery,jsonquery}.{Find,FindOne,Query,QueryAll}", sink: xpath, at: arg1}
  - {call: ["github.com/antchfx/xpath.{Compile,MustCompile}", "{gopkg.in,launchpad.net}/xmlpath.{Compile,MustCompile}", "github.com/ChrisTrenkamp/goxpath.{Parse,MustParse}"], sink: xpath}
  - {call: "*.{FindElement,FindElements,SelectElement,SelectElements}", sink: xpath, guess: xpath-text}
  # encoding/xml never loads an external entity; the bindings of libxml2 can.
  - {value: "github.com/lestrrat-go/libxml2/parser.{XMLParseNoEnt,XMLParseDTDLoad}", const: entities}
  - {call: github.com/lestrrat-go/libxml2/parser.New, new: record, returns: github.com/lestrrat-go/libxml2/parser.Parser, flow: "args => result[+]"}
  - {call: "github.com/lestrrat-go/libxml2/parser.Parser.Parse{,String,Reader}", sink: xml, when: {"self[*]": entities}}
  - {call: "github.com/lestrrat-go/libxml2.Parse{,String,Reader}", sink: xml, when: {arg1+: entities}}
  # The standard regexp package runs in linear time; this one backtracks.
  - {call: "github.com/dlclark/regexp2.{Compile,MustCompile}", sink: regex, new: record, returns: github.com/dlclark/regexp2.Regexp, flow: "arg0 => result[pattern]"}
  - {call: "github.com/dlclark/regexp2.Regexp.{MatchString,FindStringMatch,Replace}", sink: slow-match, when: {"self[pattern]": catastrophic}}
  - {call: github.com/dlclark/regexp2.Escape, safe: [regex]}
