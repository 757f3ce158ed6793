package hardcoded

import "assay/internal/words"

// A secretArgument is a position at which a library takes a secret.
type secretArgument struct {
	// owner is a part of the receiver's or module's name in lower case, or empty for any.
	owner    string
	position int
	kind     kind
}

// secretArguments is keyed by the function's own name in lower case.
var secretArguments = map[string][]secretArgument{
	// Logins.
	"getconnection":               {{"drivermanager", 2, login}, {"source", 1, login}},
	"connect":                     {{"mysql", 2, login}},
	"mysql_connect":               {{"", 2, login}},
	"mysql_pconnect":              {{"", 2, login}},
	"mysqli_connect":              {{"", 2, login}},
	"mysqli":                      {{"", 2, login}},
	"mysql_real_connect":          {{"", 3, login}},
	"pqsetdblogin":                {{"", 6, login}},
	"pdo":                         {{"", 2, login}},
	"oci_connect":                 {{"", 1, login}},
	"odbc_connect":                {{"", 2, login}},
	"ftp_login":                   {{"", 2, login}},
	"ldap_bind":                   {{"", 2, login}},
	"ldap_simple_bind_s":          {{"", 2, login}},
	"simple_bind_s":               {{"", 1, login}},
	"ssh2_auth_password":          {{"", 2, login}},
	"sequelize":                   {{"", 2, login}},
	"login":                       {{"smtp", 1, password}, {"ftp", 1, password}, {"imap", 1, password}, {"mail", 1, password}, {"server", 1, password}},
	"load":                        {{"keystore", 1, login}},
	"httpbasicauth":               {{"", 1, login}},
	"httpdigestauth":              {{"", 1, login}},
	"setbasicauth":                {{"", 1, login}},
	"plainauth":                   {{"", 2, login}},
	"passwordauthentication":      {{"", 1, login}},
	"usernamepasswordcredentials": {{"", 1, login}},
	"basicawscredentials":         {{"", 1, login}},
	"newstaticcredentials":        {{"", 1, login}},
	"pbekeyspec":                  {{"", 0, login}},
	// Keys for signing and encryption.
	"sign":                   {{"jwt", 1, signingKey}, {"jsonwebtoken", 1, signingKey}},
	"verify":                 {{"jwt", 1, signingKey}, {"jsonwebtoken", 1, signingKey}},
	"encode":                 {{"jwt", 1, signingKey}},
	"decode":                 {{"jwt", 1, signingKey}},
	"signwith":               {{"", 1, signingKey}},
	"signedstring":           {{"", 0, signingKey}},
	"hmacshakeyfor":          {{"", 0, signingKey}},
	"hmac256":                {{"", 0, signingKey}},
	"hmac384":                {{"", 0, signingKey}},
	"hmac512":                {{"", 0, signingKey}},
	"secretkeyspec":          {{"", 0, signingKey}},
	"createhmac":             {{"", 1, signingKey}},
	"createcipher":           {{"", 1, signingKey}},
	"createcipheriv":         {{"", 1, signingKey}},
	"createdecipheriv":       {{"", 1, signingKey}},
	"cookieparser":           {{"", 0, signingKey}},
	"cookie-parser":          {{"", 0, signingKey}},
	"newcookiestore":         {{"", 0, signingKey}},
	"newstore":               {{"cookie", 0, signingKey}, {"memstore", 0, signingKey}},
	"newfilesystemstore":     {{"", 1, signingKey}},
	"protect":                {{"csrf", 0, signingKey}},
	"jwt":                    {{"echo", 0, signingKey}},
	"setsigningkey":          {{"", 0, signingKey}},
	"macsigner":              {{"", 0, signingKey}},
	"macverifier":            {{"", 0, signingKey}},
	"newcipher":              {{"", 0, signingKey}},
	"new":                    {{"hmac", 0, signingKey}, {"hmac", 1, signingKey}, {"aes", 0, signingKey}, {"des", 0, signingKey}, {"securecookie", 0, signingKey}, {"jwtauth", 1, signingKey}},
	"fernet":                 {{"", 0, signingKey}},
	"urlsafeserializer":      {{"", 0, signingKey}},
	"urlsafetimedserializer": {{"", 0, signingKey}},
	"hash_hmac":              {{"", 2, signingKey}},
	"openssl_encrypt":        {{"", 2, signingKey}},
	"openssl_decrypt":        {{"", 2, signingKey}},
}

var (
	// comparisons test two texts for equality.
	comparisons = words.Set{
		"equals", "equalsignorecase", "contentequals", "strcmp", "strncmp", "strcasecmp", "memcmp", "compare_digest", "hash_equals",
		"constanttimecompare", "timingsafeequal", "equalfold", "isequal",
	}
	// lookups take a setting's name and its default.
	lookups = words.Set{"get", "getenv", "env", "getproperty", "getordefault", "getstring", "config"}
	// definitions take a setting's name and its value.
	definitions = words.Set{"define", "put", "set", "setproperty", "setdefault", "setenv", "putenv", "string"}
	// conversions give the same text in another type.
	conversions = words.Set{"getbytes", "tochararray", "encode", "from", "bytes", "bytearray", "string", "str", "[]byte", "byte", "b64decode"}
)
