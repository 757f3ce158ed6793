#pragma once
#include "limits_of.h"
#ifdef __cplusplus
extern "C" {
#endif
typedef struct record {
    FIELD(uint8, kind);
    FIELD(uint32, id);
    union { char tag[TAG_BYTES]; long number; };
    char note[TAG_BYTES + 1];
} record_t;
PUBLIC_API void record_label(record_t *r, const char *text) NONNULL(1);
void record_free(record_t *r);
#ifdef __cplusplus
}
#endif
