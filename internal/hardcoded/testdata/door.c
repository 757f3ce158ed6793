#include <string.h>
#define SERVICE_PASSWORD "m4int-2031" // want: hardcoded-secret
#define PASSWORD_PROMPT "Password: "

int admits(const char *password, const char *word) {
    if (strcmp(word, "password") == 0) return 0;
    return strcmp(password, "backd00r") == 0; // want: hardcoded-secret
}
