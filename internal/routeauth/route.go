package routeauth

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"assay/internal/finding"
	"assay/internal/ir"
)

// A route is a finding.Route with what its code says about access.
type route struct {
	finding.Route
	// router is the variable that it is registered on, if any.
	router string
	// guard names what authenticates its requests, if that is plain to see.
	guard    string
	asksRole bool
	// excused: it is public by nature or by declaration, or may check in a way of its own.
	excused           bool
	writes, sensitive bool
}

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// These match names and paths after wordsOf.
var (
	guardName = pattern(`\b(?:auth|authn|authenticated?|authentication|jwt|logged in|signed in|protect(?:ed)?|current (?:active )?user|` +
		`(?:login|token|user|session|key) (?:required|check)|(?:requires?|ensure|check|verify|validate|needs?|with) (?:api |access )?(?:login|token|user|session|key))\b`)
	roleName   = pattern(`\b(?:authori[sz]e[d]?|secured|roles?|permissions?|(?:is|requires?|ensure|check|verify) (?:admin|staff)|(?:admin|staff|member|superuser) (?:required|only)|passes test|guards?)\b`)
	publicMark = pattern(`\b(?:permit all|allow any|anonymous|public|(?:no|skip|without|optional) auth|(?:auth|login) (?:exempt|not required|optional)|guest)\b`)
	publicName = pattern(`\b(?:log ?(?:in|out|on|off)|sign ?(?:in|up|out)|regist\w+|auth\w*|oauth|sso|saml|callback|webhooks?|hooks?|token|refresh|forgot\w*|reset|recover\w*|` +
		`verify|verification|confirm|activate|(?:un)?subscribe|captcha|csrf|health\w*|ping|ready|readiness|live|liveness|status|version|metrics|static|assets?|images?|pictures?|avatars?|public|favicon|robots|sitemap|` +
		`well known|docs?|swagger|openapi|about|contact|help|faq|terms|privacy|welcome|landing|error|not found|feed|rss|setup|install)\b`)
	frontPage     = pattern(`^(?:index|home|main|root)?$`)
	sensitiveName = pattern(`\b(?:admin\w*|accounts?|users?|profiles?|settings|config\w*|export|backups?|logs|debug|internal|private|secrets?|keys|billing|invoices?|orders?|payments?|dashboard)\b`)
	queryName     = pattern(`\b(?:check|validate|search|list|query|preview)\b`)
	writeName     = pattern(`\b(?:post|put|patch|delete|remove|destroy|update|edit|create|add|save|upload|transfer)\b`)
)

// These match source text.
var (
	identifier = pattern(`[A-Za-z_]\w*`)
	receiver   = pattern(`^\s*[@$]?(\w+)(?:\.|->)`)
	quotedText = pattern(`"[^"]*"|'[^']*'`)
	comment    = pattern(`(?:^|\s)(?:#|//).*`)
	decorator  = pattern(`^\s*@([\w.]+)`)
	methodList = pattern(`(?i)methods?\s*[=(].*\b(?:post|put|patch|delete)\b`)
	// ownCheck is any sign that a handler looks at who is asking.
	ownCheck = pattern(`(?i)auth(?:[^o]|ori[sz])|session\b.{0,12}(?:user|uid|login|logged|admin|role)|\bin session|current_?user|\b(?:req|request|ctx|g|locals)\.user\b|logged_?in|principal|` +
		`permission|token|jwt|api.?key|signature|\b40[13]\b|forbidden|is_?admin|(?:Login|User|Access)\w*Mixin|security`)
	// loginTest is a condition on whether someone is logged in.
	loginTest = pattern(`(?i)\bif\b.*(?:is_?authenticated|is_?logged_?in|not in session|(?:!|not )\s*\(?(?:req\.)?session\b.{0,12}(?:user|login|logged))`)
	blanket   = pattern(`(?i)\b(\w+)\.(?:use|before_request|before_app_request|addHook)\b(.*)|dependencies\s*=`)
	wordStart = pattern(`([a-z0-9])([A-Z])`)
	notLetter = pattern(`[^a-z]+`)
)

// wordsOf turns a name or a path into lower-case words with spaces between.
func wordsOf(name string) string {
	return strings.TrimSpace(notLetter().ReplaceAllString(strings.ToLower(wordStart().ReplaceAllString(name, "$1 $2")), " "))
}

// sources gives the lines of the scanned files.
type sources struct {
	files map[string]*ir.File
	split map[string][]string
}

func newSources(files []*ir.File) *sources {
	s := &sources{files: make(map[string]*ir.File, len(files)), split: map[string][]string{}}
	for _, file := range files {
		s.files[file.Path] = file
	}
	return s
}

func (s *sources) lines(path string) []string {
	if file := s.files[path]; file != nil && s.split[path] == nil {
		s.split[path] = strings.Split(file.Source, "\n")
	}
	return s.split[path]
}

// at returns the whole lines of a location.
func (s *sources) at(place finding.Location) []string {
	lines := s.lines(place.Path)
	end := min(len(lines), max(place.Line, place.EndLine))
	return lines[min(max(place.Line-1, 0), end):end]
}

