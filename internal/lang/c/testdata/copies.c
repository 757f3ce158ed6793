#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NAME_LEN 32
#define CLAMP(n, limit) ((n) < (limit) ? (n) : (limit))

struct account { int id; char name[NAME_LEN]; int admin; };
struct packet { uint16_t length; const char *body; };

void parameter_copied(const char *in) {
    char b[16];
    strcpy(b, in); // want: out-of-bounds-write
}
void parameter_checked(const char *in) {
    char b[16];
    if (strlen(in) >= sizeof b) return;
    strcpy(b, in);
}
void checked_off_by_one(const char *in) {
    char b[16];
    if (strlen(in) > sizeof(b)) return;
    strcpy(b, in); // want: out-of-bounds-write
}
void length_unchecked(const void *in, size_t n) {
    char b[64];
    memcpy(b, in, n); // want: out-of-bounds-write
}
void length_clamped(const void *in, size_t n) {
    char b[64];
    memcpy(b, in, CLAMP(n, sizeof b));
}
void length_reassigned(const char *in, size_t n) {
    char b[64];
    if (n > sizeof(b) - 1) n = sizeof(b) - 1;
    memcpy(b, in, n);
    b[n] = '\0';
    puts(b);
}
void sign_forgotten(const void *in, int n) {
    char b[64];
    if (n > 64) return;
    memcpy(b, in, n); // want: out-of-bounds-write
}
void sign_converted(const void *in, int n) {
    char b[64];
    if (n > sizeof b) return;
    memcpy(b, in, n);
}
void unknown_capacity(char *out, const char *in) { strcpy(out, in); }
void unknown_limit(const char *in, size_t n) {
    char b[64];
    if (n > VENDOR_LIMIT) return;
    memcpy(b, in, n);
}
void member_copied(struct account *a, const char *in) {
    strcpy(a->name, in); // want: out-of-bounds-write
}
void member_bounded(struct account *a, const char *in) {
    strncpy(a->name, in, sizeof a->name - 1);
    a->name[sizeof a->name - 1] = 0;
    puts(a->name);
}
void member_spills(struct account *a, const struct account *b) {
    memcpy(a->name, b, sizeof *b); // want: out-of-bounds-write
}
void field_length(const struct packet *p) {
    char b[256];
    memcpy(b, p->body, p->length); // want: out-of-bounds-write
}
void field_length_checked(const struct packet *p) {
    char b[256];
    if (p->length > sizeof b) return;
    trace("copying");
    memcpy(b, p->body, p->length);
}
void byte_length(const unsigned char *p) {
    char b[64];
    size_t n = (p[0] << 8) | p[1];
    memcpy(b, p + 2, n); // want: out-of-bounds-write
}
void byte_fits(const unsigned char *p) {
    char b[256];
    memcpy(b, p + 1, p[0]);
}
void formatted(const char *who) {
    char b[32];
    sprintf(b, "Hello, %s", who); // want: out-of-bounds-write
}
void formatted_with_precision(const char *who, int n) {
    char b[48];
    sprintf(b, "Hello, %.20s %d", who, n);
    snprintf(b, sizeof b, "Hello, %s", who);
}
void wrong_limit(const char *who) {
    char b[32];
    snprintf(b, 64, "%s", who); // want: out-of-bounds-write
}
void appended(const char *in) {
    char b[32] = "id=";
    strncat(b, in, sizeof b); // want: out-of-bounds-write
}
void appended_within(const char *in) {
    char b[32] = "id=";
    strncat(b, in, sizeof b - strlen(b) - 1);
    strncat(b, in, sizeof b - strlen(b) - 1);
}
char *joined(const char *a, const char *b) {
    char *out = malloc(strlen(a) + strlen(b) + 2);
    if (out) sprintf(out, "%s/%s", a, b);
    return out;
}
char *joined_short(const char *a, const char *b) {
    char *out = malloc(strlen(a) + strlen(b));
    if (!out) return NULL;
    strcpy(out, a);
    strcat(out, b); // want: out-of-bounds-write
    return out;
}
void sum_checked(const char *a, const char *b) {
    char out[128];
    if (strlen(a) + strlen(b) + 1 > sizeof out) return;
    strcpy(out, a);
    strcat(out, b);
}
void unterminated(const char *in) {
    char b[16];
    strncpy(b, in, sizeof b);
    puts(b); // want: out-of-bounds-read
}
void terminated_by_zeros(const char *in) {
    char b[16] = {0};
    strncpy(b, in, sizeof b - 1);
    puts(b);
}
void console(void) {
    char a[16], b[16], c[16], d[16], e[64];
    gets(a);          // want: out-of-bounds-write
    scanf("%s", b);   // want: out-of-bounds-write
    scanf("%16s", c); // want: out-of-bounds-write
    scanf("%15s", d);
    if (!fgets(e, sizeof e, stdin)) return;
    e[strcspn(e, "\n")] = 0;
    strcpy(d, e); // want: out-of-bounds-write
}
void received(int fd) {
    char b[128];
    ssize_t n = read(fd, b, sizeof b);
    if (n <= 0) return;
    b[n] = 0; // want: out-of-bounds-write
}
void received_with_room(int fd) {
    char b[128];
    ssize_t n = read(fd, b, sizeof b - 1);
    if (n < 0) return;
    b[n] = 0;
    puts(b);
}
void received_in_pieces(int fd) {
    char b[256];
    size_t have = 0;
    while (have < sizeof b - 1) {
        ssize_t n = read(fd, b + have, sizeof b - 1 - have);
        if (n == -1 || n == 0) break;
        have += n;
    }
    b[have] = 0;
    puts(b);
}
void error_unchecked(int fd) {
    char b[128];
    b[read(fd, b, sizeof b - 1)] = 0; // want: out-of-bounds-write
}
void wrapper(const char *format, va_list args) {
    char b[64];
    vsprintf(b, format, args); // want: out-of-bounds-write
}
void echoed(int fd) {
    char b[128];
    uint32_t claimed;
    if (read(fd, &claimed, sizeof claimed) != sizeof claimed || read(fd, b, sizeof b) < 0) return;
    write(fd, b, ntohl(claimed)); // want: out-of-bounds-read
}
void pointer_size(void) {
    struct account *a = malloc(sizeof(a));
    if (!a) return;
    a->admin = 0; // want: out-of-bounds-write
    free(a);
}

