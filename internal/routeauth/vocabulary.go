package routeauth

import (
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// phrase turns a name or a path into what the patterns here match: lower-case words with spaces between.
func phrase(name string) string { return strings.Join(words.Of(name), " ") }

// The names of decorators, middleware and dependencies.
var (
	loginGuard = lazyregexp.New(`\b(?:auth|authn|authed|authenticated?|authenticator|authentication|jwt|logged ?in|signed ?in|protect(?:ed)?|current (?:active )?user|` +
		`(?:login|token|user|session|key) (?:required|check|only)|(?:requires?|ensure|check|verify|validate|needs?|with) (?:api |access )?(?:login|token|user|session|key))\b`)
	roleGuard = lazyregexp.New(`\b(?:authori[sz]ed?|secured|roles?|permissions?|(?:is|requires?|ensure|check|verify|only) (?:admin|staff|owner)|superuser|moderator|` +
		`(?:admins?|staff|member) (?:required|only|middleware|user)|passes test|guards?|is granted|restrict to)\b|^(?:admin|can)\b|\brequires$`)
	publicMark = lazyregexp.New(`\b(?:permit all|allow any|anonymous|public|guest|return true|or read only|(?:no|skip|without|optional|not|un) (?:auth\w*|jwt|login)|` +
		`(?:auth\w*|jwt|login) (?:exempt|not required|optional))\b`)
	// notGuard is what only stands near authentication, such as authLimiter or authRouter.
	notGuard = lazyregexp.New(`\b(?:\w*limit\w*|throttle|csrf|cors|logger|logging|schema|validation|validators?)\b|\b(?:rout(?:er|es?)|blueprint|bp|controller|service|repository)$`)
	// demanding tells a call that insists on a login or role from one that looks it up.
	demanding = lazyregexp.New(`\b(?:requires?|ensure|check|verify|validate|assert|must|authori[sz]e|authenticate)\b`)
	// callerType is the type of a parameter through which a framework passes who is logged in.
	callerType = lazyregexp.New(`^current\b.*\b(?:user|admin|superuser)\b|^(?:(?:authentication )?principal|authentication)$|\b(?:user|auth|admin) dep\w*$`)
)

// The paths and names of routes.
var (
	// entrance is what those who have not logged in must reach.
	entrance = lazyregexp.New(`\b(?:log ?(?:in|out|on|off)|sign ?(?:in|up|out)|regist(?:er|ration)|auth|authenticate|authori[sz]e|oauth|oidc|sso|saml|callback|webhooks?|hooks?|` +
		`token|refresh|forgot\w*|reset|recover\w*|verify|verification|confirm|activate|(?:un)?subscribe|captcha|csrf|contact|setup|install\w*)\b`)
	// accounts is where anyone may make an account, though not change one.
	accounts = lazyregexp.New(`^(?:(?:api|v|create|new|add|post) )*(?:users?|accounts?)(?: (?:create|new|add|post|store|users?|accounts?))*$`)
	changing = lazyregexp.New(`\b(?:put|patch|update|edit|delete|remove)\b`)
	// openReading is what anyone may mostly read.
	openReading = lazyregexp.New(`\b(?:health\w*|ping|ready|readiness|live|liveness|status|version|metrics|static|assets?|css|js|images?|pictures?|avatars?|favicon|robots|sitemap|` +
		`manifest|well known|docs?|swagger|openapi|about|help|faq|terms|privacy|welcome|landing|error|not found|feed|rss|shared?|public|badge|xml|txt)\b`)
	// installer is a file whose handlers run before there is any user.
	installer  = lazyregexp.New(`\b(?:setup|install\w*)\b`)
	privileged = lazyregexp.New(`\b(?:admin\w*|backups?|debug|internal|secrets?)\b`)
	sensitive  = lazyregexp.New(`\b(?:accounts?|users?|profiles?|settings|config\w*|export|logs|private|keys|billing|invoices?|orders?|payments?|transfer|dashboard)\b`)
	writing    = lazyregexp.New(`\b(?:post|put|patch|delete|remove|destroy|update|edit|create|add|save|upload|transfer)\b`)
	// drastic is a write even if it is asked for with GET, where "edit" only shows a form.
	drastic = lazyregexp.New(`\b(?:delete|remove|destroy)\b`)
	// onlyAsking is a POST that changes nothing.
	onlyAsking = lazyregexp.New(`\b(?:check|validate|search|query|preview)\b`)
)

// toLogin matches, in lower case, code that sends the caller away to log in.
var toLogin = lazyregexp.New(`redirect[\w.>()-]*\([^;]{0,60}(?:log|sign)[_-]?in`)

// Parts of code, in lower case.
var (
	// callerSigns show that code looks at who is asking.
	callerSigns = words.Set{
		"current_user", "currentuser", "request.user", "req.user", "ctx.user", " g.user", "locals.user", "state.user", "->user(", "principal",
		"authenticat", "authoriz", "authoris", "auth::", "auth(", "auth.", ".auth)", "logged_in", "loggedin", "loginuser", "securitycontext", "securityutils",
		"permission", "is_admin", "isadmin", "token", "jwt", "api_key", "apikey", "api-key", "signature",
		"in session", "session['", `session["`, "session.get('", `session.get("`, "req.session", "request.session", "getsession(", "sessions.", ".cookies",
	}
	refusalSigns = words.Set{"401", "403", "unauthori", "unauthenticated", "forbidden", "denied", "notloggedin", "not logged in"}
	queryWords   = words.Set{"select ", "insert into "}
)
