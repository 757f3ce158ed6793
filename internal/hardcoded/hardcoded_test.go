package hardcoded_test

import (
	"encoding/json"
	"strings"
	"testing"

	"assay/internal/scan"
	"assay/internal/scan/scantest"
	"assay/internal/secret"
)

func TestProjects(t *testing.T) { scantest.Projects(t, "testdata") }

// Tokens are put together here, so that no file of ours looks like a leak to other scanners.
func TestSecretsAreFoundAndMasked(t *testing.T) {
	const value = "Zq7hV2nT9rK4mW8xB3cL6pD1sF5gJ0yA7eU2"
	for name, form := range map[string]string{
		"token.py":    `use("gh` + `p_@@")`,
		"comment.js":  "// was np" + "m_@@\nrun();",
		"quotes.py":   `password = "a'@@'b\"c"`,
		"lines.py":    "password = (\"@@\"\n  \"@@\")",
		"argument.js": `require("jsonwebtoken").sign({}, "@@")`,
		"twice.py":    "password = \"@@\"\nrun(\"tool -p @@\")",
		"hook.py":     `url = "https://hooks.sla` + `ck.com/services/T01/B01/@@"`,
		"query.js":    `fetch("https://api.test/v1?units=si&api_key=@@")`,
		"header.js":   `fetch(url, {headers: {Authorization: "token @@"}})`,
		"constant.py": `STRIPE_KEY = "@@"`,
		"pair.py":     `requests.get(url, auth=("shop", "@@"))`,
		"flag.go":     "package p\nvar p = flag.String(\"db-password\", \"@@\", \"\")",
		"Dockerfile":  "ENV DB_PASSWORD=@@",
		"deploy.sh":   "export DB_PASSWORD=\"@@\"\nAPI_TOKEN=`cat token`",
		"spaces.yml":  "jwt_secret: two @@ \"words\"",
		"server.key":  "-----BEGIN PRIV" + "ATE KEY-----\n@@@@\n@@\n-----END PRIVATE KEY-----\n",
	} {
		t.Run(name, func(t *testing.T) {
			dir := scantest.Write(t, map[string]string{name: strings.ReplaceAll(form, "@@", value)})
			result := scantest.Scan(t, scan.Options{Base: dir, Paths: []string{name}})
			if len(result.Findings) != 1 {
				t.Fatalf("got %d findings, want 1", len(result.Findings))
			}
			shown, err := json.Marshal([]any{result.Findings, secret.MaskLines(result.Source(name), result.Findings)})
			if err != nil || strings.Contains(string(shown), value[:8]) {
				t.Errorf("got %s and error %v", shown, err)
			}
		})
	}
}

func TestTheSecretIsToldFromAUserOfTheSameName(t *testing.T) {
	dir := scantest.Write(t, map[string]string{"a.go": "package p\nvar a = Account{\n\tUser: \"gopher\",\n\tPassword: \"gopher\",\n}"})
	if found := scantest.Scan(t, scan.Options{Base: dir}).Findings; len(found) != 1 || found[0].Location.Line != 4 {
		t.Errorf("got %v, want one on line 4", found)
	}
}

func TestADumpOfSecretsIsCutShortAndSaysSo(t *testing.T) {
	dir := scantest.Write(t, map[string]string{"users.json": strings.Repeat(`{"password": "Zq7hunter"},`, 1000)})
	result, err := scan.Run(t.Context(), scan.Options{Base: dir})
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Findings) != 200 || len(result.Incomplete) != 1 {
		t.Errorf("got %d findings and the notes %v", len(result.Findings), result.Incomplete)
	}
}
