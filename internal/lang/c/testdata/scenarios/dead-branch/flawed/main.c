#define LEVEL 2

int main(int argc, char **argv) {
    const char *command = "uptime";
    if (LEVEL * 3 > 5) command = argv[1];
    return system(command); // want: command-injection
}
