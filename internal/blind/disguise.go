package blind

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// stem is what the spellings of one name share: safe_twin, SafeTwin and getSafeTwin have one stem.
func stem(name string) (text string, parts []span) {
	parts = nameParts(name)
	if len(parts) > 1 {
		switch strings.ToLower(name[parts[0].start:parts[0].end]) {
		case "get", "set", "is":
			parts = parts[1:]
		}
	}
	// Go's package x_test must stay beside x.
	if len(parts) > 1 && strings.HasSuffix(name, "_test") {
		parts = parts[:len(parts)-1]
	}
	var joined strings.Builder
	for _, part := range parts {
		joined.WriteString(strings.ToLower(name[part.start:part.end]))
	}
	return joined.String(), parts
}

// neutralNames gives each name a replacement that is not taken. Each stem gets
// its own, so that the replacement for "bad" cannot be learned from other names.
func neutralNames(names []string, taken set) map[string]string {
	spellings := map[string][]string{}
	var stems []string
	for _, name := range names {
		key, _ := stem(name)
		if spellings[key] == nil {
			stems = append(stems, key)
		}
		spellings[key] = append(spellings[key], name)
	}
	neutral := make(map[string]string, len(names))
	for _, key := range stems {
		// A name whose only hint is one letter has few replacements, and stays if all are taken.
		const attempts = 200
		for attempt := range attempts {
			if proposed := propose(spellings[key], attempt, taken); proposed != nil {
				for name, replacement := range proposed {
					neutral[name] = replacement
					taken[strings.ToLower(replacement)] = true
				}
				break
			}
		}
	}
	return neutral
}

func propose(spellings []string, attempt int, taken set) map[string]string {
	proposed, used := map[string]string{}, set{}
	for _, name := range spellings {
		replacement := disguise(name, attempt)
		if taken[strings.ToLower(replacement)] || used[replacement] || hasHint(replacement) {
			return nil
		}
		proposed[name], used[replacement] = replacement, true
	}
	return proposed
}

// disguise replaces the hints in a name with syllables that start no keyword, keeping their length and case.
func disguise(name string, attempt int) string {
	const initials, vowels, consonants, digits = "jkqzxy", "aeiou", "dgklmnprtvz", "0123456789"
	key, parts := stem(name)
	noise := sha256.Sum256(fmt.Appendf(nil, "%d %s", attempt, key))
	hinted := map[span]bool{}
	for _, hint := range hints(name, true) {
		hinted[hint] = true
	}
	out := []byte(name)
	position := 0
	for _, part := range parts {
		for i := part.start; i < part.end; i, position = i+1, position+1 {
			if !hinted[part] {
				continue
			}
			alphabet := []string{consonants, vowels}[(i-part.start)%2]
			if isDigit(name[i]) {
				alphabet = digits
			} else if i == part.start {
				alphabet = initials
			}
			out[i] = alphabet[int(noise[position%len(noise)])%len(alphabet)]
			if isUpper(name[i]) {
				out[i] -= 'a' - 'A'
			}
		}
	}
	return string(out)
}
