package memory

import (
	"strconv"
	"strings"
)

// A directive is one conversion in a format, such as %-8.3ld.
type directive struct {
	verb byte
	// width and precision are absent, fromArgument, or a number.
	width, precision int64
	// modifier is "l", "hh" or the like.
	modifier string
}

const (
	absent       = -1
	fromArgument = -2
)

// nextDirective splits a format at its first conversion. The verb is 0 if there is none.
func nextDirective(format string) (before string, d directive, rest string) {
	before, rest, found := strings.Cut(format, "%")
	if !found {
		return before, d, ""
	}
	amount := func() int64 {
		if after, ok := strings.CutPrefix(rest, "*"); ok {
			rest = strings.TrimLeft(after, "0123456789")
			return fromArgument
		}
		after := strings.TrimLeft(rest, "0123456789")
		n, err := strconv.ParseInt(rest[:len(rest)-len(after)], 10, 32)
		rest = after
		if err != nil {
			return absent
		}
		return n
	}
	rest = strings.TrimLeft(rest, "-+ #0'")
	d.width, d.precision = amount(), absent
	if after, ok := strings.CutPrefix(rest, "."); ok {
		rest = after
		d.precision = amount()
	}
	after := strings.TrimLeft(rest, "hlLqjztm")
	d.modifier = rest[:len(rest)-len(after)]
	if after == "" {
		return before, directive{}, ""
	}
	d.verb, rest = after[0], after[1:]
	if d.verb == '[' { // a set, in which ] may come first
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "^"), "]")
		_, rest, _ = strings.Cut(rest, "]")
	}
	return before, d, rest
}

func (d directive) characterWidth() int64 {
	if d.modifier == "l" || d.verb == 'S' {
		return wideCharacter
	}
	return 1
}

// formatText returns the format, if it is a literal, and a function that yields the arguments after it.
func (c *libraryCall) formatText() (string, func() value, bool) {
	at, _ := c.readText(c.Format)
	position := c.Format
	next := func() value {
		position++
		return c.arg(position)
	}
	o := &c.objects[at.object]
	return o.word, next, o.kind == literalObject && at.offset.is(0) && !strings.Contains(o.word, "$")
}

// A rendering is the output of a format so far.
type rendering struct {
	// length is in characters: as many as outside data can make it, and otherwise as few as it can be.
	length  linear
	inexact bool
	// source is the last string that outside data chose.
	source objectID
}

// output works out what a call's format and arguments come to.
func (c *libraryCall) output() rendering {
	format, next, known := c.formatText()
	out := rendering{inexact: !known}
	if !known { // the output is about as long as the format, at least
		_, length := c.readText(c.Format)
		if c.provenanceOf(&length).origin != unknownOrigin {
			out.length = c.characters(length)
		}
	}
	for known && format != "" {
		before, d, rest := nextDirective(format)
		format, out.length = rest, out.length.plus(int64(len(before)))
		c.render(&out, d, next)
	}
	return out
}

// formatNew is asprintf, which stores a new block unless it fails.
func (c *libraryCall) formatNew() linear {
	out := c.output()
	slot, ok := c.dereference(c.arg(c.To), access{write: true})
	if !ok {
		return c.anything()
	}
	c.otherwise(func() linear {
		c.store(slot.object, slot.offset, 8, plain(c.fresh(Scalar{Class: Pointer}, provenance{})))
		return number(-1)
	})
	length := c.lengthOf(out)
	pointer, id := c.newBlock(length.plus(1))
	c.putText(address{object: id}, length, out.source)
	c.store(slot.object, slot.offset, 8, plain(pointer))
	return length
}

// formatList is vsnprintf. Its result is the length that the caller's arguments would need, whatever fits.
func (c *libraryCall) formatList() linear {
	if result := c.bounded(); c.frame.depth > 0 {
		return result
	}
	return c.between(0, maxTextLength, provenance{origin: fromParameter, source: c.here()})
}

// lengthOf gives the bytes of some output; any number if neither the program nor outside data settles it.
func (c *libraryCall) lengthOf(out rendering) linear {
	if out.inexact && c.provenanceOf(&out.length).origin == unknownOrigin {
		return c.scaled(c.between(0, maxTextLength, provenance{}), c.width())
	}
	return c.scaled(out.length, c.width())
}

// format is printf and its kin.
func (c *libraryCall) format() linear {
	out := c.output()
	if !c.To.isSet() {
		return c.anything()
	}
	needed, length := c.scaled(out.length, c.width()), c.lengthOf(out)
	if c.Count.isSet() {
		c.writeFitted(length, out.source)
	} else if at, ok := c.touch(c.To, needed.plus(c.width()), true); ok {
		c.putText(at, length, out.source)
	}
	return c.characters(length)
}

