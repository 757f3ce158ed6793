package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"assay/internal/llm/llmtest"
)

const testKey = "key-for-tests"

var yes = llmtest.Say("yes")

func serve(t *testing.T, handle llmtest.Handler) *llmtest.Server {
	server := llmtest.Start(handle)
	t.Cleanup(server.Close)
	return server
}

func connect(t *testing.T, server *llmtest.Server, settings Settings) *Client {
	t.Helper()
	settings.BaseURL, settings.Model = server.URL+"/v1/", cmp.Or(settings.Model, "small")
	settings.NoCache = settings.CacheDir == ""
	client, err := New(settings, t.Errorf)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// ask accepts only "yes".
func ask(ctx context.Context, client *Client, text string) error {
	return client.Ask(ctx, Prompt{System: "s", User: text, Schema: json.RawMessage(`{}`)}, func(answer string) error {
		if answer != "yes" {
			return errors.New("got " + answer)
		}
		return nil
	})
}

func withHeader(name, value string, then llmtest.Handler) llmtest.Handler {
	return func(w http.ResponseWriter, r llmtest.Request) {
		w.Header().Set(name, value)
		then(w, r)
	}
}

func TestFaults(t *testing.T) {
	send := llmtest.Send
	for name, c := range map[string]struct {
		handle   llmtest.Handler
		want     string
		requests int
		stops    bool
	}{
		"429, then an answer": {llmtest.InTurn(send(429, ""), yes), "", 2, false},
		"500, then an answer": {llmtest.InTurn(send(500, ""), yes), "", 2, false},
		"content in parts":    {send(200, `{"choices":[{"message":{"content":[{"type":"text","text":"yes"}]}}]}`), "", 1, false},
		"500 for good":        {send(500, "<p>\nbroken"), "500 Internal Server Error: <p> broken", 2, false},
		"not a completion":    {send(200, "<html>"), "no chat completion", 2, false},
		"an endless reply":    {send(200, `{"id":"`+strings.Repeat("x", maxBodySize)), "too large", 2, false},
		"empty choices":       {send(200, `{"choices":[]}`), "no choices", 1, false},
		"empty content":       {llmtest.Say(" "), "empty", 1, false},
		"cut off":             {llmtest.Finish("yes", "length"), "cut off", 1, false},
		"filtered":            {llmtest.Finish("yes", "content_filter"), "refused", 1, false},
		"refusal":             {send(200, `{"choices":[{"message":{"content":"yes","refusal":"no"}}]}`), "refused", 1, false},
		"too long":            {send(400, `{"error":{"code":400,"message":"m","type":"exceed_context_size_error"}}`), "too long", 1, false},
		"silently truncated":  {send(200, `{"choices":[{"message":{"content":"yes"}}],"usage":{"prompt_tokens":2048}}`), "read only 2048", 1, false},
		"malformed request":   {send(400, `{"message":"no"}`), "400 Bad Request", 1, false},
		"bad key":             {send(401, "bad key key-for***"), "check LLM_API_KEY", 1, true},
		"key repeated":        {send(403, "not for "+testKey), "not for ********", 1, true},
		"no such model":       {send(404, ""), "check the model's name", 1, true},
		"quota by type":       {send(429, `{"error":{"message":"m","type":"insufficient_quota"}}`), "quota is exhausted", 1, true},
		"quota by code":       {send(429, `{"error":{"message":"m","code":"project_spend_limit_exceeded"}}`), "quota is exhausted", 1, true},
		"a pause of a day":    {withHeader("Retry-After", "86400", send(429, "")), "pause of 24h", 1, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := serve(t, c.handle)
			client := connect(t, server, Settings{Key: testKey, Retries: new(1)})
			err := ask(t.Context(), client, strings.Repeat("code ", 4000))
			if got := fmt.Sprint(err); (err == nil) != (c.want == "") || !strings.Contains(got, c.want) || strings.Contains(got, "key-for") {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if got := len(server.Requests()); got != c.requests {
				t.Errorf("%d requests, want %d", got, c.requests)
			}
			_ = ask(t.Context(), client, "another")
			if stopped := len(server.Requests()) == c.requests; stopped != c.stops || c.stops && client.Err() == nil {
				t.Errorf("stopped: %v, with %v", stopped, client.Err())
			}
		})
	}
}

func TestAHangIsAnErrorOnlyIfNothingIsAnswered(t *testing.T) {
	server := serve(t, llmtest.InTurn(llmtest.Hang, yes, llmtest.Hang))
	client := connect(t, server, Settings{Timeout: 0.3})
	if err := ask(t.Context(), client, "a"); !strings.Contains(fmt.Sprint(err), "no reply within 300ms") || client.Err() == nil {
		t.Errorf("got %v, then %v", err, client.Err())
	}
	if err := cmp.Or(ask(t.Context(), client, "b"), client.Err()); err != nil {
		t.Error(err)
	}
	for range maxSilence + 2 {
		_ = ask(t.Context(), client, "c")
	}
	if got := len(server.Requests()); got != 2+maxSilence || client.Err() == nil {
		t.Errorf("a server that died got %d requests in all, and the error is %v", got, client.Err())
	}
}

func TestRetryAfterHoldsEveryRequest(t *testing.T) {
	server := serve(t, llmtest.InTurn(withHeader("Retry-After", "1", llmtest.Send(429, "")), yes))
	client, started := connect(t, server, Settings{Retries: new(0)}), time.Now()
	_ = ask(t.Context(), client, "a")
	if err := ask(t.Context(), client, "b"); err != nil || time.Since(started) < time.Second {
		t.Errorf("got %v after %s", err, time.Since(started))
	}
	date := time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)
	if got := retryAfter(http.Header{"Retry-After": {date}}); got.Round(10*time.Minute) != time.Hour {
		t.Errorf("a date gave %s", got)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	elsewhere := serve(t, yes)
	client := connect(t, serve(t, withHeader("Location", elsewhere.URL, llmtest.Send(307, ""))), Settings{Key: testKey})
	if err := ask(t.Context(), client, "a"); err == nil || client.Err() == nil || len(elsewhere.Requests()) > 0 {
		t.Errorf("got %v, and %d requests elsewhere", err, len(elsewhere.Requests()))
	}
}

func TestOnlyTheGivenKeyIsSent(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "ambient")
	for key, want := range map[string]string{"": "", testKey: "Bearer " + testKey} {
		server := serve(t, yes)
		if err := ask(t.Context(), connect(t, server, Settings{Key: key}), "x = '"+key+"'"); err != nil {
			t.Fatal(err)
		}
		sent := server.Requests()[0]
		if sent.Header.Get("Authorization") != want || strings.Contains(sent.Raw, testKey) || sent.URL.Path != "/v1/chat/completions" {
			t.Errorf("sent %v and %s to %s", sent.Header, sent.Raw, sent.URL)
		}
	}
}

