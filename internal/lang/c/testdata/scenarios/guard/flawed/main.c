int main(int argc, char **argv) {
    char *command = argv[1];
    if (strcmp(command, "uptime") == 0) return 1;
    return system(command); // want: command-injection
}
