#include <stdint.h>

// One node of a tree, in pre-order. Its descendants are the nodes before next.
typedef struct {
  uint16_t symbol, field;
  uint32_t start, end, next;
} assay_node;

enum { ASSAY_OK, ASSAY_TOO_DEEP, ASSAY_TOO_COSTLY, ASSAY_FAILED };

typedef struct {
  assay_node *nodes; // the caller frees this
  uint32_t count;
  int status, has_error;
} assay_tree;

void assay_init(void);
assay_tree assay_parse(const void *language, const char *source, uint32_t length, uint32_t max_depth);
