/* CoreFoundation. Objects are never freed, so that a use after the last release is counted rather than fatal. */
typedef long CFIndex;
typedef unsigned char Boolean;
typedef uint16_t UniChar;
typedef struct { CFIndex location, length; } CFRange;
typedef struct { double x, y; } CGPoint;
typedef struct { CGPoint origin; struct { double width, height; } size; } CGRect;
enum { STRING = 7, NUMBER, BOOLEAN, ARRAY, DICTIONARY, URL, DATA, ELEMENT, VALUE, OTHER };

typedef struct Object {
    int type, kind;
    _Atomic int references;
    bool secret, constant;
    CFIndex count;
    union { char *bytes; struct Object **items; struct View *view; };
    union { CGPoint point; CFRange range; double number; };
} *Ref;

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static void unlock(int *unused) { pthread_mutex_unlock(&lock); }
#define LOCKED __attribute__((cleanup(unlock))) int held = pthread_mutex_lock(&lock)

static bool same(const char *a, const char *b) { return a && b && !strcmp(a, b); }
static char *format(const char *pattern, ...) {
    char *text;
    va_list rest;
    va_start(rest, pattern);
    return vasprintf(&text, pattern, rest) < 0 ? NULL : text;
}
/* The folder that holds this library is the simulated disk. */
static char *on_disk(const char *name) {
    Dl_info self;
    dladdr(on_disk, &self);
    return format("%s/%s", dirname(strdup(self.dli_fname)), name);
}
static char *first_line(const char *path) {
    char line[4096] = "";
    FILE *file = fopen(path, "r");
    if (!file) return NULL;
    if (fgets(line, sizeof line, file)) line[strcspn(line, "\n")] = 0;
    fclose(file);
    return strdup(line);
}

static Ref make(int type) {
    Ref object = calloc(1, sizeof *object);
    object->type = type;
    object->references = 1;
    live_++;
    return object;
}
static Ref use(Ref object, int type) {
    if (object->references < 1 || (type && object->type != type)) misuses_++;
    return object;
}
static Ref text_of(int type, const char *text) { Ref made = make(type); made->bytes = strdup(text); return made; }
static Ref string(const char *text) { return text ? text_of(STRING, text) : NULL; }
static Ref number(double value) { Ref made = make(NUMBER); made->number = value; return made; }
static Ref append(Ref list, Ref owned) {
    if (!(list->count & (list->count - 1))) list->items = realloc(list->items, (2 * list->count + 1) * sizeof(Ref));
    list->items[list->count++] = owned;
    return list;
}
static Ref put(Ref dictionary, const char *key, Ref owned) { return append(append(dictionary, string(key)), owned); }

static struct Object yes = {BOOLEAN, .references = 1, .constant = true, .number = 1},
        no = {BOOLEAN, .references = 1, .constant = true}, mode = {STRING, .references = 1, .constant = true};
const Ref kCFBooleanTrue = &yes, kCFBooleanFalse = &no, kCFRunLoopDefaultMode = &mode;
const long kCFTypeArrayCallBacks[5], kCFTypeDictionaryKeyCallBacks[6], kCFTypeDictionaryValueCallBacks[5];
static Ref truth(bool value) { return value ? &yes : &no; }

static char *to_utf8(const UniChar *units, CFIndex count) {
    char *text = calloc(count + 1, 4), *out = text;
    for (CFIndex i = 0; i < count; i++) {
        uint32_t c = units[i];
        if ((c & 0xFC00) == 0xD800) c = 0x10000 + ((c & 0x3FF) << 10) + (units[++i] & 0x3FF);
        int tail = (c > 0x7F) + (c > 0x7FF) + (c > 0xFFFF);
        *out++ = tail ? (0xFF80 >> tail) | (c >> 6 * tail) : c;
        while (tail--) *out++ = 0x80 | ((c >> 6 * tail) & 0x3F);
    }
    return text;
}
static CFIndex to_utf16(const char *text, UniChar *units, CFIndex room) {
    CFIndex count = 0;
    for (const unsigned char *in = (const void *) text; *in;) {
        int tail = (*in >= 0xC0) + (*in >= 0xE0) + (*in >= 0xF0);
        uint32_t c = *in++ & (tail ? 0x3F >> tail : 0x7F);
        while (tail--) c = c << 6 | (*in++ & 0x3F);
        if (c > 0xFFFF && count++ < room) units[count - 1] = 0xD800 | (c - 0x10000) >> 10;
        if (count++ < room) units[count - 1] = c > 0xFFFF ? 0xDC00 | (c & 0x3FF) : c;
    }
    return count;
}

