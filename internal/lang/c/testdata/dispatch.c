// Handlers that are found in a table.
#include <unistd.h>

struct command { const char *name; void (*run)(char *); };

static void remove_file(char *name) { unlink(name); } // want: path-traversal
static void remove_folder(char *name) { rmdir(name); } // want: path-traversal
static const struct command commands[] = {{"DELE", remove_file}, {"RMD", remove_folder}, {NULL, NULL}};

void serve(int fd, const char *verb) {
    char argument[64] = "";
    recv(fd, argument, sizeof argument - 1, 0);
    for (const struct command *c = commands; c->name; c++)
        if (!strcmp(verb, c->name)) c->run(argument);
}
