out-of-bounds-write:
  bad: |
    void greet(const char *name) {
      char copy[32];
      strcpy(copy, name);
    }
  good: |
    void greet(const char *name) {
      char copy[32];
      snprintf(copy, sizeof copy, "%s", name);
    }
out-of-bounds-read:
  bad: |
    void total(void) {
      int prices[3] = {5, 7, 9}, sum = 0;
      for (int i = 0; i <= 3; i++) sum += prices[i];
    }
  good: |
    void total(void) {
      int prices[3] = {5, 7, 9}, sum = 0;
      for (int i = 0; i < 3; i++) sum += prices[i];
    }
use-after-free:
  bad: |
    void show(char *line) {
      free(line);
      puts(line);
    }
  good: |
    void show(char *line) {
      puts(line);
      free(line);
    }
double-free:
  bad: |
    void finish(char *line, int failed) {
      if (failed) free(line);
      free(line);
    }
  good: |
    void finish(char *line, int failed) {
      if (failed) puts("failed");
      free(line);
    }
invalid-free:
  bad: |
    void show(void) {
      char *line = strdup("#note");
      if (line == NULL) return;
      puts(line + 1);
      free(line + 1);
    }
  good: |
    void show(void) {
      char *line = strdup("#note");
      if (line == NULL) return;
      puts(line + 1);
      free(line);
    }
dangling-return:
  bad: |
    char *default_name(void) {
      char name[] = "guest";
      return name;
    }
  good: |
    char *default_name(void) {
      char name[] = "guest";
      return strdup(name);
    }
null-dereference:
  bad: |
    void bump(int *count) {
      if (count == NULL) puts("no counter");
      ++*count;
    }
  good: |
    void bump(int *count) {
      if (count == NULL) return;
      ++*count;
    }
unchecked-null-result:
  bad: |
    int *new_counter(void) {
      int *count = malloc(sizeof *count);
      *count = 0;
      return count;
    }
  good: |
    int *new_counter(void) {
      int *count = malloc(sizeof *count);
      if (count != NULL) *count = 0;
      return count;
    }
memory-leak:
  bad: |
    void show(int quiet) {
      char *line = strdup("ready");
      if (line == NULL) return;
      if (quiet) return;
      puts(line);
      free(line);
    }
  good: |
    void show(int quiet) {
      char *line = strdup("ready");
      if (line == NULL) return;
      if (!quiet) puts(line);
      free(line);
    }
size-overflow:
  bad: |
    long *new_table(size_t count) {
      return malloc(count * sizeof(long));
    }
  good: |
    long *new_table(size_t count) {
      return calloc(count, sizeof(long));
    }
division-by-zero:
  bad: |
    int main(int argc, char **argv) {
      int parts = atoi(argv[1]);
      return 100 / parts;
    }
  good: |
    int main(int argc, char **argv) {
      int parts = atoi(argv[1]);
      return parts > 0 ? 100 / parts : 0;
    }
format-string:
  bad: |
    int main(int argc, char **argv) {
      printf(argv[1]);
    }
  good: |
    int main(int argc, char **argv) {
      printf("%s", argv[1]);
    }
command-injection:
  bad: |
    int main(int argc, char **argv) {
      char command[128];
      snprintf(command, sizeof command, "du -s -- %s", argv[1]);
      return system(command);
    }
  good: |
    int main(int argc, char **argv) {
      return execlp("du", "du", "-s", "--", argv[1], NULL);
    }
sql-injection:
  bad: |
    void forget(sqlite3 *db) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      sqlite3_exec(db, sqlite3_mprintf("DELETE FROM notes WHERE tag = '%s'", given), 0, 0, 0);
    }
  good: |
    void forget(sqlite3 *db) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      sqlite3_exec(db, sqlite3_mprintf("DELETE FROM notes WHERE tag = '%q'", given), 0, 0, 0);
    }
path-traversal:
  bad: |
    void discard(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      unlink(given);
    }
  good: |
    void discard(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      unlink(basename(given));
    }
file-inclusion:
  bad: |
    void load_format(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      dlopen(given, RTLD_NOW);
    }
  good: |
    void load_format(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      dlopen(strcmp(given, "csv") == 0 ? "csv.so" : "text.so", RTLD_NOW);
    }
ssrf:
  bad: |
    void preview(CURL *curl) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      curl_easy_setopt(curl, CURLOPT_URL, given);
    }
  good: |
    void preview(CURL *curl) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      curl_easy_setopt(curl, CURLOPT_URL, g_strconcat("https://example.com/", given, NULL));
    }
ldap-injection:
  bad: |
    void find(LDAP *directory) {
      char filter[128];
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      snprintf(filter, sizeof filter, "(uidNumber=%s)", given);
      ldap_search_s(directory, "dc=example", 2, filter, NULL, 0, NULL);
    }
  good: |
    void find(LDAP *directory) {
      char filter[128];
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      snprintf(filter, sizeof filter, "(uidNumber=%d)", atoi(given));
      ldap_search_s(directory, "dc=example", 2, filter, NULL, 0, NULL);
    }
xpath-injection:
  bad: |
    void find(xmlXPathContextPtr context) {
      char path[128];
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      snprintf(path, sizeof path, "//book[@id=%s]", given);
      xmlXPathEval(path, context);
    }
  good: |
    void find(xmlXPathContextPtr context) {
      char path[128];
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      snprintf(path, sizeof path, "//book[@id=%d]", atoi(given));
      xmlXPathEval(path, context);
    }
code-injection:
  bad: |
    void handle(lua_State *lua) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      luaL_dostring(lua, given);
    }
  good: |
    void handle(lua_State *lua) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      lua_pushstring(lua, given);
      lua_setglobal(lua, "query");
      luaL_dostring(lua, "handle(query)");
    }
xxe:
  bad: |
    void parse(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      xmlReadDoc(given, NULL, NULL, XML_PARSE_NOENT);
    }
  good: |
    void parse(void) {
      const char *given = getenv("QUERY_STRING");
      if (given == NULL) return;
      xmlReadDoc(given, NULL, NULL, XML_PARSE_NONET);
    }
weak-hash:
  bad: |
    void sign(const unsigned char *image, size_t size, unsigned char *digest) {
      MD5(image, size, digest);
    }
  good: |
    void sign(const unsigned char *image, size_t size, unsigned char *digest) {
      SHA256(image, size, digest);
    }
weak-cipher:
  bad: |
    const EVP_CIPHER *backup_cipher(void) {
      return EVP_des_cbc();
    }
  good: |
    const EVP_CIPHER *backup_cipher(void) {
      return EVP_aes_256_gcm();
    }
weak-random:
  bad: |
    void new_session_token(long *token) {
      *token = rand();
    }
  good: |
    void new_session_token(long *token) {
      getrandom(token, sizeof *token, 0);
    }
tls-verification-off:
  bad: |
    void configure(SSL_CTX *tls) {
      SSL_CTX_set_verify(tls, SSL_VERIFY_NONE, NULL);
    }
  good: |
    void configure(SSL_CTX *tls) {
      SSL_CTX_set_verify(tls, SSL_VERIFY_PEER, NULL);
    }
secret-logged:
  bad: |
    void ask(void) {
      char *password = getpass("Password: ");
      syslog(LOG_INFO, "entered %s", password);
    }
  good: |
    void ask(void) {
      char *password = getpass("Password: ");
      syslog(LOG_INFO, "a password was entered");
    }