static void fill(char *to, const char *from, size_t n) {
    memcpy(to, from, n); // want: out-of-bounds-write
}
static void fill_clamped(char *to, size_t room, const char *from, size_t n) { memcpy(to, from, n < room ? n : room); }
void through_helpers(const char *in) {
    char a[64], b[64];
    fill(a, in, strlen(in));
    fill_clamped(b, sizeof b, in, strlen(in));
}
static int fits(const char *s, size_t room) { return strlen(s) < room; }
void own_validator(const char *in) {
    char b[16];
    if (fits(in, sizeof b)) strcpy(b, in);
}
void unseen_validator(const char *in) {
    char b[16];
    if (is_short_name(in)) strcpy(b, in);
}
void one_of_two(const char *in) {
    char b[8];
    if (strcmp(in, "on") == 0 || !strcmp(in, "off")) strcpy(b, in);
}

/* A caller's length is followed into a helper that is too large to enter on the off chance. */
#define TALLY(n) if (verbose_level() > n) log_progress(n, verbose_level(), n + 1);
#define TALLY_FOUR(n) TALLY(n) TALLY(n + 1) TALLY(n + 2) TALLY(n + 3)
static void stage_record(const char *record, size_t length) {
    char staged[32];
    TALLY_FOUR(0) TALLY_FOUR(4) TALLY_FOUR(8)
    memcpy(staged, record, length); // want: out-of-bounds-write
}
void submit_record(const char *record, size_t length) { stage_record(record, length); }
