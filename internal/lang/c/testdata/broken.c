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
