#ifndef LIMITS_OF_H
#define LIMITS_OF_H
#include "record.h"
#define TAG_BYTES (2 * 4)
#define FIELD(kind, name) kind##_t name
#define COPY(to, from) do { memcpy((to), (from), sizeof(from)); } while (0)
#endif
