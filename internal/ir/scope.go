package ir

// A Scope maps source names to variables, for front ends to nest as their language does.
type Scope struct {
	Outer *Scope
	vars  map[string]Var
}

// Nested returns a new scope inside s, which may be nil.
func (s *Scope) Nested() *Scope { return &Scope{Outer: s} }

// Bind gives a name a variable in this scope.
func (s *Scope) Bind(name string, v Var) Var {
	if s.vars == nil {
		s.vars = map[string]Var{}
	}
	s.vars[name] = v
	return v
}

// Own returns the variable that this very scope gives the name, or 0.
func (s *Scope) Own(name string) Var { return s.vars[name] }

// Lookup returns the innermost variable of that name, or 0.
func (s *Scope) Lookup(name string) Var {
	for ; s != nil; s = s.Outer {
		if v := s.vars[name]; v != 0 {
			return v
		}
	}
	return 0
}
