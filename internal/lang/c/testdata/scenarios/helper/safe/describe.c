void describe(char *out, size_t room, const char *name) { snprintf(out, room, "stat -t %d", atoi(name)); }