Ref CFRetain(Ref object) {
    if (!use(object, 0)->constant) object->references++, live_++;
    return object;
}
void CFRelease(Ref object) {
    if (use(object, 0)->constant) return;
    live_--;
    if (--object->references == 0 && (object->type == ARRAY || object->type == DICTIONARY))
        for (CFIndex i = 0; i < object->count; i++) CFRelease(object->items[i]);
}
unsigned long CFGetTypeID(Ref object) { return use(object, 0)->type; }
unsigned long CFStringGetTypeID(void) { return STRING; }
unsigned long CFNumberGetTypeID(void) { return NUMBER; }
unsigned long CFBooleanGetTypeID(void) { return BOOLEAN; }
unsigned long CFArrayGetTypeID(void) { return ARRAY; }
unsigned long CFURLGetTypeID(void) { return URL; }
/* Declared wider than its Boolean, to leave rubbish in the rest of the register as the ABI allows. */
int CFEqual(Ref a, Ref b) { return 0x5500 | (use(a, ELEMENT)->view == use(b, ELEMENT)->view); }
unsigned long CFHash(Ref object) { return (uintptr_t) use(object, ELEMENT)->view % 499; }

Ref CFStringCreateWithCharacters(Ref allocator, const UniChar *units, CFIndex count) { return string(to_utf8(units, count)); }
CFIndex CFStringGetLength(Ref text) {
    password_reads_ += text->secret;
    return to_utf16(use(text, STRING)->bytes, NULL, 0);
}
void CFStringGetCharacters(Ref text, CFRange range, UniChar *units) {
    misuses_ += range.location != 0 || range.length > CFStringGetLength(text);
    to_utf16(text->bytes, units, range.length);
}
Ref CFNumberCreate(Ref allocator, CFIndex type, const void *value) { misuses_ += type != 6; return number(*(double *) value); }
Boolean CFNumberGetValue(Ref object, CFIndex type, void *out) { misuses_ += type != 6; *(double *) out = use(object, NUMBER)->number; return true; }
Boolean CFBooleanGetValue(Ref object) { return use(object, BOOLEAN)->number; }
Ref CFArrayCreate(Ref allocator, Ref *values, CFIndex count, const void *callbacks) {
    Ref array = make(ARRAY);
    misuses_ += callbacks != kCFTypeArrayCallBacks;
    for (CFIndex i = 0; i < count; i++) append(array, CFRetain(values[i]));
    return array;
}
CFIndex CFArrayGetCount(Ref array) { return use(array, ARRAY)->count; }
void CFArrayGetValues(Ref array, CFRange range, Ref *out) { memcpy(out, use(array, ARRAY)->items + range.location, range.length * sizeof(Ref)); }
Ref CFDictionaryCreate(Ref allocator, Ref *keys, Ref *values, CFIndex count, const void *of_keys, const void *of_values) {
    misuses_ += count != 1 || of_keys != kCFTypeDictionaryKeyCallBacks || of_values != kCFTypeDictionaryValueCallBacks;
    return append(append(make(DICTIONARY), CFRetain(*keys)), CFRetain(*values));
}
Ref CFDictionaryGetValue(Ref dictionary, Ref key) {
    for (CFIndex i = 0; i < use(dictionary, DICTIONARY)->count; i += 2)
        if (same(dictionary->items[i]->bytes, use(key, STRING)->bytes)) return dictionary->items[i + 1];
    return NULL;
}
Ref CFURLCreateWithBytes(Ref allocator, const char *bytes, CFIndex length, uint32_t encoding, Ref base) {
    char *text = format("%.*s", (int) length, bytes);
    for (char *space; (space = strstr(text, "%20"));) text = format("%.*s %s", (int) (space - text), text, space + 3);
    return text_of(URL, text);
}
Boolean CFURLGetFileSystemRepresentation(Ref url, Boolean resolve, char *out, CFIndex room) {
    return sscanf(use(url, URL)->bytes, "file://%4095[^\n]", out) == 1;
}
Ref CFDataCreate(Ref allocator, const char *bytes, CFIndex length) { return text_of(DATA, format("%.*s", (int) length, bytes)); }
CFIndex CFDataGetLength(Ref data) { return strlen(use(data, DATA)->bytes); }
const char *CFDataGetBytePtr(Ref data) { return use(data, DATA)->bytes; }
/* Here an Info.plist holds nothing but the bundle id. */
Ref CFBundleCopyInfoDictionaryInDirectory(Ref url) {
    char *id = first_line(format("%s/Contents/Info.plist", use(url, URL)->bytes + strlen("file://")));
    return id ? put(make(DICTIONARY), "CFBundleIdentifier", string(id)) : NULL;
}
Ref LSCopyDefaultApplicationURLForURL(Ref url, uint32_t roles, Ref *error) {
    return strstr(use(url, URL)->bytes, "file:") ? text_of(URL, format("file://%s", on_disk("Applications/Conformance.app"))) : NULL;
}
