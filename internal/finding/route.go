package finding

// A Route is a function that answers requests, as the scanner saw it registered.
type Route struct {
	// Name is the handler's own name; empty if it has none.
	Name string
	// Registrar is the library call or decorator that registered it, such as flask.Flask.post.
	Registrar string
	// Pattern is the URL pattern, if it is a constant.
	Pattern string
	// At is the registration, and Handler the whole function.
	At, Handler Location
	// Wrappers names the other decorators, annotations and middleware on the route.
	Wrappers []string
	// Callees are the project's functions that the handler was seen to call, in call order.
	Callees []Location
}
