#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node { struct node *next; char *label; int refs; };
struct ops { void (*drop)(void *); };
static const struct ops heap_ops = {.drop = free};
static char *cache;

void through_alias(void) {
    char *p = malloc(8), *q = p;
    if (!p) return;
    free(p);
    q[0] = 0; // want: use-after-free
}
void printed(char *p) {
    free(p);
    printf("%p\n", p);
    printf("%s\n", p); // want: use-after-free
}
void list_dropped(struct node *n) {
    for (; n; n = n->next) // want: use-after-free
        free(n);
}
void list_dropped_with_care(struct node *n) {
    while (n) {
        struct node *next = n->next;
        free(n->label);
        free(n);
        n = next;
    }
}
static void destroy(struct node *n) { if (n) { free(n->label); free(n); } }
int after_helper(struct node *n) {
    destroy(n);
    return n->refs; // want: use-after-free
}
static void unref(struct node *n) { if (--n->refs == 0) free(n); }
int after_unref(struct node *n) {
    unref(n);
    return n->refs;
}
static int submit(char *job, int full) {
    if (full) { free(job); return -1; }
    return queue(job) * 0;
}
void freed_by_both(char *job, int full) {
    if (submit(job, full) < 0)
        free(job); // want: double-free
}
void on_error_path(int bad) {
    char *p = malloc(8);
    if (bad) free(p);
    free(p); // want: double-free
}
void same_condition(int early) {
    char *p = malloc(8);
    if (early) free(p);
    work();
    if (!early) free(p);
}
void cleared(char *p) {
    free(p);
    p = NULL;
    free(p);
}
void in_each_round(int n) {
    for (int i = 0; i < n; i++) {
        char *p = malloc(8);
        if (!p) return;
        *p = 0;
        free(p);
    }
}
void only_in_first_round(char *p, int n) {
    for (int i = 0; i < n; i++)
        free(p); // want: double-free
}
void through_table(void) {
    char *p = strdup("x");
    heap_ops.drop(p);
    free(p); // want: double-free
}
static void flush(void) { free(cache); }
char through_global(void) {
    if (!(cache = calloc(1, 4))) return 0;
    flush();
    return cache[0]; // want: use-after-free
}
char *after_realloc(char *p) {
    char *q = realloc(p, 64);
    if (!q) { free(p); return NULL; }
    p[0] = 0; // want: use-after-free
    return q;
}
void piece_outlives_whole(char *line) {
    char *word = strtok(line, " ");
    free(line);
    if (word) puts(word); // want: use-after-free
}
void moved(const char *s) {
    char *p = strdup(s);
    if (!p) return;
    while (*p == ' ') p++;
    free(p); // want: invalid-free
}
void not_from_heap(void) {
    char b[8], *p = b;
    free(p); // want: invalid-free
}
void either_place(size_t n) {
    char b[64], *p = n <= sizeof b ? b : malloc(n);
    if (!p) return;
    memset(p, 0, n);
    if (p != b) free(p);
}
char *own_frame(void) {
    char b[8] = "x";
    return b; // want: dangling-return
}
int lost_on_error(const char *path) {
    char *b = malloc(64);
    if (!b) return -1;
    FILE *f = fopen(path, "r");
    if (!f)
        return -1; // want: memory-leak
    fclose(f);
    free(b);
    return 0;
}
int one_way_out(const char *path) {
    int status = -1;
    char *b = malloc(64);
    FILE *f = NULL;
    if (!b || !(f = fopen(path, "r"))) goto out;
    status = 0;
out:
    if (f) fclose(f);
    free(b);
    return status;
}
struct entry { struct entry *next, **link; };
void drained(struct entry **head) {
    for (struct entry *e; (e = *head) != NULL; free(e))
        *e->link = e->next;
}
void kept(struct node *n, char **out) {
    n->label = strdup("a");
    *out = strdup("b");
    cache = strdup("c");
    adopt(strdup("d"));
    __attribute__((cleanup(release))) char *e = strdup("e");
}
