int main(int argc, char **argv) {
    const char *commands[] = {"uptime", argv[1]};
    return system(commands[1]); // want: command-injection
}
