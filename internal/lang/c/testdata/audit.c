struct counted { int refs; };
static const int weights[4] = {1, 2, 3, 4};

int weight(unsigned kind) {
    return weights[kind]; // want: out-of-bounds-read
}
static void unref(struct counted *c) { if (--c->refs == 0) free(c); }
int after_unref(struct counted *c) {
    unref(c);
    return c->refs; // want: use-after-free
}
int share(int total, int parts) {
    return total / parts; // want: division-by-zero
}
