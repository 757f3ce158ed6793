// What command-line tools and small servers do with their input.
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct table { char *items[8]; int count; };
struct vector { char **items; size_t length, room; };

static void options(int argc, char **argv) {
    char output[64];
    for (int c; (c = getopt(argc, argv, "o:d::")) != -1;) {
        if (c == 'd' && !optarg) continue;
        if (c == 'o') strcpy(output, optarg); // want: out-of-bounds-write
    }
}
static void entries(DIR *folder) {
    char small[64], large[300];
    for (struct dirent *e; (e = readdir(folder));) {
        sprintf(large, "spool/%s", e->d_name);
        sprintf(small, "spool/%s", e->d_name); // want: out-of-bounds-write
    }
}
static void resolved(const char *name) {
    char path[256];
    realpath(name, path); // want: out-of-bounds-write
}
static void mapped(int fd) {
    char name[16];
    unsigned char *file = mmap(NULL, 4096, PROT_READ, MAP_PRIVATE, fd, 0);
    memcpy(name, file + 1, file[0]); // want: out-of-bounds-write
}
static void line_freed_too_soon(FILE *f) {
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, f) > 0) free(line); // want: use-after-free
}
static int message_lost(const char *name) {
    char *message;
    if (asprintf(&message, "done %s", name) < 0) return -1;
    if (puts(message) < 0) return -1; // want: memory-leak
    free(message);
    return 0;
}
static void count_in_a_field(struct table *t) {
    char line[512];
    if (!fgets(line, sizeof line, stdin)) return;
    t->count = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        t->items[t->count++] = word; // want: out-of-bounds-write
}
static void checked_count_in_a_field(struct table *t) {
    char line[512], *rest = line, *word;
    if (!fgets(line, sizeof line, stdin)) return;
    t->count = 0;
    while (t->count < 8 && (word = strsep(&rest, " "))) t->items[t->count++] = word;
}
static void pieces_add_up(int fd) {
    char all[4096], piece[512];
    size_t total = 0;
    for (ssize_t n; (n = recv(fd, piece, sizeof piece, 0)) > 0; total += n)
        memcpy(all + total, piece, n); // want: out-of-bounds-write
}
static void pieces_fill_the_rest(int fd) {
    char all[1024];
    size_t total = 0;
    do {
        ssize_t n = read(fd, all + total, sizeof all - 1 - total);
        if (n <= 0) break;
        total += n;
    } while (sizeof all - 1 - total > 0);
}
static void length_that_did_not_fit(int fd, const char *format, va_list list) {
    char out[256];
    send(fd, out, vsnprintf(out, sizeof out, format, list), 0); // want: out-of-bounds-read
}
static void message_of_parts(int fd) {
    unsigned char data[256], name[32];
    struct iovec part = {data, sizeof data};
    struct msghdr header = {.msg_iov = &part, .msg_iovlen = 1};
    if (recvmsg(fd, &header, 0) > 0) memcpy(name, data + 1, data[0]); // want: out-of-bounds-write
}
static void terminator_is_looked_for(int fd) {
    char packet[512];
    ssize_t n = recv(fd, packet, sizeof packet, 0);
    if (n > 0 && memchr(packet, 0, n)) puts(packet);
}
static void size_in_elements(struct vector *v, char *item) {
    if (v->length == v->room) {
        v->room = v->room ? v->room * 2 : 8;
        if (!(v->items = realloc(v->items, v->room))) abort();
    }
    v->items[v->length++] = item; // want: out-of-bounds-write
}
static void editor(void) {
    char *name = getenv("EDITOR");
    if (!name) return;
    if (strrchr(name, '/')) name = strrchr(name, '/') + 1;
    system(name);
}
static void unknown_safe_loop(struct queue *q) {
    struct item *item, *next;
    TAILQ_FOREACH_SAFE(item, q, link, next) free(item);
}
static int copy_is_tested(const char *name, int how) {
    const char *chosen = how ? name : lookup(name);
    if (chosen) puts(chosen);
    return name[0];
}
#ifndef LANES
#define LANES 1
#endif
struct hasher { int state[LANES]; };
static void other_build(struct hasher *h) {
#if LANES > 1
    h->state[1] = 0;
#endif
}
#ifdef SELF_TEST
int main(void) { return *(char *)malloc(1) = 0; }
#endif
