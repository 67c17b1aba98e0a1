/* A stand-in for the macOS libraries, showing the conformance form. It counts references, calls and wrong uses. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <libgen.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIALS(X) X(live) X(misuses) X(calls) X(buttons_down) X(password_reads) X(untrusted) X(unrecorded) X(locked) \
    X(frozen) X(covered) X(bare) X(electron) X(azerty) X(rows) X(quit) X(sheet) X(concealed) X(prompts) X(press_error) X(no_menu) X(silent)
#define DECLARE(name) static _Atomic int name##_;
DIALS(DECLARE)

/* Tells the test's own apps of an event; see scripted.c. */
static int (*script)(const char *event, int view, const char *text);

#include "foundation.c"
#include "form.c"
#include "accessibility.c"
#include "graphics.c"
#include "scripted.c"

static _Atomic int *dial(const char *wanted) {
#define MATCH(name) if (same(wanted, #name)) return &name##_;
    DIALS(MATCH)
    abort();
}
int double_get(const char *name) { return *dial(name); }
void double_set(const char *name, int value) {
    LOCKED;
    *dial(name) = value;
    if (same(name, "rows")) for (int i = 0; i < value; i++) add(form, i % 2 ? "AXButton" : "AXStaticText", "Filler");
    if (same(name, "sheet")) add(add(form, "AXSheet", "Unsaved"), "AXButton", "Revert");
}
