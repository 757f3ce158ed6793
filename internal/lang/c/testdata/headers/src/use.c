#include "record.h"

void layout(void) {
    char exact[32], short_by_one[31];
    record_t r;
    memcpy(exact, &r, sizeof(record_t));
    memcpy(short_by_one, &r, sizeof(struct record)); // want: out-of-bounds-write
}
void macros(record_t *r) {
    COPY(r->note, "12345678");
    COPY(r->note, "123456789"); // want: out-of-bounds-write
}
void variants(void) {
    char b[4];
#if 0
    b[4] = 0;
#elif defined(EXPERIMENTAL)
    b[5] = 0; // want: out-of-bounds-write
#else
    b[3] = 0;
#endif
}
void same_build(void) {
    char *p = malloc(4);
#ifdef EARLY
    free(p);
#endif
#if !defined(EARLY)
    free(p);
#endif
}
int label_in_a_branch(int bad) {
    char *a = malloc(4);
    char *index = NULL;
#if WITH_INDEX
    index = malloc(4);
    if (!index) goto no_index;
#endif
    if (bad) goto failed;
    return keep(a, index);
failed:
#if WITH_INDEX
    free(index);
no_index:
#endif
    free(a);
    return -1;
}
int across_files(record_t *r) {
    record_free(r);
    return r->id; // want: use-after-free
}
int old_style(n, v) int n; char *v; {
    char b[4];
    switch (n) {
    case 0: return 0;
    default: { case 4: if (n == 4) b[n] = *v; } // want: out-of-bounds-write
    }
    return 1;
}
typedef unsigned char byte;
void casts(int n) {
    char b[256];
    b[(byte)-1] = b[(byte)(n)] + b[(n) & (255)];
    b[(byte)255 + 1] = 0; // want: out-of-bounds-write
}
