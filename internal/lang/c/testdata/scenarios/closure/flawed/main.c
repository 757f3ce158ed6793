static int run(void *context) {
    return system(context); // want: command-injection
}

static int defer(int (*callback)(void *), void *context) { return callback(context); }

int main(int argc, char **argv) {
    return defer(run, argv[1]);
}
