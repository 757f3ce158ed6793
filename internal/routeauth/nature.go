package routeauth

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"assay/internal/words"
)

// This file tells what a route is for, from its verbs, its path and its handler's name.

func (r *route) writes() bool {
	switch verbs := phrase(r.verbs); {
	case onlyAsking.MatchString(r.about), strings.HasSuffix(r.path, " list"):
		return false
	case writing.MatchString(verbs):
		return true
	case strings.HasPrefix(verbs, "get"):
		return drastic.MatchString(r.about)
	}
	// In a name, "post" is mostly a noun.
	return writing.MatchString(strings.ReplaceAll(" "+r.about+" ", " post ", " "))
}

func (r *route) isPrivileged() bool { return privileged.MatchString(r.about) }

// isSensitive also goes by the file, since the path at which it is mounted is mostly out of view.
func (r *route) isSensitive() bool {
	folder, file := path.Split(r.At.Path)
	return r.isPrivileged() || sensitive.MatchString(r.about) || privileged.MatchString(phrase(path.Base(folder)+"/"+file))
}

// takesID reports a path that picks out one object.
func (r *route) takesID() bool { return parameter.MatchString(r.router.prefix + r.Pattern) }

// isPublicByNature includes a route of which too little is known to say.
func (r *route) isPublicByNature() bool {
	switch {
	case r.about == "", strings.Contains(r.path, "public"), entrance.MatchString(r.about), installer.MatchString(phrase(path.Base(r.Handler.Path))):
		return true
	case r.isPrivileged():
		return false
	case r.onlyShowsPage:
		return true
	case r.writes():
		return r.isSignUp()
	}
	return r.isFrontPage() || openReading.MatchString(r.about)
}

func (r *route) isSignUp() bool {
	return !r.takesID() && accounts.MatchString(cmp.Or(r.path, r.about)) && !changing.MatchString(phrase(r.verbs)+" "+r.about)
}

func (r *route) isFrontPage() bool {
	isRoot := r.Pattern != "" && r.router.prefix == "" && r.path == "" && !r.takesID()
	return isRoot && !r.isSensitive() || frontPages.Has(r.path)
}

var (
	frontPages = words.Set{"index", "home", "main"}
	// commonPrefixes start many paths, and so name no area.
	commonPrefixes = words.Set{"api", "rest", "v"}
)

// area is the path up to the first word that says what it is about, or "" if none does.
func (r *route) area() string {
	parts := strings.Fields(r.path)
	if i := slices.IndexFunc(parts, func(word string) bool { return !commonPrefixes.Has(word) }); i >= 0 {
		return strings.TrimSuffix(strings.Join(parts[:i+1], " "), "s")
	}
	return ""
}
