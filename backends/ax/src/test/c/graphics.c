/* Quartz events, windows and displays; processes; the pasteboard. */
enum { SHIFT = 0x20000, OPTION = 0x80000, COMMAND = 0x100000, KEY_DOWN = 10, KEY_UP };
typedef struct { struct Object object; int type, code; uint64_t flags; CGPoint at; char *text; } *Event;

/* As on a Mac, a new event carries the flags of the one before. */
static uint64_t last_flags;
static Event event(int type, int code, CGPoint at) {
    Event made = realloc(make(OTHER), sizeof *made);
    made->type = type, made->code = code, made->at = at, made->flags = last_flags, made->text = NULL;
    return made;
}
static char letter(int code) { return code == 0 ? "aq"[azerty_] : code == 12 ? "qa"[azerty_] : code == 1 ? 's' : code == 6 ? 'z' : code == 7 ? 'x' : '?'; }

Ref CGEventSourceCreate(int32_t state) { return make(OTHER); }
Event CGEventCreateKeyboardEvent(Ref from, uint16_t code, bool down) { return event(down ? KEY_DOWN : KEY_UP, code, (CGPoint) {}); }
Event CGEventCreateMouseEvent(Ref from, uint32_t type, CGPoint at, uint32_t button) { return event(type, button, at); }
Event CGEventCreateScrollWheelEvent2(Ref from, uint32_t units, uint32_t wheels, int32_t up, int32_t left, int32_t third) {
    return event(22, up, (CGPoint) {});
}
void CGEventSetLocation(Event of, CGPoint at) { of->at = at; }
void CGEventSetFlags(Event of, uint64_t flags) { of->flags = flags; }
void CGEventSetIntegerValueField(Event of, uint32_t field, int64_t value) { misuses_ += field != 1; }
void CGEventKeyboardSetUnicodeString(Event of, unsigned long length, const UniChar *units) { of->text = to_utf8(units, length); }
void CGEventKeyboardGetUnicodeString(Event of, unsigned long room, unsigned long *length, UniChar *units) {
    *length = 1, *units = letter(of->code);
}
bool CGEventSourceButtonState(int32_t state, uint32_t button) { return buttons_down_; }
void CGEventPostToPid(pid_t pid, Event key) {
    LOCKED;
    last_flags = key->flags;
    misuses_ += pid != app_of(key_window)->pid;
    buttons_down_ += key->type == KEY_DOWN ? 1 : -1;
    if (key->type != KEY_DOWN || !focus) return;
    if (key->flags & COMMAND) {
        if (letter(key->code) == 'a') selection = (CFRange) {0, to_utf16(focus->text, NULL, 0)};
        if (letter(key->code) == 's' && key_window->id) script("save", key_window->id, ""), announce(key_window, "AXValueChanged");
        if (letter(key->code) == 'q') quit_ = true;
    } else if (key->code == 0x33) {
        if (!selection.length && selection.location) selection = (CFRange) {selection.location - 1, 1};
        replace_selection("");
    } else {
        replace_selection(key->text ?: key->code == 0x24 ? "\n" : format("%c", letter(key->code) - (key->flags & SHIFT ? 32 : 0)));
    }
}
void CGEventPost(uint32_t tap, Event pointer) {
    LOCKED;
    View *hit = view_at(form, pointer->at);
    buttons_down_ += (pointer->type == 1 || pointer->type == 3) - (pointer->type == 2 || pointer->type == 4);
    static View *pressed;
    static int drops;
    bool counter = hit && same(hit->title, "Count"), relabel = hit && same(hit->title, "Relabel");
    if (pointer->type == 1) pressed = hit;
    if (pointer->type == 1 && counter) report("shift", pointer->flags & SHIFT ? "true" : "false");
    if (pointer->type == 2 && hit && hit == pressed) press(hit);
    if (pointer->type == 2 && relabel && hit != pressed) report("dropped", format("%d", ++drops));
    if (pointer->type == 5 && (counter || relabel)) report("hovered", hit->title);
    if (pointer->type == 6) report("dragged", format("%g,%g", pointer->at.x, pointer->at.y));
    if (pointer->type == 22) report("wheel", format("%d at %g,%g", pointer->code, pointer->at.x, pointer->at.y));
}

bool CGPreflightScreenCaptureAccess(void) { return !unrecorded_; }
bool CGRequestScreenCaptureAccess(void) { prompts_++; return !unrecorded_; }
Ref CGSessionCopyCurrentDictionary(void) { return put(make(DICTIONARY), "CGSSessionScreenIsLocked", truth(locked_)); }
static Ref window_info(View *window) {
    Ref box = put(put(make(DICTIONARY), "X", number(window->frame.origin.x)), "Y", number(window->frame.origin.y));
    put(put(box, "Width", number(window->frame.size.width)), "Height", number(window->frame.size.height));
    Ref entry = put(put(make(DICTIONARY), "kCGWindowNumber", number(77)), "kCGWindowOwnerPID", number(app_of(window)->pid));
    return put(put(entry, "kCGWindowLayer", number(0)), "kCGWindowBounds", box);
}
Ref CGWindowListCopyWindowInfo(uint32_t options, uint32_t relative) {
    LOCKED;
    open_documents();
    if (!script) return append(make(ARRAY), window_info(form));
    script("list", 0, "");
    Ref list = make(ARRAY);
    for (View **each = apps + 1; *each; each++) if ((*each)->selected) append(list, window_info((*each)->selected));
    return list;
}
int32_t CGGetActiveDisplayList(uint32_t room, uint32_t *displays, uint32_t *count) { displays[0] = 1, displays[1] = 2, *count = 2; return 0; }
uint32_t CGMainDisplayID(void) { return 1; }
CGRect CGDisplayBounds(uint32_t display) { return display == 1 ? (CGRect) {{0, 0}, {2560, 1440}} : (CGRect) {{-1920, -100}, {1920, 1080}}; }
Ref CGDisplayCopyDisplayMode(uint32_t display) { return number(display == 1 ? 5120 : 1920); }
size_t CGDisplayModeGetPixelWidth(Ref of) { return use(of, NUMBER)->number; }
int proc_pidpath(int pid, void *out, uint32_t room) {
    if (pid > PID) return snprintf(out, room, "%s", apps[pid - PID]->document);
    return pid == PID && !quit_ ? snprintf(out, room, "%s", on_disk("Applications/Conformance.app/Contents/MacOS/form")) : 0;
}

static char *copied;
int32_t PasteboardCreate(Ref name, Ref *board) { *board = make(OTHER); return 0; }
uint32_t PasteboardSynchronize(Ref board) { return 0; }
int32_t PasteboardClear(Ref board) { copied = NULL; return 0; }
int32_t PasteboardGetItemIdentifier(Ref board, CFIndex index, void **item) { *item = &copied; return copied && index == 1 ? 0 : -25131; }
int32_t PasteboardPutItemFlavor(Ref board, void *item, Ref flavor, Ref data, uint32_t flags) { copied = use(data, DATA)->bytes; return 0; }
int32_t PasteboardCopyItemFlavorData(Ref board, void *item, Ref flavor, Ref *data) { *data = text_of(DATA, *(char **) item); return 0; }
int32_t PasteboardCopyItemFlavors(Ref board, void *item, Ref *flavors) {
    *flavors = append(make(ARRAY), string(concealed_ ? "org.nspasteboard.ConcealedType" : "public.utf8-plain-text"));
    return 0;
}
