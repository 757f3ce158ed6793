void describe(char *out, size_t room, const char *name);

int main(int argc, char **argv) {
    char command[64];
    describe(command, sizeof command, argv[1]);
    return system(command);
}
