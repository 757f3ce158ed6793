void before(const char *in) {
    char b[8];
    int x = @ 1;
    strcpy(b, in); // want: out-of-bounds-write
}

struct { int ; ) } ]];

void after(char *p) {
    free(p);
    free(p); // want: double-free
}

struct itself { struct itself, *next; };

void frees_a_member(struct itself *s) {
    free(s->other);
    free(s->other); // want: double-free
}
