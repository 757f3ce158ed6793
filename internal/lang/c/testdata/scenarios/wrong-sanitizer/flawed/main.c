int main(int argc, char **argv) {
    char command[64];
    snprintf(command, sizeof command, "stat %s", basename(argv[1]));
    return system(command); // want: command-injection
}