func TestRefusedPartsAreLeftOut(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r llmtest.Request) {
		for _, part := range []string{"max_tokens", "temperature", "seed", "response_format"} {
			if r.Fields[part] != nil {
				llmtest.Send(400, `{"error":{"message":"Unsupported","param":"`+part+`"}}`)(w, r)
				return
			}
		}
		yes(w, r)
	})
	client := connect(t, server, Settings{Seed: new(1)})
	if err := cmp.Or(ask(t.Context(), client, "a"), ask(t.Context(), client, "b")); err != nil {
		t.Fatal(err)
	}
	// Five parts are refused once each, the schema's stand-in among them.
	if sent := server.Requests(); len(sent) != 7 || sent[6].Fields["max_completion_tokens"] == nil {
		t.Errorf("%d requests, the last %s", len(sent), sent[len(sent)-1].Raw)
	}
	if err := ask(t.Context(), connect(t, server, Settings{Model: "o3", Omit: []string{jsonSchema, jsonObject}}), "c"); err != nil || len(server.Requests()) != 8 {
		t.Errorf("a reasoning model gave %v", err)
	}
}

func TestConcurrencyAndTheCap(t *testing.T) {
	var active atomic.Int32
	server := serve(t, func(w http.ResponseWriter, r llmtest.Request) {
		if active.Add(1) > 2 {
			t.Error("more than two requests at once")
		}
		time.Sleep(10 * time.Millisecond)
		active.Add(-1)
		yes(w, r)
	})
	client := connect(t, server, Settings{Concurrency: 2, MaxRequests: 7})
	var capped atomic.Int32
	var group sync.WaitGroup
	for range 10 {
		group.Go(func() {
			if strings.Contains(fmt.Sprint(ask(t.Context(), client, "a")), "cap on requests") {
				capped.Add(1)
			}
		})
	}
	group.Wait()
	if usage := client.TakeUsage(); usage != (Usage{Requests: 7, PromptTokens: 700, ReplyTokens: 70}) || capped.Load() != 3 || client.Err() != nil {
		t.Errorf("got %+v, %d capped, %v", usage, capped.Load(), client.Err())
	}
}

func TestTheCache(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "answers")
	server, other := serve(t, llmtest.InTurn(llmtest.Say("no"), yes)), serve(t, yes)
	for _, step := range []struct {
		why           string
		server        *llmtest.Server
		model, prompt string
		cached        int
	}{
		{"the first time", server, "", "a", 0},
		{"after an answer that was not accepted", server, "", "a", 0},
		{"a repeat", server, "", "a", 1},
		{"another prompt", server, "", "b", 0},
		{"another model", server, "large", "a", 0},
		{"another endpoint", other, "", "a", 0},
	} {
		client := connect(t, step.server, Settings{CacheDir: dir, Model: step.model})
		_ = ask(t.Context(), client, step.prompt)
		if usage := client.TakeUsage(); usage.Cached != step.cached || usage.Requests != 1-step.cached {
			t.Errorf("%s: %+v", step.why, usage)
		}
	}
	if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the folder is %v, %v", info, err)
	}
}

func TestBadSettings(t *testing.T) {
	const local = "http://127.0.0.1:8080/v1"
	for want, settings := range map[string]Settings{
		"set LLM_BASE_URL":       {Model: "m"},
		"must be such as":        {Model: "m", BaseURL: "127.0.0.1:8080"},
		"cannot hold a password": {Model: "m", BaseURL: "http://me:hunter2@127.0.0.1/v1"},
		"concurrency cannot be":  {Model: "m", BaseURL: local, Concurrency: -1},
		"omit cannot hold":       {Model: "m", BaseURL: local, Omit: []string{"model"}},
	} {
		if _, err := New(settings, t.Errorf); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
