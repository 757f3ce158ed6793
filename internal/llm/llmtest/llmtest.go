// Package llmtest is a chat-completion server on the loopback interface, for tests.
package llmtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
)

// A Request is what a client sent.
type Request struct {
	*http.Request
	// Number counts from 1.
	Number int
	// Raw is the body, Fields its top level, and Prompt its messages joined.
	Raw    string
	Fields map[string]any
	Prompt string
}

// A Handler answers a request.
type Handler func(w http.ResponseWriter, r Request)

// A Server records every request. Its user closes it.
type Server struct {
	*httptest.Server
	mu       sync.Mutex
	requests []Request
}

// Start starts a server.
func Start(handle Handler) *Server {
	s := &Server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		request := Request{Request: r, Raw: string(body)}
		var chat struct{ Messages []struct{ Content string } }
		if json.Unmarshal(body, &request.Fields) != nil || json.Unmarshal(body, &chat) != nil {
			http.Error(w, "not a chat", http.StatusBadRequest)
			return
		}
		for _, message := range chat.Messages {
			request.Prompt += message.Content + "\n"
		}
		s.mu.Lock()
		request.Number = len(s.requests) + 1
		s.requests = append(s.requests, request)
		s.mu.Unlock()
		handle(w, request)
	}))
	return s
}

// Requests returns what has been sent so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Say answers with content, for 100 tokens of prompt and 10 of reply.
func Say(content string) Handler { return Finish(content, "stop") }

// Finish answers with content that ends for the given reason.
func Finish(content, reason string) Handler {
	type object = map[string]any
	body, _ := json.Marshal(object{
		"choices": []object{{"message": object{"role": "assistant", "content": content}, "finish_reason": reason}},
		"usage":   object{"prompt_tokens": 100, "completion_tokens": 10},
	})
	return Send(http.StatusOK, string(body))
}

// Send answers with a status and a body.
func Send(status int, body string) Handler {
	return func(w http.ResponseWriter, _ Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Hang answers nothing for as long as the client waits.
func Hang(_ http.ResponseWriter, r Request) { <-r.Context().Done() }

// InTurn gives each request to the next handler, and all later ones to the last.
func InTurn(handlers ...Handler) Handler {
	return func(w http.ResponseWriter, r Request) { handlers[min(r.Number, len(handlers))-1](w, r) }
}