func (c *libraryCall) render(out *rendering, d directive, next func() value) {
	if d.width == fromArgument {
		next()
		out.inexact = true
	}
	limit := number(d.precision)
	if d.precision == fromArgument {
		limit = c.number(next())
	}
	piece := number(1)
	switch d.verb {
	case 0:
		return
	case '%':
	case 'c':
		next()
	case 's', 'S':
		piece = c.renderText(out, d, next(), limit)
	case 'd', 'i', 'u', 'x', 'X', 'o':
		piece = c.renderNumber(out, d, c.number(next()))
	default:
		next()
		out.inexact = true
	}
	if low, high := c.bounds(&piece); high <= d.width {
		piece = number(d.width)
	} else if low < d.width {
		out.inexact = true
	}
	out.length = c.add(out.length, 1, piece)
}

func (c *libraryCall) renderText(out *rendering, d directive, pointer value, limit linear) linear {
	if n, known := c.exactly(pointer.linear); known && n == 0 { // most libraries print "(null)"
		out.inexact = true
		return linear{}
	}
	width := d.characterWidth()
	if t := c.objects[c.objectOf(&pointer.linear)].text; c.Wide && t.width != 0 {
		width = int64(t.width) // Windows reads %s as wide here
	}
	at, bytes := c.readTextAt(pointer, width, d.precision == absent)
	if c.objects[at.object].content.origin != unknownOrigin {
		out.source = at.object
	}
	length := c.quotient(bytes, width)
	if d.precision != absent {
		return c.smaller(length, limit)
	}
	return length
}

func (c *libraryCall) renderNumber(out *rendering, d directive, n linear) linear {
	base := 10
	switch d.verb {
	case 'x', 'X':
		base = 16
	case 'o':
		base = 8
	}
	low, high := c.bounds(&n)
	if d.modifier == "" || d.modifier[0] == 'h' {
		low, high = max(low, -1<<31), min(high, 1<<32-1)
	}
	out.inexact = out.inexact || low != high
	if low != high && c.freeProvenance(&n).origin != fromInput {
		return number(max(1, d.precision))
	}
	digits := max(len(strconv.FormatInt(low, base)), len(strconv.FormatInt(high, base)))
	return number(max(int64(digits), d.precision))
}

// scan is scanf and its kin.
func (c *libraryCall) scan() linear {
	from, available := c.input(), number(maxTextLength)
	if c.From.isSet() {
		var source address
		source, available = c.readText(c.From)
		available = c.characters(available)
		from = c.provenanceOf(&available)
		if from.origin == unknownOrigin {
			from = c.objects[source.object].content
		}
	}
	format, next, known := c.formatText()
	for i := int(c.Format); !known && i < len(c.args); i++ {
		c.release(&c.args[i].linear, 0)
	}
	for known && format != "" {
		var d directive
		_, d, format = nextDirective(format)
		if d.verb != 0 && d.verb != '%' && d.width != fromArgument {
			c.scanInto(next(), d, from, available)
		}
	}
	return c.between(-1, int64(len(c.args)), from)
}

func (c *libraryCall) scanInto(pointer value, d directive, from provenance, available linear) {
	width := d.characterWidth()
	use := access{write: true, by: c.name, element: width}
	at, ok := c.dereference(pointer, use)
	switch {
	case !ok:
	case (d.verb == 's' || d.verb == '[') && !strings.Contains(d.modifier, "m"):
		length := c.between(1, maxTextLength, from)
		c.require(length, available)
		if d.width > 0 {
			c.require(length, number(d.width))
		}
		length = c.scaled(length, width)
		c.checkBounds(at, length.plus(width), use)
		c.overwrite(at, length.plus(width), blankCell)
		c.objects[at.object].content = from
		c.setText(at, length, width, textEnds)
	case strings.IndexByte("diuxXo", d.verb) >= 0:
		t := Scalar{Unsigned, scannedSizes[d.modifier]}
		if d.verb == 'd' || d.verb == 'i' {
			t.Class = Signed
		}
		if t.Bytes == 0 {
			t.Bytes = 8
		}
		n := c.fresh(t, from)
		if d.width > 0 { // a few digits, whose range is not worked out
			n = c.fresh(t, provenance{})
		}
		c.store(at.object, at.offset, int64(t.Bytes), plain(n))
	default:
		c.putCell(at.object, everything(blankCell))
		c.forgetText(at.object)
	}
}

var scannedSizes = map[string]uint8{"": 4, "h": 2, "hh": 1}
