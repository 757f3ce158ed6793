int main(int argc, char **argv) {
    char *given = argv[1], *fixed = "uptime";
    char **chosen = &given;
    int (*run)(const char *) = system;
    return run(*chosen); // want: command-injection
}
