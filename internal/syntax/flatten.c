// Parses a file and flattens its tree in one crossing from Go.
#include "flatten.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// The few declarations needed from the runtime that the Go binding links in.
typedef struct { uint32_t row, column; } TSPoint;
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
typedef struct {
  void *payload;
  const char *(*read)(void *, uint32_t, TSPoint, uint32_t *);
  int encoding;
  void *decode;
} TSInput;
typedef struct { void *payload; uint32_t offset; bool has_error; } TSParseState;
typedef struct { void *payload; bool (*progress)(TSParseState *); } TSParseOptions;

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));
void *ts_parser_new(void);
void ts_parser_delete(void *);
bool ts_parser_set_language(void *, const void *);
void *ts_parser_parse_with_options(void *, const void *, TSInput, TSParseOptions);
TSNode ts_tree_root_node(const void *);
uint32_t ts_node_descendant_count(TSNode), ts_node_start_byte(TSNode), ts_node_end_byte(TSNode);
uint16_t ts_node_symbol(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *), ts_tree_cursor_goto_next_sibling(TSTreeCursor *),
    ts_tree_cursor_goto_parent(TSTreeCursor *);

// While a thread parses, the runtime allocates from an arena that is dropped
// whole: freeing a tree node by node costs a tenth of the parse. Small blocks
// are recycled by size, which keeps the arena in cache.
enum { CHUNK = 1 << 20, GRAIN = 16, SIZE_CLASSES = 33, HEADER = 8 };
typedef struct chunk { struct chunk *previous; } chunk;
typedef struct {
  chunk *last;
  char *next, *end;
  size_t total;
  void *recycled[SIZE_CLASSES];
} arena;
static _Thread_local arena *current;

static size_t *capacity(void *block) { return (size_t *)((char *)block - HEADER); }

static void *arena_malloc(size_t size) {
  arena *a = current;
  if (!a) return malloc(size);
  size = (size + HEADER + GRAIN - 1) & ~(size_t)(GRAIN - 1);
  if (size / GRAIN < SIZE_CLASSES && a->recycled[size / GRAIN]) {
    void *block = a->recycled[size / GRAIN];
    a->recycled[size / GRAIN] = *(void **)block;
    return block;
  }
  if ((size_t)(a->end - a->next) < size) {
    size_t room = sizeof(chunk) + (size > CHUNK ? size : CHUNK);
    chunk *fresh = malloc(room);
    if (!fresh) abort();
    fresh->previous = a->last;
    a->last = fresh, a->next = (char *)(fresh + 1), a->end = (char *)fresh + room, a->total += room;
  }
  void *block = a->next + HEADER;
  a->next += size;
  *capacity(block) = size - HEADER;
  return block;
}

static void arena_free(void *block) {
  arena *a = current;
  if (!a) return free(block);
  if (!block) return;
  size_t class = (*capacity(block) + HEADER) / GRAIN;
  if (class < SIZE_CLASSES) *(void **)block = a->recycled[class], a->recycled[class] = block;
}

static void *arena_calloc(size_t count, size_t size) { return memset(arena_malloc(count * size), 0, count * size); }

static void *arena_realloc(void *block, size_t size) {
  if (!current) return realloc(block, size);
  if (block && *capacity(block) >= size) return block;
  void *larger = arena_malloc(size);
  if (block) memcpy(larger, block, *capacity(block)), arena_free(block);
  return larger;
}

void assay_init(void) { ts_set_allocator(arena_malloc, arena_calloc, arena_realloc, arena_free); }

// Work is counted, not timed, so that every machine refuses the same files.
// A unit is one window of text served, or a hundred steps of the parser.
enum { WINDOW = 1024, BASE_WORK = 4000, BYTES_PER_WORK = 8, BASE_MEMORY = 32 << 20, MEMORY_PER_BYTE = 250 };
typedef struct {
  const char *source;
  uint32_t length;
  int64_t work_left;
} input;

static bool spend(input *in) {
  if (current->total > BASE_MEMORY + (size_t)in->length * MEMORY_PER_BYTE) in->work_left = 0;
  return --in->work_left < 0;
}

static const char *read_window(void *payload, uint32_t offset, TSPoint point, uint32_t *served) {
  input *in = payload;
  (void)point;
  *served = offset >= in->length || spend(in) ? 0 : in->length - offset;
  if (*served > WINDOW) *served = WINDOW;
  return *served ? in->source + offset : "";
}

static bool should_stop(TSParseState *state) { return spend(state->payload); }

static int flatten(TSNode root, assay_tree *out, uint32_t max_depth) {
  uint32_t *open = arena_malloc(max_depth * sizeof *open), depth = 0, room = ts_node_descendant_count(root);
  assay_node *nodes = out->nodes = malloc(room * sizeof *nodes);
  if (!nodes) return ASSAY_FAILED;
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  for (;;) {
    if (out->count == room) return ASSAY_FAILED;
    TSNode node = ts_tree_cursor_current_node(&cursor);
    uint32_t index = out->count++;
    nodes[index] = (assay_node){ts_node_symbol(node), ts_tree_cursor_current_field_id(&cursor),
                                ts_node_start_byte(node), ts_node_end_byte(node), index + 1};
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      if (depth == max_depth) return ASSAY_TOO_DEEP;
      open[depth++] = index;
      continue;
    }
    while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
      if (!ts_tree_cursor_goto_parent(&cursor)) return ASSAY_OK;
      nodes[open[--depth]].next = out->count;
    }
  }
}

assay_tree assay_parse(const void *language, const char *source, uint32_t length, uint32_t max_depth) {
  arena memory = {0};
  current = &memory;
  assay_tree out = {.status = ASSAY_FAILED};
  input in = {source, length, BASE_WORK + length / BYTES_PER_WORK};
  void *parser = ts_parser_new();
  if (ts_parser_set_language(parser, language)) {
    void *tree = ts_parser_parse_with_options(parser, NULL, (TSInput){&in, read_window, 0, NULL},
                                              (TSParseOptions){&in, should_stop});
    if (in.work_left < 0) {
      out.status = ASSAY_TOO_COSTLY;
    } else if (tree) {
      out.has_error = ts_node_has_error(ts_tree_root_node(tree));
      out.status = flatten(ts_tree_root_node(tree), &out, max_depth);
    }
  }
  ts_parser_delete(parser); // a grammar's scanner allocates outside the arena
  current = NULL;
  while (memory.last) {
    chunk *previous = memory.last->previous;
    free(memory.last);
    memory.last = previous;
  }
  return out;
}
