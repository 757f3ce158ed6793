package cli

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"assay/internal/llm/llmtest"
)

func init() {
	scriptCommands["model"], scriptCommands["asked"] = scriptModel, scriptAsked
	scriptSetups["llm"] = func(env *testscript.Env) error {
		stage := &modelStage{}
		stage.server = llmtest.Start(stage.answer)
		env.Defer(stage.server.Close)
		env.Values["model"] = stage
		env.Setenv("LLM_BASE_URL", stage.server.URL+"/v1")
		env.Setenv("LLM_MODEL", "stand-in")
		env.Setenv("HOME", env.WorkDir+"/.home")
		return nil
	}
}

// A modelStage is a script's server, and the part that it plays now.
type modelStage struct {
	server *llmtest.Server
	mu     sync.Mutex
	turns  []llmtest.Handler
	// seen is how many requests the script has accounted for.
	seen int
}

func (s *modelStage) answer(w http.ResponseWriter, r llmtest.Request) {
	s.mu.Lock()
	handle := s.turns[0]
	if len(s.turns) > 1 {
		s.turns = s.turns[1:]
	}
	s.mu.Unlock()
	handle(w, r)
}

var promptPlace = regexp.MustCompile(`(?m)^(At|Handler): (.*):(\d+)`)

// judging gives a verdict on the line that a prompt asks about, or claims a flaw on a handler's first line.
func judging(verdict, finish string, linesOff int) llmtest.Handler {
	return func(w http.ResponseWriter, r llmtest.Request) {
		place := promptPlace.FindStringSubmatch(r.Prompt)
		line, _ := strconv.Atoi(place[3])
		cited := fmt.Sprintf(`"file": %q, "line": %d`, place[2], line+linesOff)
		answer := fmt.Sprintf(`{"cited_lines": [{%s}], "reason": "see %s <b>", "verdict": %q}`, cited, place[2], verdict)
		if place[1] == "Handler" {
			answer = fmt.Sprintf(`{"findings": [{%s, "reason": "no owner check", "rule": "foreign-object-access"}]}`, cited)
		}
		llmtest.Finish(answer, finish)(w, r)
	}
}

var modelParts = map[string]llmtest.Handler{
	"confirms": judging("confirmed", "stop", 0),
	"rejects":  judging("false_positive", "stop", 0),
	"doubts":   judging("needs_context", "stop", 0),
	"invents":  judging("false_positive", "stop", 900),
	"cut-off":  judging("false_positive", "length", 0),
	"prose":    llmtest.Say("This is a false_positive."),
	"empty":    llmtest.Send(http.StatusOK, `{"choices": []}`),
	"hangs":    llmtest.Hang,
	"401":      llmtest.Send(http.StatusUnauthorized, `{"error": {"message": "bad key: key-of-the-script"}}`),
	"429":      llmtest.Send(http.StatusTooManyRequests, ""),
	"500":      llmtest.Send(http.StatusInternalServerError, "no use for key-of-the-script"),
	"broke":    llmtest.Send(http.StatusTooManyRequests, `{"error": {"message": "pay", "type": "insufficient_quota"}}`),
}

// scriptModel sets the next answers in turn, the last for good: model 429 confirms.
func scriptModel(ts *testscript.TestScript, _ bool, args []string) {
	stage := ts.Value("model").(*modelStage)
	stage.mu.Lock()
	defer stage.mu.Unlock()
	stage.turns, stage.seen = nil, len(stage.server.Requests())
	for _, name := range args {
		if modelParts[name] == nil {
			ts.Fatalf("the model has no part %q", name)
		}
		stage.turns = append(stage.turns, modelParts[name])
	}
}

// scriptAsked waits for exactly N requests since the last model command, and writes their prompts to the file "prompts".
func scriptAsked(ts *testscript.TestScript, _ bool, args []string) {
	stage := ts.Value("model").(*modelStage)
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	requests := func() []llmtest.Request { return stage.server.Requests()[stage.seen:] }
	for deadline := time.Now().Add(30 * time.Second); len(requests()) < want && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	if got := len(requests()); got != want {
		ts.Fatalf("%d requests, want %d", got, want)
	}
	var prompts strings.Builder
	for _, request := range requests() {
		prompts.WriteString(request.Prompt)
	}
	ts.Check(os.WriteFile(ts.MkAbs("prompts"), []byte(prompts.String()), 0o600))
}
