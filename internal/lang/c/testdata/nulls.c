#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct user { int id; struct user *next; char name[16]; };

int after_check(struct user *u) {
    if (u == NULL) puts("no user");
    return u->id; // want: null-dereference
}
int wrong_operator(struct user *u) {
    return u == NULL && u->id == 0; // want: null-dereference
}
int checked(struct user *u) {
    if (!u) die("no user");
    return u->id;
}
int asserted(struct user *u) {
    assert(u != NULL);
    return u->id;
}
int set_on_one_branch(struct user *u, int have) {
    struct user *chosen = NULL;
    if (have) chosen = u;
    return chosen->id; // want: null-dereference
}
int flag_tells(struct user *u, int have) {
    struct user *chosen = NULL;
    if (have & 1) chosen = u;
    return have & 1 ? chosen->id : 0;
}
static struct user *find(struct user *list, int id) {
    for (; list; list = list->next)
        if (list->id == id) return list;
    return NULL;
}
void not_found(struct user *list, int id) {
    puts(find(list, id)->name); // want: null-dereference
}
int found(struct user *list, int id) {
    struct user *u = find(list, id);
    return u ? u->id : -1;
}
static void touch(struct user *u) { if (u) u->id = 0; }
int defensive_callee(struct user *u) {
    touch(u);
    return u->id;
}
struct user *unchecked(void) {
    struct user *u = malloc(sizeof *u);
    u->id = 0; // want: unchecked-null-result
    return u;
}
size_t home(void) {
    return strlen(getenv("HOME")); // want: unchecked-null-result
}
size_t home_checked(void) { return getenv("HOME") ? strlen(getenv("HOME")) : 0; }
void separator(void) {
    char line[64];
    if (!fgets(line, sizeof line, stdin)) return;
    *strchr(line, '=') = 0; // want: unchecked-null-result
}
int macro_loop(struct user *list) {
    struct user *u = NULL;
    LIST_FOREACH(u, list, next) { return u->id; }
    return 0;
}
