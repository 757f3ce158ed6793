package routeauth

import (
	"path"
	"slices"
	"sync"
)

// minGuarded is how many guarded siblings make a convention.
const minGuarded = 2

// A circle is a group of routes that are expected to be alike. Those that are excused count for neither side.
type circle struct {
	guarded       []*route
	reads, writes tally
	// logins counts the guards that ask for more than a role.
	logins int
}

type tally struct{ guarded, open int }

func (c *circle) add(r *route) {
	count := &c.reads
	if r.writes() {
		count = &c.writes
	}
	if !r.access().isGuarded() {
		count.open++
		return
	}
	count.guarded++
	c.guarded = append(c.guarded, r)
	if r.access().level == needsLogin {
		c.logins++
	}
}

func (c *circle) open() int { return c.reads.open + c.writes.open }

func (c *circle) isMostlyGuarded() bool {
	return len(c.guarded) >= minGuarded && len(c.guarded) > c.open()
}

func (t tally) isNearlyAllGuarded() bool { return t.guarded >= 3*t.open }

// A circleKey names a circle: a file and an area of its paths, a file and a router, or a folder.
type circleKey struct {
	place, area string
	router      identity
}

// siblings holds the routes of one language in their circles.
type siblings struct {
	open                    []*route
	areas, routers, folders map[circleKey]*circle
	guardsWholeRouters      func() bool
}

func (p *project) newSiblings(routes []*route) *siblings {
	s := &siblings{
		areas: map[circleKey]*circle{}, routers: map[circleKey]*circle{}, folders: map[circleKey]*circle{},
		guardsWholeRouters: sync.OnceValue(func() bool {
			return slices.ContainsFunc(routes, func(r *route) bool { return r.router.isGuarded() }) || p.guardsWholeRouters()
		}),
	}
	for _, r := range routes {
		if r.access().level == open && !r.isPublicByNature() {
			s.open = append(s.open, r)
		} else if !r.access().isGuarded() {
			continue
		}
		s.areaOf(r).add(r)
		// What stands outside a guarded group is mostly meant to, so only its path can speak against it.
		if !r.router.isGuarded() {
			s.routerOf(r).add(r)
			s.folder(path.Dir(r.At.Path)).add(r)
		}
	}
	return s
}

func circleAt(circles map[circleKey]*circle, key circleKey) *circle {
	return remember(circles, key, func(circleKey) *circle { return &circle{} })
}

func (s *siblings) areaOf(r *route) *circle {
	if r.area() == "" {
		return &circle{}
	}
	return circleAt(s.areas, circleKey{place: r.At.Path, area: r.area()})
}

func (s *siblings) routerOf(r *route) *circle {
	return circleAt(s.routers, circleKey{place: r.At.Path, router: r.router.id})
}

func (s *siblings) folder(dir string) *circle { return circleAt(s.folders, circleKey{place: dir}) }

// against returns the guarded routes beside which an open one stands out, or
// nil. The wider the circle, the more must be at stake.
func (s *siblings) against(r *route) []*route {
	area, router := s.areaOf(r), s.routerOf(r)
	if isOnlyOpenRead := area.reads.open == 1 && area.reads.guarded > 0; s.standsOut(r, area, isOnlyOpenRead) {
		return area.guarded
	}
	isOpenArea := area.open() > max(1, len(area.guarded)) && !r.isSensitive()
	isOpenReading := !r.writes() && area.writes.guarded > 0 && area.reads.guarded == 0 && !r.isPrivileged()
	if isOpenArea || isOpenReading {
		return nil
	}
	isOddRead := router.reads.isNearlyAllGuarded() && (r.takesID() || router.open() == 1)
	if s.standsOut(r, router, r.isSensitive() || isOddRead) {
		return router.guarded
	}
	return s.inFoldersAbove(r)
}

// standsOut judges a route in one circle. Reading is often public, so a read stands out only if readCounts.
func (s *siblings) standsOut(r *route, c *circle, readCounts bool) bool {
	switch {
	case !c.isMostlyGuarded():
		return false
	case s.isLoginElsewhere(r, c): // then reading needs no more
		return r.writes() && c.writes.guarded >= 2*c.writes.open || r.isPrivileged() && c.reads.isNearlyAllGuarded()
	}
	return r.writes() || r.isPrivileged() || readCounts
}

// isLoginElsewhere reports a circle whose guards only add a role to a login that all its routes may need.
// In Java and PHP that login is mostly set in configuration, which is out of view.
func (s *siblings) isLoginElsewhere(r *route, c *circle) bool {
	if 3*c.logins > len(c.guarded) {
		return false
	}
	language := languageOf(r.At.Path)
	return language == ".java" || language == ".php" || s.guardsWholeRouters()
}

// inFoldersAbove looks for an application around the route that guards its routes one by one.
func (s *siblings) inFoldersAbove(r *route) []*route {
	for dir := path.Dir(r.At.Path); ; dir = path.Dir(dir) {
		folder := s.folder(dir)
		isAtStake := r.isPrivileged() || r.isSensitive() && (r.writes() || folder.isMostlyGuarded()) ||
			r.writes() && folder.writes.isNearlyAllGuarded() && folder.writes.guarded > 0
		if len(folder.guarded) >= minGuarded && isAtStake && !s.isLoginElsewhere(r, folder) && !s.guardsWholeRouters() {
			return folder.guarded
		}
		if dir == path.Dir(dir) {
			return nil
		}
	}
}
