#define LEVEL 2

int main(int argc, char **argv) {
    const char *command = "uptime";
    if (LEVEL * 3 > 6) command = argv[1];
    return system(command);
}
