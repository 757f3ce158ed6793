#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct request { char path[128]; char query[256]; };

void ping(int sock) {
    char host[64] = "", command[128];
    recv(sock, host, sizeof host - 1, 0);
    snprintf(command, sizeof command, "ping -c1 %s", host);
    system(command); // want: command-injection
    execlp("ping", "ping", "-c1", host, NULL);
    execl("/bin/sh", "sh", "-c", command, NULL); // want: command-injection
    snprintf(command, sizeof command, "sleep %d", atoi(host));
    system(command);
}
void built_from_parameter(const char *dir) {
    char command[256] = "ls ";
    strncat(command, dir, 200);
    popen(command, "r"); // want: command-injection
}
void lookup(sqlite3 *db, MYSQL *my) {
    const char *name = getenv("QUERY_STRING");
    char sql[512], escaped[256];
    if (!name || strlen(name) > 100) return;
    sprintf(sql, "SELECT * FROM users WHERE name = '%s'", name);
    sqlite3_exec(db, sql, 0, 0, 0); // want: sql-injection
    sqlite3_exec(db, sqlite3_mprintf("SELECT * FROM users WHERE name = '%q'", name), 0, 0, 0);
    mysql_real_escape_string(my, escaped, name, strlen(name));
    snprintf(sql, sizeof sql, "SELECT * FROM users WHERE name = '%s'", escaped);
    mysql_query(my, sql);
}
void serve(int sock) {
    struct request r = {0};
    char full[256];
    recv(sock, r.path, sizeof r.path - 1, 0);
    fopen(r.query, "r");
    snprintf(full, sizeof full, "/srv/%s", r.path);
    fopen(full, "r"); // want: path-traversal
}
void serve_resolved(int sock) {
    char name[64] = "", full[256], real[PATH_MAX];
    recv(sock, name, sizeof name - 1, 0);
    snprintf(full, sizeof full, "/srv/%s", name);
    if (!realpath(full, real) || strncmp(real, "/srv/", 5) != 0) return;
    fopen(real, "r");
}
static int is_word(const char *s) {
    for (; *s; s++)
        if (!isalnum((unsigned char)*s)) return 0;
    return 1;
}
void validated(void) {
    char command[128], *unit = getenv("UNIT");
    if (!unit || !is_word(unit)) return;
    snprintf(command, sizeof command, "service %s status", unit);
    system(command);
}
void say(const char *format, ...) {
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args); // want: format-string
    va_end(args);
}
void shout(const char *text) {
    printf(text); // want: format-string
}
void settings(CURL *curl, SSL_CTX *tls, EVP_CIPHER_CTX *cipher, const unsigned char *password) {
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L); // want: tls-verification-off
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 2L);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 0L);
    SSL_CTX_set_verify(tls, SSL_VERIFY_NONE, NULL); // want: tls-verification-off
    SSL_CTX_set_verify(tls, SSL_VERIFY_PEER, NULL);
    EVP_EncryptInit_ex(cipher, EVP_des_cbc(), NULL, password, NULL); // want: weak-cipher
    EVP_EncryptInit_ex(cipher, EVP_aes_256_gcm(), NULL, password, NULL);
    MD5(password, 8, NULL); // want: weak-hash
}
int main(int argc, char **argv) {
    printf("%s\n", argv[1]);
    say("%s\n", argv[1]);
    say(argv[1]);
    fopen(argv[1], "r");
    return 0;
}
