/* A double of the Windows libraries that the back end calls, showing the conformance form or the apps that a test scripts. */
#include "sdk.h"
#include <pthread.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t released = PTHREAD_COND_INITIALIZER;
static void unlock(int *unused) { pthread_mutex_unlock(&lock); }
#define LOCKED __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&lock)

/* A test sets the conditions, and reads the counts. */
#define DIALS(X) \
    X(elevated) X(secure) X(service) X(frozen) X(swing) X(cold_reads) X(crowd) X(lost_keys) X(user_holds) X(covered) \
    X(input_room) X(secret_clipboard) X(overlay) X(plain) X(blocked_at) X(keeps_selection) X(black) X(no_subtree) \
    X(live) X(requests) X(password_reads) X(misuses) X(keys_down) X(inputs) X(frames_drawn) X(overlay_x)
#define DECLARE(name) static _Atomic int name;
DIALS(DECLARE)

static _Atomic int *dial(const char *wanted) {
#define FIND(name) if (!strcmp(wanted, #name)) return &name;
    DIALS(FIND)
    abort();
}
int double_get(const char *name) { return *dial(name); }
void double_set(const char *name, int value) {
    LOCKED;
    *dial(name) = value;
    pthread_cond_broadcast(&released);
}

static void *take(size_t size) { live++; return calloc(1, size); }
static void give(void *memory) { if (memory) live--; free(memory); }
static HRESULT misuse(const char *what) { fprintf(stderr, "Misuse: %s\n", what); misuses++; return E_INVALIDARG; }

/* The C library's wide functions take 32-bit characters. */
static int length(const WCHAR *text) { int n = 0; while (text[n]) n++; return n; }
static int copy(WCHAR *to, const WCHAR *from) { int n = length(from); memmove(to, from, 2 * n + 2); return n; }
static int same(const WCHAR *a, const WCHAR *b) { return length(a) == length(b) && !memcmp(a, b, 2 * length(a)); }
static const WCHAR *wide(const char *format, int number) {
    static __thread WCHAR text[64];
    char narrow[64];
    for (int i = snprintf(narrow, sizeof narrow, format, number); i >= 0; i--) text[i] = narrow[i];
    return text;
}

static void announce(void);

/* Tells the test's own apps of an event; see scripted.c. */
static int (*script)(const char *event, int control, const WCHAR *text);

#include "form.c"
#include "ole.c"
#include "automation.c"
#include "user.c"
#include "system.c"
#include "scripted.c"
