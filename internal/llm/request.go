package llm

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// No one request suits every server. These parts are sent until the user or
// the server rules them out; of each pair, the second stands in for the first.
const (
	maxTokens           = "max_tokens"
	maxCompletionTokens = "max_completion_tokens"
	jsonSchema          = "json_schema"
	jsonObject          = "json_object"
	temperature         = "temperature"
	seed                = "seed"
)

var optionalParts = []string{maxTokens, maxCompletionTokens, jsonSchema, jsonObject, temperature, seed}

// nearlyZero stands for a temperature of 0, which the library would not send.
const nearlyZero = 1e-6

func omittedAtFirst(settings Settings) map[string]bool {
	omitted := map[string]bool{}
	for _, part := range settings.Omit {
		omitted[part] = true
	}
	// The library knows OpenAI's reasoning models, and will not send them these parts.
	if openai.NewReasoningValidator().Validate(openai.ChatCompletionRequest{Model: settings.Model, MaxTokens: 1}) != nil {
		omitted[maxTokens], omitted[temperature] = true, true
	}
	return omitted
}

func (c *Client) request(prompt Prompt) openai.ChatCompletionRequest {
	c.mu.Lock()
	defer c.mu.Unlock()
	request := openai.ChatCompletionRequest{
		Model: c.settings.Model, ReasoningEffort: c.settings.ReasoningEffort,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: prompt.System},
			{Role: openai.ChatMessageRoleUser, Content: prompt.User},
		},
	}
	switch {
	case !c.omitted[maxTokens]:
		request.MaxTokens = cmp.Or(c.settings.ReplyTokens, defaultReplyTokens) //nolint:staticcheck // Ollama and Mistral take no other
	case !c.omitted[maxCompletionTokens]:
		request.MaxCompletionTokens = cmp.Or(c.settings.ReplyTokens, defaultReasoningTokens)
	}
	switch {
	case !c.omitted[jsonSchema]:
		request.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       jsonSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: prompt.Schema, Strict: true},
		}
	case !c.omitted[jsonObject]:
		request.ResponseFormat = &openai.ChatCompletionResponseFormat{Type: jsonObject}
	}
	if !c.omitted[temperature] {
		request.Temperature = cmp.Or(c.settings.Temperature, nearlyZero)
	}
	if !c.omitted[seed] {
		request.Seed = c.settings.Seed
	}
	return request
}

// omitRefused leaves out of later requests a part of this one that the server's complaint names, if there is one.
func (c *Client) omitRefused(request openai.ChatCompletionRequest, complaint string) bool {
	names := func(part string) bool { return strings.Contains(strings.ToLower(complaint), part) }
	var part string
	switch format := request.ResponseFormat; {
	case request.MaxTokens > 0 && names(maxTokens): //nolint:staticcheck // as above
		part = maxTokens
	case request.MaxCompletionTokens > 0 && (names(maxCompletionTokens) || names(maxTokens)):
		part = maxCompletionTokens
	case request.Temperature > 0 && names(temperature):
		part = temperature
	case request.Seed != nil && names(seed):
		part = seed
	case format != nil && (names("response_format") || names(string(format.Type))):
		part = string(format.Type)
	default:
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.omitted[part] = true
	return true
}

// answerIn returns the text of a whole answer to the whole prompt.
func answerIn(response *openai.ChatCompletionResponse, prompt Prompt) (string, error) {
	if len(response.Choices) == 0 {
		return "", errors.New("the reply has no choices")
	}
	choice := response.Choices[0]
	text := choice.Message.Content
	for _, part := range choice.Message.MultiContent {
		text += part.Text
	}
	switch reason := choice.FinishReason; {
	case wasTruncated(prompt, response.Usage.PromptTokens):
		return "", fmt.Errorf("%w: the server read only %d tokens of it", ErrTooLong, response.Usage.PromptTokens)
	case choice.Message.Refusal != "" || reason == openai.FinishReasonContentFilter:
		return "", errors.New("the model refused to answer")
	case reason == openai.FinishReasonLength || reason == "model_length":
		return "", errors.New("the reply was cut off at the cap on tokens")
	case reason == "error" || reason == openai.FinishReasonToolCalls || reason == openai.FinishReasonFunctionCall:
		return "", fmt.Errorf("the reply ended with %q", reason)
	case strings.TrimSpace(text) == "":
		return "", errors.New("the reply is empty")
	}
	return text, nil
}

// wasTruncated spots a server that silently cuts a prompt to half its window, as Ollama does.
func wasTruncated(prompt Prompt, tokensRead int) bool {
	// A count below half of the smallest window has another cause, such as a cached prefix.
	const halfOfSmallestWindow, mostBytesPerToken = 1000, 6
	return tokensRead >= halfOfSmallestWindow && tokensRead < prompt.size()/mostBytesPerToken
}
