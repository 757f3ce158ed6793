struct job { const char *title, *command; };

int main(int argc, char **argv) {
    struct job job = {argv[1], "uptime"}, *p = &job;
    return system(p->command);
}
