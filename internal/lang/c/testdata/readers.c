// Helpers that fill their caller's buffer.
#include <unistd.h>

static int receive(int fd, char *buffer) { return recv(fd, buffer, 63, 0); }
static void read_all(int fd, void *buffer, size_t size) {
    for (ssize_t n, got = 0; got < size && (n = read(fd, (char *)buffer + got, size - got)) > 0;) got += n;
}
static void read_on(int fd, char *at, size_t left) {
    for (ssize_t n; left > 0 && (n = read(fd, at, left)) > 0; left -= n) at += n;
}
static void read_line(int fd, char *buffer) {
    int n = 0;
    for (char c; n < 63 && recv(fd, &c, 1, 0) == 1 && c != '\n';) buffer[n++] = c;
}
static void name_it(int fd, char *buffer) { strcpy(buffer, "fixed"); }

void by_receive(int fd) {
    char name[64] = "";
    receive(fd, name);
    unlink(name); // want: path-traversal
}
void by_read_all(int fd) {
    char name[64] = "";
    read_all(fd, name, 63);
    unlink(name); // want: path-traversal
}
void by_read_on(int fd) {
    char name[64] = "";
    read_on(fd, name, 63);
    unlink(name); // want: path-traversal
}
void by_read_line(int fd) {
    char name[64] = "";
    read_line(fd, name);
    unlink(name); // want: path-traversal
}
void by_name_it(int fd) {
    char name[64] = "";
    name_it(fd, name);
    unlink(name);
}
