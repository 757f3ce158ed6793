int main(int argc, char **argv) {
    char command[64];
    snprintf(command, sizeof command, "stat %s", g_shell_quote(argv[1]));
    return system(command);
}
