package scan

import (
	"context"
	"sync"

	"assay/internal/flow"
	"assay/internal/lang"
	"assay/internal/model"
)

func (s *scanner) modelsOf(frontend lang.Frontend) func() (*model.Set, error) {
	library, replaced := s.Libraries[frontend.Name()]
	if !replaced {
		library = frontend.Library()
	}
	return sync.OnceValues(func() (*model.Set, error) { return model.Load(frontend.Name(), library, s.rules) })
}

func (s *scanner) followData(ctx context.Context, programs []*program) error {
	inputs := make([]flow.Program, len(programs))
	for i, p := range programs {
		models, err := p.models()
		if err != nil {
			return err
		}
		inputs[i] = flow.Program{
			Language: p.frontend.Name(),
			Traits:   p.frontend.Traits(),
			Files:    p.files,
			Models:   models,
			Resolve:  func(spec, from string) string { return p.frontend.Resolve(spec, from, s.project) },
		}
		if configured, ok := p.frontend.(lang.Configured); ok {
			inputs[i].Settings = configured.Settings(s.project)
		}
	}
	result, err := flow.Analyze(ctx, inputs, flow.Options{Rules: s.rules, Audit: s.Audit, Workers: s.Workers, IsSupport: s.project.IsSupport})
	s.result.Findings, s.result.Routes = result.Findings, result.Routes
	for _, note := range result.Incomplete {
		s.result.Incomplete = append(s.result.Incomplete, lang.Incomplete{Location: note.Location, Reason: note.Reason, Failed: note.Failed})
	}
	return err
}
