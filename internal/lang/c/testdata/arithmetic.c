#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct header { uint32_t width, height; };

void *pixels(FILE *f) {
    struct header h;
    if (fread(&h, sizeof h, 1, f) != 1) return NULL;
    return malloc(h.width * h.height); // want: size-overflow
}
void *pixels_bounded(FILE *f) {
    struct header h;
    if (fread(&h, sizeof h, 1, f) != 1 || h.width > 4096 || h.height > 4096) return NULL;
    return malloc(h.width * h.height);
}
void *pixels_divided(size_t w, size_t h) {
    if (h == 0 || w > SIZE_MAX / h) return NULL;
    return malloc(w * h);
}
void *one_more(FILE *f) {
    uint32_t n;
    if (fread(&n, sizeof n, 1, f) != 1) return NULL;
    return malloc(n + 1); // want: size-overflow
}
long *table(size_t n) {
    return malloc(n * sizeof(long)); // want: size-overflow
}
long *table_checked(size_t n) {
    return n > SIZE_MAX / sizeof(long) ? NULL : malloc(n * sizeof(long));
}
long *table_zeroed(size_t n) { return calloc(n, sizeof(long)); }
char *hex(const char *s) { return malloc(strlen(s) * 2 + 1); }

int main(int argc, char **argv) {
    int parts, groups = 0;
    if (scanf("%d %d", &parts, &groups) != 2) return 1;
    if (groups != 0) printf("%d\n", 100 / groups);
    printf("%f\n", 100.0 / parts);
    printf("%d\n", 100 % parts); // want: division-by-zero
    return 0;
}
