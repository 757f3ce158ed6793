package runner

import (
	"cmp"
	"context"
	"os/exec"
	"strings"
	"time"

	"assay/internal/lazyregexp"
)

var versionNumber = lazyregexp.New(`\d+(?:\.\d+)+\S*`)

// askVersion returns "" if the scanner does not say.
func (s *Scanner) askVersion(ctx context.Context) string {
	if len(s.versionCommand) == 0 {
		return ""
	}
	program := s.program
	if s.versionCommand[0] != s.command[0] {
		var err error
		if program, err = s.lookPath(s.versionCommand[0]); err != nil {
			return ""
		}
	}
	ctx, cancel := context.WithTimeout(ctx, min(s.Timeout, time.Minute))
	defer cancel()
	command := exec.CommandContext(ctx, program, s.versionCommand[1:]...)
	command.Dir, command.Env, command.WaitDelay = s.folder, environment(), time.Second
	output, err := command.CombinedOutput()
	if err != nil {
		return ""
	}
	line, _, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
	return cmp.Or(versionNumber.FindString(line), strings.TrimPrefix(line, s.Name+" "))
}
