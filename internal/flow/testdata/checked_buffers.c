#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void letters(int fd) {
    char host[64] = {0}, command[128];
    read(fd, host, sizeof host - 1);
    for (int i = 0; host[i]; i++)
        if (!isalnum((unsigned char)host[i])) return;
    snprintf(command, sizeof command, "ping -c1 %s", host);
    system(command);
}

void digits(int fd) {
    char count[64] = {0}, command[128];
    read(fd, count, sizeof count - 1);
    for (int i = 0; count[i]; i++)
        if (count[i] < '0' || count[i] > '9') return;
    snprintf(command, sizeof command, "sleep %s", count);
    system(command);
}

void printable(int fd) {
    char host[64] = {0}, command[128];
    read(fd, host, sizeof host - 1);
    for (int i = 0; host[i]; i++)
        if (host[i] < ' ') return;
    snprintf(command, sizeof command, "ping -c1 %s", host);
    system(command); // want: command-injection
}

void unchecked(int fd) {
    char host[64] = {0}, command[128];
    read(fd, host, sizeof host - 1);
    for (int i = 0; host[i]; i++)
        if (host[i] == '\n') host[i] = 0;
    snprintf(command, sizeof command, "ping -c1 %s", host);
    system(command); // want: command-injection
}

void lines(FILE *in) {
    char line[64], command[128];
    while (fgets(line, sizeof line, stdin)) {
        if (!line[0] || !isalpha(line[0])) continue;
        snprintf(command, sizeof command, "ping -c1 %s", line);
        system(command); // want: command-injection
    }
}

int main(int argc, char **argv) {
    char *name = argv[1], command[128];
    int length = 0;
    while (name[length] != '\0') length++;
    for (char *p = name; *p; p++) putchar(*p);
    for (int i = 0; name[i]; i++) putchar(name[i]);
    snprintf(command, sizeof command, "ls %s", name);
    return system(command); // want: command-injection
}

void first_only(int fd) {
    char host[64] = {0}, command[128];
    read(fd, host, sizeof host - 1);
    if (!isalnum((unsigned char)host[0]) || *host < 'a' || *host > 'z') return;
    for (int i = 0; i < 3; i++) sleep(1);
    snprintf(command, sizeof command, "ping -c1 %s", host);
    system(command); // want: command-injection
}

void relative(int fd) {
    char name[64] = {0};
    read(fd, name, sizeof name - 1);
    if (name[0] == '/') return;
    unlink(name); // want: path-traversal
    if (strstr(name, "..")) return;
    unlink(name);
}
