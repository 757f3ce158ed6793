package java

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// An oldRelease is a library whose ordinary calls are dangerous only in some versions.
type oldRelease struct {
	// declared matches such a version in a Maven or Gradle file.
	declared *lazyregexp.Regexp
	// used matches a source file that uses the library.
	used    *lazyregexp.Regexp
	methods []string
	// call stands, for models, for what those methods then do with their arguments.
	call string
}

// beforeVersion matches what lies between an artifact's name and its version: in a dependency, a property or a coordinate.
const beforeVersion = `(?:</artifactId>\s*<version>|[.-]version>|:|["'],\s*version:\s*["'])\s*`

var oldReleases = []oldRelease{
	{ // before 1.2.83
		declared: lazyregexp.New(`\bfastjson` + beforeVersion + `1\.(?:1\.|2\.(?:[1-7]?\d|8[0-2])\b)`),
		used:     lazyregexp.New(`import com\.alibaba\.fastjson\.`),
		methods:  []string{"parse", "parseObject", "parseArray"},
		call:     "com.alibaba.fastjson.JSON.parseAnyClass",
	},
	{ // before 2.15, except for the mended 2.3 and 2.12 lines
		declared: lazyregexp.New(`\blog4j(?:2|-core)?` + beforeVersion + `2\.(?:(?:[0-24-9]|1[0134])\b|12\.[01]\b)`),
		used:     lazyregexp.New(`import (?:org\.apache\.logging\.log4j\.|lombok\.extern\.log4j\.Log4j2)`),
		methods:  []string{"info", "warn", "error", "fatal"},
		call:     "org.apache.logging.log4j.Logger.resolveLookups",
	},
}

type oldReleasesKey struct{}

// oldReleasesIn lists those that the project is built with and that a source file uses.
func oldReleasesIn(project lang.Project, source string) []oldRelease {
	built := project.Once(oldReleasesKey{}, func() any { return declaredReleases(project) }).([]oldRelease)
	return slices.DeleteFunc(slices.Clone(built), func(r oldRelease) bool { return !r.used.MatchString(source) })
}

func declaredReleases(project lang.Project) []oldRelease {
	var builds strings.Builder
	for _, file := range project.Paths() {
		if name := path.Base(file); name == "pom.xml" || strings.HasPrefix(name, "build.gradle") {
			text, _ := project.Read(file) // one that cannot be read shows no version to be old
			builds.WriteString(text)
		}
	}
	return slices.DeleteFunc(slices.Clone(oldReleases), func(r oldRelease) bool { return !r.declared.MatchString(builds.String()) })
}

// noteOldRelease tells models of a call that is dangerous in the version at hand.
func (l *lowerer) noteOldRelease(call syntax.Node, args []ir.Arg) {
	for _, release := range l.oldReleases {
		if slices.Contains(release.methods, call.Field("name").Text()) && libraryReceiver.MatchString(call.Field("object").Text()) {
			l.b.Call(l.b.Global(release.call), argumentValues(args)...)
		}
	}
}

// libraryReceiver tells Fastjson's classes and a logger from others with methods of the same names.
var libraryReceiver = lazyregexp.New(`^JSON(?:Object|Array)?$|(?i:log(?:ger)?)$`)
