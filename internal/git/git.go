// Package git reads committed files from a repository that is not trusted.
//
// A repository's configuration can name programs to run: hooks, filters, diff
// drivers, a file monitor, the transport that fetches a missing object. So
// this package uses only commands that read the object store, never the index
// or the work tree, and forbids every transport.
package git

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A Repository is named by the top folder of its work tree.
type Repository struct{ Top string }

// Find returns the repository that holds the absolute path, without running git.
func Find(path string) (Repository, bool) {
	for {
		if _, err := os.Lstat(filepath.Join(path, ".git")); err == nil {
			return Repository{path}, true
		}
		parent := filepath.Dir(path)
		if parent == path {
			return Repository{}, false
		}
		path = parent
	}
}

// ForkPoint returns the last commit that HEAD shares with ref. It is empty
// for the ref HEAD before a branch's first commit.
func (r Repository) ForkPoint(ctx context.Context, ref string) (string, error) {
	commit, err := r.output(ctx, "rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	if err != nil {
		if _, detached := r.output(ctx, "symbolic-ref", "HEAD"); ref == "HEAD" && detached == nil {
			return "", nil
		}
		return "", fmt.Errorf("cannot find commit %q (a shallow clone may lack it): %w", ref, err)
	}
	fork, err := r.output(ctx, "merge-base", strings.TrimSpace(commit), "HEAD")
	if err != nil {
		return "", fmt.Errorf("HEAD shares no history with %q (a shallow clone may lack it): %w", ref, err)
	}
	return strings.TrimSpace(fork), nil
}

// A File is a regular file in a commit. Path is relative to Top, with forward slashes.
type File struct{ Path, object string }

// Files lists the regular files of a commit.
func (r Repository) Files(ctx context.Context, commit string) ([]File, error) {
	listing, err := r.output(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return nil, err
	}
	var files []File
	for entry := range strings.SplitSeq(listing, "\x00") {
		head, path, _ := strings.Cut(entry, "\t")
		if mode, object, ok := strings.Cut(head, " blob "); ok && strings.HasPrefix(mode, "100") {
			files = append(files, File{path, object})
		}
	}
	return files, nil
}

// Export writes those files of at most limit bytes into dir, and nowhere else.
func (r Repository) Export(ctx context.Context, files []File, dir string, limit int64) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var objects bytes.Buffer
	for _, file := range files {
		objects.WriteString(file.object + "\n")
	}
	cmd := r.command(ctx, "cat-file", "--batch", "--buffer")
	cmd.Stdin = &objects
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	contents := bufio.NewReader(pipe)
	for _, file := range files {
		if err := exportNext(root, file.Path, contents, limit); err != nil {
			cancel()
			_ = cmd.Wait() // It was stopped on purpose.
			return fmt.Errorf("cannot read the committed %s: %w", file.Path, err)
		}
	}
	return cmd.Wait()
}

// exportNext saves one answer of cat-file: a line "OBJECT blob SIZE", the content, and a line feed.
func exportNext(root *os.Root, path string, contents *bufio.Reader, limit int64) error {
	header, _ := contents.ReadString('\n')
	_, digits, _ := strings.Cut(strings.TrimSpace(header), " blob ")
	size, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return errors.New("this clone lacks it (a partial clone must fetch it first)")
	}
	if size > limit {
		_, err := io.CopyN(io.Discard, contents, size+1)
		return err
	}
	data := make([]byte, size+1)
	if _, err := io.ReadFull(contents, data); err != nil {
		return err
	}
	if err := root.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return root.WriteFile(path, data[:size], 0o600)
}

func (r Repository) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"--no-pager", "-c", "core.fsmonitor=false"}, args...)...)
	cmd.Dir = r.Top
	// An empty list of protocols allows none, whatever the configuration says.
	cmd.Env = append(cmd.Environ(), "GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1", "GIT_OPTIONAL_LOCKS=0")
	return cmd
}

func (r Repository) output(ctx context.Context, args ...string) (string, error) {
	out, err := r.command(ctx, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("git %s: %s", args[0], cmp.Or(strings.TrimSpace(string(exit.Stderr)), exit.Error()))
	}
	return string(out), cmp.Or(ctx.Err(), err)
}
