package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bundled "assay/eval"
	"assay/internal/key"
	"assay/internal/runfile"
)

// suiteDir is the corpus of suite mode, where the working folder has one.
const suiteDir = "eval"

// A corpusChoice is the flags that name one key and its source, in place of a corpus.
type corpusChoice struct{ groundTruth, target string }

// open reads the corpus that a command line names, and says where it came from.
func (c corpusChoice) open(args []string) (runfile.Corpus, *key.Corpus, error) {
	origin, err := c.origin(args)
	if err != nil {
		return origin, nil, err
	}
	corpus, err := openCorpus(origin)
	if origin.Suite && errors.Is(err, key.ErrNoKeys) && !hasSuiteLayout() {
		origin.Path = ""
		corpus, err = openCorpus(origin)
	}
	return origin, corpus, err
}

func (c corpusChoice) origin(args []string) (runfile.Corpus, error) {
	switch {
	case c != corpusChoice{} && len(args) > 0:
		return runfile.Corpus{}, errors.New("name either a corpus, or a key with --ground-truth")
	case c.groundTruth != "":
		return runfile.Corpus{Key: c.groundTruth, Path: c.target}, nil
	case c.target != "":
		return runfile.Corpus{}, errors.New("--target needs --ground-truth")
	case len(args) > 0:
		return runfile.Corpus{Path: args[0]}, nil
	case isDir(suiteDir):
		return runfile.Corpus{Path: suiteDir, Suite: true}, nil
	}
	return runfile.Corpus{Suite: true}, nil
}

// hasSuiteLayout tells an empty corpus, which is an error, from a folder that only happens to be called eval.
func hasSuiteLayout() bool {
	return isDir(filepath.Join(suiteDir, "oracles")) || isDir(filepath.Join(suiteDir, "fixtures"))
}

func openCorpus(origin runfile.Corpus) (*key.Corpus, error) {
	switch {
	case origin.Key != "":
		if err := checkTarget(origin.Path); err != nil {
			return nil, fmt.Errorf("--target: %w", err)
		}
		return key.OpenKey(origin.Key, origin.Path)
	case origin.Path != "":
		return key.Open(origin.Path)
	}
	return bundled.Open()
}

func checkTarget(dir string) error {
	if dir == "" || isDir(dir) {
		return nil
	}
	if _, err := os.Stat(dir); err != nil {
		return err
	}
	return fmt.Errorf("%s is not a folder", dir)
}

func keyFiles(corpus *key.Corpus) []string {
	var files []string
	for _, target := range corpus.Targets {
		files = append(files, target.KeyFile)
	}
	return files
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
