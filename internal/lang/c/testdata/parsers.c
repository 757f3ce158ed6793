// Functions of a library that are given a message and its length.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct record { char name[256]; uint8_t data[512]; };

static uint16_t big_endian(const uint8_t *p) { return p[0] << 8 | p[1]; }

int trusts_the_length(const uint8_t *p, size_t len, struct record *r) {
    if (len < 2 || big_endian(p) > sizeof r->data) return -1;
    memcpy(r->data, p + 2, big_endian(p)); // want: out-of-bounds-read
    return 0;
}
int checks_the_length(const uint8_t *p, size_t len, struct record *r) {
    if (len < 2 || big_endian(p) > sizeof r->data || big_endian(p) > len - 2) return -1;
    memcpy(r->data, p + 2, big_endian(p));
    return 0;
}
int trusts_an_offset(const unsigned char *frame, size_t size) {
    return size < 20 ? -1 : frame[(frame[0] & 15) * 4]; // want: out-of-bounds-read
}
int reads_a_fixed_header(const unsigned char *frame, size_t size) { return frame[3]; }

int trailer_of_a_short_message(const uint8_t *p, size_t len, struct record *r) {
    if (len > sizeof r->data) return -1;
    memcpy(r->data, p, len - 4); // want: out-of-bounds-write
    return 0;
}
int labels_add_up(const uint8_t *p, size_t len, struct record *r) {
    size_t at = 0, out = 0;
    while (at < len) {
        uint8_t n = p[at++];
        if (n > len - at) return -1;
        memcpy(r->name + out, p + at, n); // want: out-of-bounds-write
        out += n + 1, at += n;
    }
    return 0;
}
size_t *one_for_each_byte(const char *s, size_t n) { return malloc(n * sizeof(size_t)); }

void *checked_product(size_t count, size_t size) {
    if ((count >= 1UL << 32 || size >= 1UL << 32) && count > 0 && SIZE_MAX / count < size) return NULL;
    return malloc(count * size);
}
int signed_character(const char *s) {
    static const int classes[256];
    return classes[*s]; // want: out-of-bounds-read
}
int unsigned_character(const char *s) {
    static const int classes[256];
    return classes[(unsigned char)*s];
}
