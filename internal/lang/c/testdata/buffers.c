#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void in_pieces(sqlite3 *db) {
    char sql[512];
    int n = snprintf(sql, 200, "SELECT * FROM t WHERE a = '%.50s'", getenv("QUERY_STRING") ?: "");
    snprintf(sql + n, 100, " LIMIT 1");
    sqlite3_exec(db, sql, 0, 0, 0); // want: sql-injection
}
void serve_checked(int sock) {
    char name[64] = "", full[256];
    recv(sock, name, sizeof name - 1, 0);
    if (strstr(name, "..") || strchr(name, '/')) return;
    snprintf(full, sizeof full, "/srv/%s", name);
    fopen(full, "r");
}
void rejected(void) {
    char command[128], *unit = getenv("UNIT");
    if (!unit || strchr(unit, '\'')) return;
    snprintf(command, sizeof command, "service '%s' status", unit);
    system(command);
}
static int is_name(const char *s) {
    while (*s) {
        if (!isalnum(*s) && *s != '_' && *s != '.') return 0;
        s++;
    }
    return 1;
}
static int has_quote(const char *s) {
    for (int i = 0; s[i] != '\0'; i++)
        if (s[i] == '\'') return 1;
    return 0;
}
void own_checks(const char *unit, const char *user) {
    char command[128];
    if (!is_name(unit) || has_quote(user)) return;
    snprintf(command, sizeof command, "restart x%s '%s'", unit, user);
    system(command);
}
void first_character(int argc, char **argv) {
    const char *tool = getenv("TOOL");
    if (tool && *tool == '/') system(tool); // want: command-injection
}
void buffers_checked(int sock) {
    char a[64] = "", b[64] = "", c[64] = "", d[64] = "", command[128];
    recv(sock, a, 63, 0), recv(sock, b, 63, 0), recv(sock, c, 63, 0), recv(sock, d, 63, 0);
    if (strspn(a, "abcdef0123456789") != strlen(a) || strpbrk(b, "'\\")) return;
    for (size_t i = 0; c[i]; i++)
        if (!isalnum(c[i]) && c[i] != '-') return;
    snprintf(command, sizeof command, "show %s '%s' x%s", a, b, c);
    system(command);
    if (d[0] != '/' || strpbrk(d, ";") != NULL) return;
    system(d); // want: command-injection
}
