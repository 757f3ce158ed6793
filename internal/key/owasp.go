package key

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// owaspFormat is the OWASP Benchmark's: one row for each test case, which is one file.
var owaspFormat = &Format{
	Name:        "owasp",
	Policy:      "owasp",
	pattern:     "expectedresults*.csv",
	parse:       parseOWASP,
	fileName:    stem,
	detached:    true,
	independent: true,
}

// owaspColumns are the columns that matter, in the order that holds where there is no header.
var owaspColumns = []string{"test name", "category", "real vulnerability", "cwe"}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func parseOWASP(text string, target *Target) ([]Label, error) {
	table := findOWASPTable(text)
	rows := csv.NewReader(strings.NewReader(table.body))
	rows.Comma, rows.Comment, rows.FieldsPerRecord, rows.LazyQuotes = table.separator, '#', -1, true
	var labels []Label
	lineOf := map[string]int{}
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return labels, nil
		} else if err != nil {
			return nil, err
		}
		if strings.TrimSpace(strings.Join(row, "")) == "" || headerColumns(row) != nil {
			continue
		}
		line, _ := rows.FieldPos(0)
		label, err := table.label(row, target)
		if err != nil {
			if err = target.noteMalformedCWE(fmt.Errorf("line %d: %w", line, err)); err != nil {
				return nil, err
			}
		}
		if first, repeated := lineOf[label.ID]; repeated {
			return nil, fmt.Errorf("line %d: %s is already listed on line %d", line, label.ID, first)
		}
		lineOf[label.ID] = line
		labels = append(labels, label)
	}
}

type owaspTable struct {
	// body has empty lines in place of the header and any title, so that line numbers hold.
	body      string
	separator rune
	columns   []int
}

const separators = ",;\t|"

// findOWASPTable takes the order of columns from the header, and the separator
// from the rows, since tools that take the header for a comment leave it as it was.
func findOWASPTable(text string) owaspTable {
	table := owaspTable{body: text, columns: []int{0, 1, 2, 3}}
	lines, offset := 0, 0
	for line := range strings.Lines(text) {
		lines, offset = lines+1, offset+len(line)
		if columns := headerColumns(strings.Split(line, string(separatorOf(line)))); columns != nil {
			table.body, table.columns = strings.Repeat("\n", lines)+text[offset:], columns
			break
		}
	}
	table.separator = separatorOf(table.body)
	return table
}

func separatorOf(text string) rune {
	return slices.MaxFunc([]rune(separators), func(a, b rune) int {
		return cmp.Compare(strings.Count(text, string(a)), strings.Count(text, string(b)))
	})
}

// headerColumns returns where each of owaspColumns is, or nil if the row is no header.
func headerColumns(row []string) []int {
	var columns []int
	for _, name := range owaspColumns {
		column := slices.IndexFunc(row, func(cell string) bool {
			words := strings.Fields(strings.ReplaceAll(strings.Trim(cell, "#\" \t\n"), "_", " "))
			return strings.EqualFold(strings.Join(words, " "), name)
		})
		if column < 0 {
			return nil
		}
		columns = append(columns, column)
	}
	return columns
}

func (t owaspTable) label(row []string, target *Target) (Label, error) {
	if len(row) <= slices.Max(t.columns) {
		return Label{}, fmt.Errorf("too few columns: a row needs %s", strings.Join(owaspColumns, ", "))
	}
	cell := func(i int) scalar { return scalar(strings.Trim(strings.TrimSpace(row[t.columns[i]]), `"`)) }
	name, nameErr := cell(0).path(owaspColumns[0])
	flawed, truthErr := cell(2).truth(owaspColumns[2])
	cwes, cweErr := cell(3).cwes(owaspColumns[3])
	if err := cmp.Or(nameErr, truthErr); err != nil {
		return Label{}, err
	}
	if cell(1) == "" {
		return Label{}, errors.New(`"category" is missing`)
	}
	file, err := target.fileCalled(name)
	return Label{ID: name, Path: file, CWEs: cwes, Flawed: flawed, Category: strings.ToLower(string(cell(1)))}, cmp.Or(err, cweErr)
}
