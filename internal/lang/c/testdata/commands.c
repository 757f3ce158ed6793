// A test of a line's command says nothing of its argument.
#include <string.h>

void cut_in_place(int fd) {
    char line[64] = "";
    recv(fd, line, 63, 0);
    char *argument = strchr(line, ' ');
    if (!argument) return;
    *argument++ = 0;
    if (!strcmp(line, "DEL")) unlink(argument); // want: path-traversal
}
void tokens(int fd) {
    char line[64] = "";
    recv(fd, line, 63, 0);
    char *command = strtok(line, " "), *kind = strtok(NULL, " "), *argument = strtok(NULL, " ");
    if (!command || !kind || !argument || strcmp(command, "DEL") || strcmp(kind, "FILE")) return;
    unlink(kind);
    unlink(argument); // want: path-traversal
}
void tokens_with_state(int fd) {
    char line[64] = "";
    recv(fd, line, 63, 0);
    char *rest, *command = strtok_r(line, " ", &rest), *argument = strtok_r(NULL, " ", &rest);
    if (command && argument && !strcmp(command, "DEL")) unlink(argument); // want: path-traversal
}
void scanned(int fd) {
    char line[64] = "";
    recv(fd, line, 63, 0);
    char command[64], argument[64];
    if (sscanf(line, "%s %s", command, argument) != 2 || strcmp(command, "DEL")) return;
    unlink(command);
    unlink(argument); // want: path-traversal
}
void checked_before(int fd) {
    char line[64] = "";
    recv(fd, line, 63, 0);
    if (strstr(line, "..") || strchr(line, '/')) return;
    char *argument = strtok(line, " ");
    if (argument) unlink(argument);
}
void cut_at_a_length_from_input(int fd) {
    char command[64] = "uptime";
    unsigned short length;
    recv(fd, &length, sizeof length, 0);
    command[ntohs(length) % 64] = 0;
    system(command);
}
