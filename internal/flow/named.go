package flow

import "assay/internal/model"

// A nameMeaning is what models say of data that is read under some name.
type nameMeaning struct {
	// kinds are further sources that request data then has, such as a password's.
	kinds model.Kinds
	// stored is the safety of a database column of that name.
	stored model.Safety
}

func (p *program) meaningOf(name string) (meaning nameMeaning) {
	if name == "" || len(p.named) == 0 {
		return meaning
	}
	if cached, ok := p.nameMeanings.Load(name); ok {
		meaning, _ = cached.(nameMeaning)
		return meaning
	}
	for _, m := range p.named {
		if !m.Pattern.MatchString(name) {
			continue
		}
		if meaning.kinds |= m.Source; m.Source == 0 {
			meaning.stored = meaning.stored.With(m.Gains)
		}
	}
	p.nameMeanings.Store(name, meaning)
	return meaning
}
