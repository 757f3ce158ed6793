#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 10 };
static int scores[SLOTS];
struct stack { int top; int items[16]; };

void one_too_many(void) {
    for (int i = 0; i <= SLOTS; i++)
        scores[i] = 0; // want: out-of-bounds-write
}
void just_enough(void) {
    for (int i = 0; i < SLOTS; i++) scores[i] = 0;
    for (int i = SLOTS - 1; i >= 0; i--) scores[i] = 1;
    for (int *p = scores; p != scores + SLOTS; p++) *p = 2;
    int i = 0;
    do scores[i] = 3; while (++i < SLOTS);
}
int counts_down_too_far(void) {
    int sum = 0;
    for (int i = SLOTS - 1; i >= -1; i--)
        sum += scores[i]; // want: out-of-bounds-read
    return sum;
}
void bytes_for_elements(void) {
    int *v = malloc(10);
    if (!v) return;
    for (size_t i = 0; i < 10; i++)
        v[i] = 0; // want: out-of-bounds-write
    free(v);
}
int *symbolic(size_t n) {
    int *v = calloc(n, sizeof *v);
    if (!v) return NULL;
    for (size_t i = 0; i <= n; i++)
        v[i] = 1; // want: out-of-bounds-write
    return v;
}
int *symbolic_within(size_t n) {
    int *v = calloc(n, sizeof *v);
    for (size_t i = 0; v && i < n; i++) v[i] = 1;
    return v;
}
void single_round(void) {
    char small[4], *p = NULL;
    for (int i = 0; i < 1; i++) p = small;
    memset(p, 0, 8); // want: out-of-bounds-write
}
void grid(void) {
    int g[4][4];
    for (int y = 0; y <= 4; y++)
        for (int x = 0; x < 4; x++)
            g[y][x] = 0; // want: out-of-bounds-write
}
void until_terminator(const char *in) {
    char b[32], *out = b;
    while (*in)
        *out++ = *in++; // want: out-of-bounds-write
}
void with_terminator(const char *in) {
    char b[32], *out = b;
    while ((*out++ = *in++)) // want: out-of-bounds-write
        ;
}
char *edited_in_place(const char *in) {
    char *copy = strdup(in), *to = copy;
    const char *from = copy;
    if (!copy) return NULL;
    do from += *from == '\\' && from[1];
    while ((*to++ = *from++));
    return copy;
}
void until_either(const char *in) {
    char b[32];
    size_t i;
    for (i = 0; in[i] && i < sizeof b - 1; i++) b[i] = in[i];
    b[i] = 0;
}
void no_room_for_terminator(const char *in) {
    char b[32];
    size_t i;
    for (i = 0; i < sizeof b && in[i]; i++) b[i] = in[i];
    b[i] = 0; // want: out-of-bounds-write
}
void until_newline(void) {
    char b[80];
    int c, n = 0;
    while ((c = getchar()) != EOF && c != '\n')
        b[n++] = c; // want: out-of-bounds-write
}
void until_full(void) {
    char b[80];
    int c, n = 0;
    while ((c = getchar()) != EOF) {
        b[n++] = c;
        if (n == sizeof b) n = 0;
    }
}
char *growing(void) {
    size_t room = 16, n = 0;
    char *b = malloc(room);
    int c;
    if (!b) return NULL;
    while ((c = getchar()) != EOF) {
        if (n + 1 >= room) {
            char *larger = realloc(b, room *= 2);
            if (!larger) { free(b); return NULL; }
            b = larger;
        }
        b[n++] = c;
    }
    b[n] = 0;
    return b;
}
void push(struct stack *s, int v) {
    if (s->top > 16) return;
    s->items[s->top++] = v; // want: out-of-bounds-write
}
void push_within(struct stack *s, int v) {
    if (s->top < 16) s->items[s->top++] = v;
}

static int ask_slot(int peer) {
    char digits[8] = "";
    if (!is_ready(peer) || recv(peer, digits, sizeof digits - 1, 0) <= 0) return 0;
    return atoi(digits);
}
void slot_from_helper(int peer) {
    int counts[SLOTS], slot = ask_slot(peer);
    for (int i = 0; i < SLOTS; i++) counts[i] = 0;
    if (slot >= 0) counts[slot]++; // want: out-of-bounds-read
}

int main(int argc, char **argv) {
    if (argc < 3) return 1;
    int slot = atoi(argv[1]), other = atoi(argv[2]);
    if (other >= 0 && other < SLOTS) scores[other] = 1;
    scores[(unsigned)slot % SLOTS] = scores[slot & 7];
    if (slot < SLOTS)
        scores[slot] = 1; // want: out-of-bounds-write
    return 0;
}