func (s *sources) describe(found finding.Route) route {
	r := route{Route: found}
	registration, body := s.registration(found), s.at(found.Handler)
	if match := receiver().FindStringSubmatch(registration); match != nil {
		r.router = match[1]
	}
	names := slices.Concat(found.Wrappers, s.decoratorsAbove(found.Handler), middlewareIn(registration, found), injectedIn(body))
	for _, name := range names {
		switch words := wordsOf(name); {
		case publicMark().MatchString(words):
			r.guard, r.excused = "", true
			return r
		case guardName().MatchString(words) && (r.guard == "" || r.asksRole):
			r.guard, r.asksRole = name, false
		case roleName().MatchString(words) && r.guard == "":
			r.guard, r.asksRole = name, true
		}
	}
	if r.guard == "" && slices.ContainsFunc(body[:min(len(body), 8)], loginTest().MatchString) {
		r.guard = "a test in the handler"
	}

	address := wordsOf(found.Pattern)
	title := address + " " + wordsOf(found.Name)
	r.writes = (methodList().MatchString(registration) || writeName().MatchString(wordsOf(found.Registrar)+" "+title)) && !queryName().MatchString(title)
	r.sensitive = sensitiveName().MatchString(title)
	r.excused = r.guard == "" && (publicName().MatchString(title) || !r.writes && !r.sensitive && frontPage().MatchString(address) ||
		s.mayCheck(found.Handler) || slices.ContainsFunc(found.Callees, s.isCheck))
	return r
}

// decoratorsAbove serves a handler that is decorated in one file and registered in another.
func (s *sources) decoratorsAbove(handler finding.Location) []string {
	var names []string
	lines := s.lines(handler.Path)
	for above := min(handler.Line-2, len(lines)-1); above >= 0 && strings.HasSuffix(handler.Path, ".py"); above-- {
		match := decorator().FindStringSubmatch(lines[above])
		if match == nil {
			break
		}
		names = append(names, match[1])
	}
	return names
}

// registration is the text that registers a route, with any calls chained to it and without the handler's body.
func (s *sources) registration(r finding.Route) string {
	var text []string
	lines := s.lines(r.At.Path)
	for i := max(r.At.Line-1, 0); i < len(lines) && (i < r.At.EndLine || strings.HasPrefix(strings.TrimSpace(lines[i]), "->")); i++ {
		if inBody := r.Handler.Path == r.At.Path && r.At.Line <= r.Handler.Line && r.Handler.Line <= i && i+1 < r.Handler.EndLine; !inBody {
			text = append(text, lines[i])
		}
	}
	return strings.Join(text, " ")
}

var (
	wrappingCall    = pattern(`(\w+)\s*\(`)
	namedMiddleware = pattern(`(?i)(?:middleware|preHandler|onRequest|Depends|Security)\s*[(:]\s*\[?([^)\]}]*)`)
	injected        = pattern(`(?:Depends|Security)\(\s*([\w.]+)|@(AuthenticationPrincipal)`)
)

// middlewareIn names the calls around a handler, as in login_required(view), and the middleware that options list.
func middlewareIn(registration string, r finding.Route) []string {
	var names []string
	for _, call := range wrappingCall().FindAllStringSubmatch(quotedText().ReplaceAllString(registration, ""), -1) {
		if call[1] != r.Name {
			names = append(names, call[1])
		}
	}
	for _, list := range namedMiddleware().FindAllStringSubmatch(registration, -1) {
		names = append(names, identifier().FindAllString(list[1], -1)...)
	}
	return names
}

// injectedIn names what a framework works out for a handler's parameters.
func injectedIn(handler []string) []string {
	var names []string
	for _, match := range injected().FindAllStringSubmatch(strings.Join(handler[:min(len(handler), 12)], " "), -1) {
		names = append(names, match[1]+match[2])
	}
	return names
}

func (s *sources) mayCheck(handler finding.Location) bool {
	return slices.ContainsFunc(s.at(handler), func(line string) bool {
		return ownCheck().MatchString(comment().ReplaceAllString(line, ""))
	})
}

// isCheck reports a callee that is named as a guard is, or tests for a login.
func (s *sources) isCheck(callee finding.Location) bool {
	lines := s.at(callee)
	if len(lines) == 0 {
		return false
	}
	head, _, _ := strings.Cut(lines[0], "(")
	return guardName().MatchString(wordsOf(head)) || roleName().MatchString(wordsOf(head)) || slices.ContainsFunc(lines, loginTest().MatchString)
}

// blanketLine returns the line after which a guard covers all of a router's routes.
func (s *sources) blanketLine(path, router string) int {
	lines := s.lines(path)
	for i, line := range lines {
		match := blanket().FindStringSubmatch(line)
		switch {
		case match == nil:
		case match[1] == "":
			if strings.Contains(line, "Router(") || strings.Contains(line, "FastAPI(") {
				return 0
			}
		case match[1] != router:
		case strings.Contains(line, "before_"):
			if s.mayCheck(finding.Location{Path: path, Line: i + 1, EndLine: i + 8}) {
				return 0
			}
		case !strings.ContainsAny(match[2], `"'`) || strings.Contains(match[2], "authenticate("):
			if words := wordsOf(match[2]); guardName().MatchString(words) || roleName().MatchString(words) {
				return i + 1
			}
		}
	}
	return math.MaxInt
}
