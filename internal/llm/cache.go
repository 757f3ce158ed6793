package llm

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"assay/internal/atomicfile"
	"assay/internal/textfile"
)

// A cache keeps each answer in a file named by the hash of all that decided
// it. By default it is the user's own, where scanned code cannot plant an
// answer. A nil cache keeps nothing.
type cache struct {
	dir string
	// scope is the endpoint, the model and the settings that change an answer.
	scope    string
	complain func(error)
}

func openCache(s Settings, warn func(format string, args ...any)) *cache {
	if s.NoCache {
		return nil
	}
	var once sync.Once
	c := &cache{
		dir:   s.CacheDir,
		scope: fmt.Sprintf("%q %q %g %q", s.BaseURL, s.Model, s.Temperature, s.ReasoningEffort),
		complain: func(err error) {
			once.Do(func() { warn("the model's answers cannot be kept for a later run: %v", err) })
		},
	}
	if s.Seed != nil {
		c.scope += fmt.Sprint(" ", *s.Seed)
	}
	if c.dir == "" {
		home, err := os.UserCacheDir()
		if err != nil {
			c.complain(err)
			return nil
		}
		c.dir = filepath.Join(home, "assay", "llm")
	}
	return c
}

func (c *cache) path(prompt Prompt) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %q %q %s", c.scope, prompt.System, prompt.User, prompt.Schema))
	return filepath.Join(c.dir, fmt.Sprintf("%x", sum))
}

func (c *cache) read(prompt Prompt) (answer string, ok bool) {
	if c == nil {
		return "", false
	}
	answer, err := textfile.Read(c.path(prompt), maxBodySize)
	return answer, err == nil
}

func (c *cache) write(prompt Prompt, answer string) {
	if c == nil {
		return
	}
	// Answers describe flaws, so only the user may read them.
	err := os.MkdirAll(c.dir, 0o700)
	if err == nil {
		err = atomicfile.Write(c.path(prompt), []byte(answer))
	}
	if err != nil {
		c.complain(err)
	}
}
