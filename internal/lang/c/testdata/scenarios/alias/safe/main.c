int main(int argc, char **argv) {
    char *given = argv[1], *fixed = "uptime";
    char **chosen = &fixed;
    int (*run)(const char *) = system;
    return run(*chosen);
}
