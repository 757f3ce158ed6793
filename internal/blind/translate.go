package blind

import (
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

var pathPart = lazyregexp.New(`[^/.]+`)

// Path returns the neutral form of a path with forward slashes.
func (p *Plan) Path(path string) string {
	if vendor := vendorFolder.FindStringIndex(path); vendor != nil {
		return p.Path(path[:vendor[0]]) + path[vendor[0]:]
	}
	return pathPart.ReplaceAllStringFunc(path, func(part string) string {
		if neutral, ok := p.neutral[part]; ok && p.project.places[part] {
			return neutral
		}
		return part
	})
}

// OriginalPath undoes Path.
func (p *Plan) OriginalPath(path string) string {
	return pathPart.ReplaceAllStringFunc(path, func(part string) string {
		if original, ok := p.original[part]; ok {
			return original
		}
		return part
	})
}

// Text replaces the plan's names wherever they stand in free text, such as a finding's message.
func (p *Plan) Text(text string) string { return replaceNames(text, p.neutral) }

// OriginalText undoes Text.
func (p *Plan) OriginalText(text string) string { return replaceNames(text, p.original) }

var hyphenatedName = lazyregexp.New(`[\pL\pN_]+(?:-[\pL\pN_]+)*`)

func replaceNames(text string, names map[string]string) string {
	if len(names) == 0 {
		return text
	}
	return hyphenatedName.ReplaceAllStringFunc(text, func(name string) string {
		if replacement, ok := names[name]; ok {
			return replacement
		}
		parts := strings.Split(name, "-")
		for i, part := range parts {
			if replacement, ok := names[part]; ok {
				parts[i] = replacement
			}
		}
		return strings.Join(parts, "-")
	})
}

// Disguise maps a finding in the original code to the blinded code.
func (p *Plan) Disguise(f *finding.Finding) { translate(f, p.Path, p.Text) }

// Restore maps a finding in blinded code back to the original.
func (p *Plan) Restore(f *finding.Finding) { translate(f, p.OriginalPath, p.OriginalText) }

func translate(f *finding.Finding, path, text func(string) string) {
	f.Location.Path, f.Message = path(f.Location.Path), text(f.Message)
	if f.BuiltAt != nil {
		f.BuiltAt.Path = path(f.BuiltAt.Path)
	}
	for i := range f.Flow {
		step := &f.Flow[i]
		step.Location.Path, step.Note = path(step.Location.Path), text(step.Note)
	}
	if f.Review != nil {
		f.Review.Reason = text(f.Review.Reason)
		for i := range f.Review.Cited {
			f.Review.Cited[i].Path = path(f.Review.Cited[i].Path)
		}
	}
}
