package memory

import "assay/internal/ir"

// wideCharacter is the size of wchar_t.
const wideCharacter = 4

var pointerNote = Note{Size: 8, Type: Scalar{Pointer, 8}}

// operations are what an entry of library.yaml can do. Each returns the call's result.
var operations = map[string]func(*libraryCall) linear{
	"":            (*libraryCall).unknownResult,
	"exit":        (*libraryCall).exit,
	"allocate":    (*libraryCall).allocate,
	"reallocate":  (*libraryCall).reallocate,
	"duplicate":   (*libraryCall).duplicate,
	"free":        (*libraryCall).freeBlock,
	"copy":        (*libraryCall).copyBytes,
	"fill":        (*libraryCall).fill,
	"send":        (*libraryCall).send,
	"compare":     (*libraryCall).compareBytes,
	"receive":     (*libraryCall).receive,
	"read-line":   (*libraryCall).readLine,
	"length":      (*libraryCall).textLength,
	"span":        (*libraryCall).span,
	"search":      (*libraryCall).search,
	"copy-text":   (*libraryCall).copyText,
	"pad-text":    (*libraryCall).padText,
	"append-text": (*libraryCall).appendText,
	"fit-text":    (*libraryCall).fitText,
	"format":      (*libraryCall).format,
	"scan":        (*libraryCall).scan,
	"parse":       (*libraryCall).parse,
	"reorder":     (*libraryCall).reorder,
	"classify":    (*libraryCall).classify,
	"bounded":     (*libraryCall).bounded,
	"match":       (*libraryCall).match,
	"token":       (*libraryCall).token,
	"pointer":     (*libraryCall).pointer,
	"separate":    (*libraryCall).separate,
	"format-list": (*libraryCall).formatList,
	"option":      (*libraryCall).option,
	"entry":       (*libraryCall).entry,
	"map":         (*libraryCall).mapFile,
	"format-new":  (*libraryCall).formatNew,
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
		if c.dead = c.dead || !c.admit(-int32(c.at)); !c.dead {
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

// failing makes a pointer one that may be null instead.
func (c *libraryCall) failing(pointer linear) linear {
	if c.Fails {
		base := &c.symbols[c.baseOf(&pointer)]
		base.low, base.mayFail, base.source = 0, true, c.here()
	}
	return pointer
}

func (c *libraryCall) newBlock(size linear) (linear, objectID) {
	o := object{kind: heapObject, sized: size.constant < infinity/4, capacity: size, blank: true, created: c.now()}
	o.unsureSize = c.countDoubt() != noDoubt || c.guessedInCallee()
	o.rootOwns = c.frame.depth == 0
	if c.Stack {
		o.kind = stackObject
	}
	pointer := c.failing(c.newObject(o))
	id := c.objectOf(&pointer)
	c.blocks = append(c.blocks, id)
	return pointer, id
}

func (c *libraryCall) allocate() linear {
	c.checkSize(c.arg(c.Count), c.name)
	size := c.count()
	if low, _ := c.bounds(&size); low < 0 {
		c.require(number(0), size)
	}
	pointer, id := c.newBlock(size)
	if c.Zeroes {
		c.zero(id)
	}
	return pointer
}

func (c *libraryCall) reallocate() linear {
	old := c.arg(c.From)
	pointer := c.allocate()
	previous := c.objects[c.objectOf(&old.linear)]
	block := &c.objects[c.objectOf(&pointer)]
	block.blank, block.content = false, previous.content
	c.escapeContents(c.objectOf(&old.linear))
	c.free(old, block.base)
	return pointer
}

func (c *libraryCall) duplicate() linear {
	source, length := c.readTextAt(c.arg(c.From), c.width(), !c.Count.isSet())
	if c.Count.isSet() {
		length = c.smaller(length, c.count())
	}
	pointer, id := c.newBlock(length.plus(c.width()))
	c.putText(address{object: id}, length, source.object)
	return pointer
}

func (c *libraryCall) freeBlock() linear {
	c.free(c.arg(c.From), 0)
	return linear{}
}

// putText records that a string from another object has been written.
func (c *libraryCall) putText(at address, length linear, source objectID) {
	c.overwrite(at, length.plus(c.width()), blankCell)
	c.objects[at.object].content = c.objects[source].content
	c.setText(at, length, c.width(), textEnds)
}

// after is the result of a call that returns the end of what it wrote.
func (c *libraryCall) after(count linear) linear { return c.add(c.number(c.arg(c.To)), 1, count) }

func (c *libraryCall) copyBytes() linear {
	count := c.count()
	target, writable := c.touch(c.To, count, true)
	readCount := count
	if c.objects[target.object].reported {
		readCount = linear{} // one finding is enough for one wrong count
	}
	source, readable := c.touch(c.From, readCount, false)
	if !writable {
		c.escapeContents(source.object)
		return c.after(count)
	}
	t := c.objects[source.object].text
	width := max(int64(t.width), 1)
	wasZero := c.isZeroAfter(target, count, width)
	c.copyCells(target, source, count)
	length := c.add(t.end, -1, source.offset)
	switch isText := readable && t.state == textEnds && t.width != 0 && c.atMost(source.offset, t.end); {
	case isText && c.atMost(length.plus(width), count):
		c.setText(target, length, width, textEnds)
	case isText && c.atMost(count, length):
		c.setRun(target, count, width, wasZero)
	default:
		c.forgetText(target.object)
		c.editObject(target.object).blank = false
	}
	return c.after(count)
}

func (c *libraryCall) fill() linear {
	count, filler := c.count(), linear{}
	if c.From.isSet() {
		filler = c.number(c.arg(c.From))
	}
	at, ok := c.touch(c.To, count, true)
	if !ok {
		return linear{}
	}
	o := c.objects[at.object]
	switch {
	case filler.is(0) && at.offset.is(0) && o.sized && c.atMost(o.capacity, count):
		c.zero(at.object)
	case filler.is(0):
		c.overwrite(at, count, zeroCell)
		c.objects[at.object].blank = false
		c.terminate(at, c.width())
	case filler.isConstant():
		wasZero := c.isZeroAfter(at, count, c.width())
		c.overwrite(at, count, blankCell)
		c.setRun(at, count, c.width(), wasZero)
	default:
		c.overwrite(at, count, blankCell)
		c.forgetText(at.object)
	}
	return linear{}
}

// upTo returns a result from the effect's lowest to the count that was asked for.
func (c *libraryCall) upTo(from provenance) linear {
	asked, low := c.number(c.arg(c.Count)), int64(0)
	if len(c.Range) > 0 {
		low = c.Range[0]
	}
	_, high := c.bounds(&asked)
	done := c.between(low, min(high, maxTextLength), from)
	c.require(done, asked)
	return done
}

func (c *libraryCall) send() linear {
	c.touch(c.From, c.count(), false)
	return c.upTo(provenance{})
}

func (c *libraryCall) compareBytes() linear {
	count := c.count()
	c.touch(c.To, count, false)
	c.touch(c.From, count, false)
	return c.anything()
}

func (c *libraryCall) receive() linear {
	count := c.count()
	at, ok := c.touch(c.To, count, true)
	done := c.upTo(c.input())
	if !ok {
		return done
	}
	wasZero := c.isZeroAfter(at, count, 1)
	c.overwrite(at, count, blankCell)
	c.objects[at.object].content = c.input()
	c.forgetText(at.object)
	// The bytes may hold a terminator anywhere, or none.
	length := c.between(0, maxTextLength, c.input())
	c.require(length, count)
	c.setRun(at, length, 1, wasZero)
	c.objects[at.object].text.received = done.terms[0].symbol
	return done
}

// readLine reads a line that is cut short at the count, if there is one.
func (c *libraryCall) readLine() linear {
	length := c.scaled(c.between(1, maxTextLength, c.input()), c.width())
	count := length.plus(c.width())
	if c.Count.isSet() {
		count = c.count()
		c.require(length.plus(c.width()), count)
	}
	if at, ok := c.touch(c.To, count, true); ok {
		c.putText(at, length, 0)
		c.objects[at.object].content = c.input()
	}
	return c.fresh(Scalar{Class: Pointer}, c.input())
}

// storeInputText stores a pointer to a new string from input, as getline does.
func (c *libraryCall) storeInputText(at address) {
	old := c.load(at.object, at.offset, pointerNote)
	c.checkAlive(c.objectOf(&old.linear))
	c.escapeContents(at.object)
	c.store(at.object, at.offset, 8, plain(c.fresh(Scalar{Class: Pointer}, c.input())))
}

// parse reads a number from text, which whoever chose the text has chosen.
func (c *libraryCall) parse() linear {
	at, _ := c.readText(c.From)
	from := c.objects[at.object].content
	if from.origin == behindParameter {
		from.origin = max(from.origin, c.symbols[c.objects[at.object].base].origin)
	}
	if from.origin == unknownOrigin && c.objects[at.object].kind != literalObject {
		from = c.input() // a program does not keep its own numbers as text
	}
	from.inData = true
	return c.between(clamp(c.Range[0]), clamp(c.Range[1]), from)
}

// reorder swaps the bytes of a number.
func (c *libraryCall) reorder() linear {
	x := c.number(c.arg(c.From))
	return c.remembered(ir.Complement, x, number(c.Range[1]), func() linear {
		return c.between(c.Range[0], clamp(c.Range[1]), c.provenanceOf(&x))
	})
}

// classify tests whether a character is of a class that lies within a range.
func (c *libraryCall) classify() linear {
	x := c.number(c.arg(c.From))
	low, high := c.bounds(&x)
	if high < c.Range[0] || low > c.Range[1] {
		return number(0)
	}
	c.otherwise(func() linear { return number(0) })
	c.require(number(c.Range[0]), x)
	c.require(x, number(c.Range[1]))
	if index := c.gapOf(&x); index != 0 {
		c.dead = c.dead || !c.mayReachZero(c.gaps[index].plus(-1), proofDepth)
		c.require(number(1), c.gaps[index])
	}
	return c.between(1, maxTextLength, c.provenanceOf(&x))
}

// pointer returns memory that the library owns; the same again for the same key.
func (c *libraryCall) pointer() linear {
	var from provenance
	if c.Input {
		from = c.input()
	}
	create := func() linear { return c.failing(c.fresh(Scalar{Class: Pointer}, from)) }
	if !c.From.isSet() {
		return create()
	}
	return c.remembered(ir.In, c.number(c.arg(c.From)), linear{}, create)
}

// mapFile is mmap, whose memory is input unless there is no file.
func (c *libraryCall) mapFile() linear {
	if file := c.arg(c.From); file.isConstant() {
		return c.fresh(Scalar{Class: Pointer}, provenance{})
	}
	return c.fresh(Scalar{Class: Pointer}, c.input())
}

// option is getopt.
func (c *libraryCall) option() linear {
	c.optionArgument = c.fresh(Scalar{Class: Pointer}, c.input()).terms[0].symbol
	return c.between(-1, maxTextLength, provenance{})
}

// entry returns a struct whose strings are input, while its numbers are the system's.
func (c *libraryCall) entry() linear {
	pointer := c.fresh(Scalar{Class: Pointer}, c.input())
	at, _ := c.locate(pointer)
	c.objects[at.object].content = provenance{}
	return pointer
}
