package scan

import (
	"context"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/languages"
)

// analyze runs data flow, then the front ends' own checks, then those on the whole project.
func (s *scanner) analyze(ctx context.Context, programs []*program) error {
	if err := s.followData(ctx, programs); err != nil {
		return err
	}
	for _, p := range programs {
		if checker, ok := p.frontend.(lang.Checker); ok {
			if err := s.check(ctx, checker, p.files); err != nil {
				return err
			}
		}
	}
	files := allFiles(programs)
	for _, checker := range languages.Checks() {
		if err := s.check(ctx, checker, files); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *scanner) check(ctx context.Context, checker lang.Checker, files []*ir.File) error {
	defer func() {
		if value := recover(); value != nil {
			s.result.Incomplete = append(s.result.Incomplete, lang.Incomplete{Reason: describeBug(value), Failed: true})
		}
	}()
	result, err := checker.Check(ctx, files, lang.CheckOptions{
		Project: s.project, Rules: s.rules, Routes: s.result.Routes,
		Audit: s.Audit, Workers: s.Workers, IsSupport: s.project.IsSupport,
	})
	s.result.Findings = append(s.result.Findings, result.Findings...)
	s.result.Incomplete = append(s.result.Incomplete, result.Incomplete...)
	return err
}
