/* A program that misbehaves in the way its first argument names, for testing the runner. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void hoard(void) {
    enum { MIB = 1 << 20 };
    static char *volatile held[300];
    for (size_t i = 0; i < sizeof held / sizeof held[0]; i++) {
        held[i] = malloc(MIB);
        if (held[i])
            memset(held[i], 1, MIB);
    }
    sleep(60);
}

/* The child keeps our streams open, and writes its id where the test can find it. */
static void leave_child(const char *id_file) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGTERM, SIG_IGN);
        sleep(60);
        _exit(0);
    }
    FILE *ids = fopen(id_file, "a");
    if (ids) {
        fprintf(ids, "%ld\n", (long)child);
        fclose(ids);
    }
}

static void flood(FILE *stream) {
    for (;;)
        fputs("on and on and on and on and on and on and on and on\n", stream);
}

int main(int count, char **words) {
    const char *how = count > 1 ? words[1] : "";
    if (count > 2)
        leave_child(words[2]);
    if (strcmp(how, "floods") == 0 || strcmp(how, "shouts") == 0)
        flood(how[0] == 'f' ? stdout : stderr);
    if (strcmp(how, "hoards") == 0 || (strcmp(how, "child-hoards") == 0 && fork() == 0))
        hoard();
    if (strcmp(how, "hangs") == 0 || strcmp(how, "child-hoards") == 0)
        sleep(60);
    if (strcmp(how, "garbles") == 0)
        fwrite("\033[2J\0\xFF\"\\\n", 1, 9, stdout);
    if (strcmp(how, "crashes") == 0) {
        fputs("last \033[31mwords\n", stderr);
        raise(SIGILL);
    }
    return strcmp(how, "exits") == 0 ? 7 : 0;
}
