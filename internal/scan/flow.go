package scan

import (
	"context"
	"errors"
)

func (s *scanner) followData(context.Context, []*program) error {
	return errors.New("the analysis is not linked into this build")
}
