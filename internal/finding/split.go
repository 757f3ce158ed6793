package finding

// LastLine is the line on which the location ends, even if it gives no end.
func (l Location) LastLine() int { return max(l.Line, l.EndLine) }

// Split cuts the text of a line within the location into the parts before,
// inside and after it. With no columns, the whole line is inside.
func (l Location) Split(number int, line string) (before, inside, after string) {
	start, end := 0, len(line)
	if number == l.Line {
		start = offsetOf(line, l.Column)
	}
	if number == l.LastLine() && l.EndColumn > 0 {
		end = max(start, offsetOf(line, l.EndColumn))
	}
	return line[:start], line[start:end], line[end:]
}

func offsetOf(line string, column int) int {
	for offset := range line {
		if column--; column <= 0 {
			return offset
		}
	}
	return len(line)
}

// Locations returns every place that the finding names, its own first.
func (f *Finding) Locations() []*Location {
	locations := []*Location{&f.Location}
	if f.BuiltAt != nil {
		locations = append(locations, f.BuiltAt)
	}
	for i := range f.Flow {
		locations = append(locations, &f.Flow[i].Location)
	}
	return locations
}
