package scan

import (
	"context"

	"assay/internal/flow"
	"assay/internal/lang"
)

func (s *scanner) followData(ctx context.Context, programs []*program) error {
	inputs := make([]flow.Program, len(programs))
	for i, p := range programs {
		inputs[i] = flow.Program{
			Language: p.frontend.Name(),
			Traits:   p.frontend.Traits(),
			Files:    p.files,
			Models:   p.models,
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
