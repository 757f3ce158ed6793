package javascript

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

// savingMethods are those with which object mappers write a record.
var savingMethods = setOf(`create save insert update upsert findOrCreate updateOne findOneAndUpdate findByIdAndUpdate`)

var (
	// modelPath matches the files in which a mapper's models and hooks are looked for.
	modelPath = lazyregexp.New(`(?i)model|entit|schema|user|account|hook|subscriber|db|database`)
	// saveHook matches code that may change a password on its way to the database.
	saveHook = lazyregexp.New(`[bB]efore(?:Create|Save|Insert|Update|Validate)|\.pre\b|\.plugin\(|setDataValue|` +
		`transformer:|\sset: |this\.password = .*(?:[hH]ash|crypt)`)
)

// mapperArguments tells models the name of a saving method's receiver, unless a hook may hash what it saves.
// Models are often loaded by listing a folder, so no flow of data leads from a hook to the call.
func (l *lowerer) mapperArguments(callee node) []ir.Arg {
	if !savingMethods[callee.Field("property").Text()] || l.project == nil {
		return nil
	}
	name := lastName(callee.Field("object"))
	if !l.mentionsPassword() || l.mayBeHooked(name) {
		return nil
	}
	return []ir.Arg{{Keyword: l.String("unhooked"), Value: l.String(name)}}
}

// lastName is User for db.User, new User(…) and User.build(…), and getRepository for getRepository(…).
func lastName(n node) string {
	switch n = unwrap(n); n.Kind() {
	case "member_expression":
		return n.Field("property").Text()
	case "new_expression":
		return lastName(n.Field("constructor"))
	case "call_expression":
		return lastName(n.Field("function"))
	case "identifier":
		return n.Text()
	}
	return ""
}

// mayBeHooked reports whether a hook may belong to the model of that name. Any may belong to a variable.
func (l *lowerer) mayBeHooked(name string) bool {
	model := ""
	if name != "" && 'A' <= name[0] && name[0] <= 'Z' {
		model = strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(name, "Model"), "s"))
	}
	return l.hooksPassword() ||
		slices.ContainsFunc(passwordHooks(l.project), func(source string) bool { return strings.Contains(source, model) })
}

func hasPasswordHook(source string) bool {
	return strings.Contains(source, "assword") && saveHook.MatchString(source)
}

type passwordHooksKey struct{}

// passwordHooks returns, in lower case, the path and text of each model file that has a password and a hook.
func passwordHooks(project lang.Project) []string {
	return project.Once(passwordHooksKey{}, func() any {
		var hooked []string
		for _, file := range project.Paths() {
			if !slices.Contains(moduleExtensions, path.Ext(file)) || !modelPath.MatchString(file) {
				continue
			}
			// The scan itself names a file that cannot be read.
			if source, err := project.Read(file); err == nil && hasPasswordHook(source) {
				hooked = append(hooked, strings.ToLower(file+"\n"+source))
			}
		}
		return hooked
	}).([]string)
}
