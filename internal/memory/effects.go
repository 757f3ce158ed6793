package memory

import "assay/internal/ir"

// wideCharacter is the size of wchar_t.
const wideCharacter = 4

var pointerNote = Note{Size: 8, Type: Scalar{Pointer, 8}}

// operations are what an entry of library.yaml can do. Each returns the call's result.
var operations = map[string]func(*libraryCall) linear{
	"":                (*libraryCall).unknownResult,
	"exit":            (*libraryCall).exit,
	"allocate":        (*libraryCall).allocate,
	"reallocate":      (*libraryCall).reallocate,
	"duplicate":       (*libraryCall).duplicate,
	"free":            (*libraryCall).freeBlock,
	"copy":            (*libraryCall).copyBytes,
	"fill":            (*libraryCall).fill,
	"send":            (*libraryCall).send,
	"compare":         (*libraryCall).compareBytes,
	"receive":         (*libraryCall).receive,
	"receive-message": (*libraryCall).receiveMessage,
	"read-line":       (*libraryCall).readLine,
	"length":          (*libraryCall).textLength,
	"span":            (*libraryCall).span,
	"search":          (*libraryCall).search,
	"copy-text":       (*libraryCall).copyText,
	"pad-text":        (*libraryCall).padText,
	"append-text":     (*libraryCall).appendText,
	"fit-text":        (*libraryCall).fitText,
	"format":          (*libraryCall).format,
	"scan":            (*libraryCall).scan,
	"parse":           (*libraryCall).parse,
	"reorder":         (*libraryCall).reorder,
	"classify":        (*libraryCall).classify,
	"bounded":         (*libraryCall).bounded,
	"match":           (*libraryCall).match,
	"token":           (*libraryCall).token,
	"pointer":         (*libraryCall).pointer,
	"separate":        (*libraryCall).separate,
	"format-list":     (*libraryCall).formatList,
	"option":          (*libraryCall).option,
	"entry":           (*libraryCall).entry,
	"map":             (*libraryCall).mapFile,
	"format-new":      (*libraryCall).formatNew,
}

// A libraryCall is one call of a function that library.yaml describes.
type libraryCall struct {
	*machine
	*effect
	name string
	args []value
}

func (m *machine) apply(c *libraryCall) value {
	for _, a := range c.Reads {
		c.readText(a)
	}
	for _, a := range c.Uses {
		c.dereference(c.arg(a), access{})
	}
	result := c.operation(c)
	for _, a := range c.Changes {
		if at, ok := c.dereference(c.arg(a), access{write: true, optional: true}); ok {
			c.putCell(at.object, everything(blankCell))
			c.forgetText(at.object)
		}
	}
	for _, a := range c.Inputs {
		if at, ok := c.dereference(c.arg(a), access{write: true}); ok {
			c.storeInputText(at)
		}
	}
	if c.Returns == "to" {
		return c.arg(c.To)
	}
	return plain(result)
}

// otherwise explores another outcome of the call first. The arguments do not outlast it.
func (c *libraryCall) otherwise(result func() linear) {
	c.fork(func() {
		c.dead = c.dead || !c.admitCall()
		if !c.dead {
			c.finishCall(plain(result()))
		}
	})
	c.args = nil
}

func (c *libraryCall) arg(a argument) value {
	if !a.isSet() || int(a) > len(c.args) {
		return plain(c.anything())
	}
	return c.args[a-1]
}

func (c *libraryCall) width() int64 {
	if c.Wide {
		return wideCharacter
	}
	return 1
}

func (c *libraryCall) input() provenance { return provenance{origin: fromInput, source: c.here()} }

// count returns the number of bytes that the call is asked to handle.
func (c *libraryCall) count() linear {
	if c.Size != 0 {
		return number(c.Size)
	}
	count := c.number(c.arg(c.Count))
	if c.Times.isSet() {
		count = c.calculate(ir.Mul, count, c.number(c.arg(c.Times)), Scalar{Unsigned, 8})
	}
	return c.scaled(count, c.width())
}

func (c *libraryCall) countDoubt() doubt {
	most := noDoubt
	for _, a := range [...]argument{c.Count, c.Times} {
		if a.isSet() {
			most = max(most, c.arg(a).doubt)
		}
	}
	return most
}

// touch checks an access of so many bytes through an argument. With no bytes, the pointer is not used.
func (c *libraryCall) touch(a argument, count linear, write bool) (address, bool) {
	use := access{write: write, by: c.name, element: c.width(), optional: c.mayBeZero(count) && c.provenanceOf(&count).origin != fromInput}
	pointer := c.arg(a)
	use.doubt = max(pointer.doubt, c.countDoubt())
	if base := c.baseOf(&pointer.linear); !count.is(0) && c.symbols[base].mayFail && c.symbols[base].high > 0 {
		use.optional = false
	}
	at, ok := c.dereference(pointer, use)
	if ok {
		c.checkBounds(at, count, use)
	}
	return at, ok
}

// readText checks that an argument is a string, and returns where it is and its length in bytes.
func (c *libraryCall) readText(a argument) (address, linear) {
	return c.readTextAt(c.arg(a), c.width(), true)
}

func (c *libraryCall) readTextAt(pointer value, width int64, whole bool) (address, linear) {
	use := access{by: c.name, element: width, doubt: pointer.doubt}
	at, ok := c.dereference(pointer, use)
	if !ok {
		return address{}, c.scaled(c.between(0, maxTextLength, provenance{}), width)
	}
	if !at.offset.is(0) {
		c.checkBounds(at, number(width), use)
	}
	if whole {
		c.checkTerminated(at, c.name)
	}
	return at, c.length(at, width)
}

func (c *libraryCall) unknownResult() linear {
	var from provenance
	if c.Input {
		from = c.input()
	}
	if len(c.Range) == 2 {
		return c.between(clamp(c.Range[0]), clamp(c.Range[1]), from)
	}
	return c.fresh(Scalar{}, from)
}

func (c *libraryCall) exit() linear {
	c.dead = c.dead || !c.Unless.isSet() || c.mayHold(asTest(c.arg(c.Unless)))
	return linear{}
}
