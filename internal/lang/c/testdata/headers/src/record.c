#include <record.h>

void record_free(record_t *r) { free(r); }

PUBLIC_API void record_label(record_t *r, UNUSED const char *text) {
    strcpy(r->note, text); // want: out-of-bounds-write
}
