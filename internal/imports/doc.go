// Package imports has no code. Its test enforces which packages may depend on which.
package imports
