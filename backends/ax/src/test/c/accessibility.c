/* AXUIElement, AXObserver and the run loop. Each answer holds new references, equal only by CFEqual. */
enum { INVALID = -25202, CANNOT_COMPLETE = -25204, UNSUPPORTED = -25205, NO_ACTION = -25206 };
typedef void (*AXObserverCallback)(Ref observer, Ref element, Ref notification, void *refcon);
static int sources;
static AXObserverCallback callback;
/* Each app's, by process id. */
static struct { Ref observer; void *refcon; } observers[8];
static char subscribed[8192];
static struct { View *view; const char *name; } queue[4096];
static int queued, delivered;
static float timeout;

static Ref element(View *view) {
    if (!view) return NULL;
    Ref made = make(ELEMENT);
    made->view = view;
    return made;
}
static Ref boxed(int kind, double x, double y) { Ref made = make(VALUE); made->kind = kind; made->point = (CGPoint) {x, y}; return made; }
static int reach(Ref ref) {
    calls_++;
    misuses_ += timeout <= 0;
    for (View *view = use(ref, ELEMENT)->view; view; view = view->parent) if (view->gone) return INVALID;
    if (silent_ && same(ref->view->title, "Advanced")) return CANNOT_COMPLETE;
    return frozen_ || quit_ ? CANNOT_COMPLETE : 0;
}
static Ref children(View *view, const char *role, bool visible) {
    Ref list = make(ARRAY);
    for (int i = 0; i < view->count; i++) {
        View *child = view->children[i];
        double top = visible ? child->frame.origin.y - view->parent->frame.origin.y : 0;
        bool withheld = view == form && i > 0 && (bare_ || (electron_ && !manual));
        if (!child->hidden && !child->gone && !withheld && (!role || is(child, role)) && top > -LINE && top < PAGE_ROWS * LINE)
            append(list, element(child));
    }
    return list;
}
Ref AXValueCreate(uint32_t kind, const void *in);
static Ref attribute(View *view, const char *name) {
#define GIVES(key, condition, answer) if (same(name, key)) return (condition) ? (answer) : NULL
    bool shut = (is(view, "AXMenu") && !view->open) || (is(view, "AXMenuItem") && !view->parent->open);
    if (same(name, "AXValue") && view->text) {
        Ref text = string(view->text);
        text->secret = same(view->subrole, "AXSecureTextField");
        return text;
    }
    if (view->id && view->pid) {
        GIVES("AXWindows", true, children(view, "AXWindow", false));
        GIVES("AXMenuBar", true, element(view->children[0]));
        GIVES("AXMainWindow", true, element(view->selected));
        GIVES("AXFocusedWindow", true, element(view->selected));
        GIVES("AXFocusedUIElement", focus && app_of(focus) == view, element(focus));
        GIVES("AXFrontmost", true, truth(app_of(key_window) == view));
    }
    GIVES("AXDescription", true, string(view->description));
    GIVES("AXIdentifier", true, string(view->identifier));
    GIVES("AXValue", view->numeric, number(view->number));
    GIVES("AXRole", true, string(view->role));
    GIVES("AXSubrole", true, string(view->minimized ? "AXDialog" : view->subrole));
    GIVES("AXTitle", true, string(view->title));
    GIVES("AXTitleUIElement", true, element(view->label));
    GIVES("AXEnabled", true, truth(!view->disabled));
    GIVES("AXMenuItemCmdChar", same(view->title, "Mark"), string("D"));
    GIVES("AXFocused", true, truth(view == focus));
    GIVES("AXSelected", view->parent == table || (view->id && view->parent && !is(view, "AXWindow")), truth(view->parent->selected == view));
    GIVES("AXPosition", true, boxed(1, view->frame.origin.x, view->frame.origin.y));
    GIVES("AXSize", true, shut ? boxed(2, 0, 0) : boxed(2, view->frame.size.width, view->frame.size.height));
    GIVES("AXMinValue", view->maximum, number(0));
    GIVES("AXMaxValue", view->maximum, number(view->maximum));
    GIVES("AXModal", is(view, "AXWindow"), truth(view->modal));
    GIVES("AXMinimized", is(view, "AXWindow"), truth(view->minimized));
    GIVES("AXCloseButton", is(view, "AXWindow"), element(view->children[0]));
    GIVES("AXDefaultButton", view == dialog, element(view->selected));
    GIVES("AXSelectedTextRange", view == focus, AXValueCreate(4, &selection));
    GIVES("AXDocument", true, string(view->document));
    GIVES("AXParent", true, element(view->parent));
    misuses_ += view == table && same(name, "AXChildren");
    GIVES("AXChildren", true, children(view, NULL, false));
    GIVES("AXVisibleRows", view == table, children(view, NULL, true));
    GIVES("AXSelectedRows", view->selected, append(make(ARRAY), element(view->selected)));
    GIVES("AXVerticalScrollBar", view == table->parent, element(scroller));
    GIVES("AXWindows", view == app, children(view, "AXWindow", false));
    GIVES("AXMenuBar", view == app, element(bar));
    GIVES("AXMainWindow", view == app, element(key_window->modal ? form : key_window));
    GIVES("AXFocusedWindow", view == app, element(key_window));
    GIVES("AXFocusedUIElement", view == app, element(focus));
    GIVES("AXFrontmost", view == app, truth(frontmost));
    return NULL;
}
static bool settable(View *view, const char *name) {
    bool text = is(view, "AXTextField") || is(view, "AXTextArea");
    if (same(name, "AXValue")) return text || is(view, "AXSlider") || is(view, "AXStaticText") || view == scroller;
    if (same(name, "AXFocused") || same(name, "AXSelectedTextRange")) return text;
    if (same(name, "AXManualAccessibility")) return electron_;
    return is(view, "AXWindow") || view->pid || ((view == table || is(view, "AXOutline")) && same(name, "AXSelectedRows"));
}
static const char *actions(View *view) {
    if (same(view->title, "Count")) return "AXShowMenu AXPress";
    if (is(view, "AXIncrementor")) return "AXIncrement AXDecrement";
    if (is(view, "AXWindow")) return "AXRaise";
    if (is(view, "AXMenu")) return "AXCancel";
    return strstr("AXButton AXCheckBox AXRadioButton AXPopUpButton AXMenuItem AXMenuBarItem", view->role) ? "AXPress" : "";
}

int AXIsProcessTrusted(void) { return 0x5500 | !untrusted_; }
int AXIsProcessTrustedWithOptions(Ref options) {
    Ref key = string("AXTrustedCheckOptionPrompt");
    prompts_ += CFDictionaryGetValue(options, key) == &yes;
    CFRelease(key);
    return AXIsProcessTrusted();
}
unsigned long AXUIElementGetTypeID(void) { return ELEMENT; }
unsigned long AXValueGetTypeID(void) { return VALUE; }
uint32_t AXValueGetType(Ref value) { return use(value, VALUE)->kind; }
Boolean AXValueGetValue(Ref value, uint32_t kind, void *out) { memcpy(out, &use(value, VALUE)->point, sizeof(CGPoint)); return kind == value->kind; }
Ref AXValueCreate(uint32_t kind, const void *in) { Ref made = boxed(kind, 0, 0); memcpy(&made->point, in, sizeof(CGPoint)); return made; }
Ref AXUIElementCreateSystemWide(void) { return make(ELEMENT); }
Ref AXUIElementCreateApplication(pid_t pid) { return element(apps[pid - PID]); }
int AXUIElementGetPid(Ref ref, pid_t *pid) { *pid = app_of(use(ref, ELEMENT)->view)->pid; return 0; }
int AXUIElementSetMessagingTimeout(Ref ref, float seconds) { if (!use(ref, ELEMENT)->view) timeout = seconds; return 0; }

int AXUIElementCopyMultipleAttributeValues(Ref ref, Ref names, uint32_t options, Ref *values) {
    LOCKED;
    int error = reach(ref);
    if (error) return error;
    *values = make(ARRAY);
    for (CFIndex i = 0; i < use(names, ARRAY)->count; i++)
        append(*values, attribute(ref->view, use(names->items[i], STRING)->bytes) ?: boxed(5, 0, 0));
    return 0;
}
int AXUIElementIsAttributeSettable(Ref ref, Ref name, Boolean *out) {
    *out = settable(ref->view, use(name, STRING)->bytes);
    return reach(ref);
}
int AXUIElementCopyActionNames(Ref ref, Ref *names) {
    LOCKED;
    *names = make(ARRAY);
    for (char *rest = strdup(actions(ref->view)); rest;) append(*names, string(strsep(&rest, " ")));
    return reach(ref);
}
int AXUIElementCopyElementAtPosition(Ref ref, float x, float y, Ref *hit) {
    LOCKED;
    *hit = element(covered_ ? add(NULL, "AXWindow", "Another app") : view_at(form, (CGPoint) {x, y}));
    return 0;
}
int AXUIElementSetAttributeValue(Ref ref, Ref key, Ref value) {
    LOCKED;
    View *view = ref->view;
    const char *name = use(key, STRING)->bytes;
    int error = reach(ref);
    if (error || !settable(view, name)) return error ?: UNSUPPORTED;
    if (same(name, "AXValue")) {
        if (view->numeric) view->number = use(value, NUMBER)->number; else view->text = use(value, STRING)->bytes;
        if (view == scroller) scroll_to(view->number);
        /* A page's scripts do not notice. */
        if (!is(view->parent, "AXWebArea")) changed(view);
    } else if (same(name, "AXSelectedRows")) {
        view->selected = use(value, ARRAY)->items[0]->view;
        if (view->id) script("choose", view->selected->id, ""), announce(view, "AXValueChanged");
        report("fruit", view->selected->children[0]->children[0]->text);
    } else if (same(name, "AXSelectedTextRange")) {
        misuses_ += use(value, VALUE)->kind != 4;
        selection = value->range;
    } else if (same(name, "AXPosition") || same(name, "AXSize")) {
        misuses_ += use(value, VALUE)->kind != (same(name, "AXSize") ? 2 : 1);
        memcpy(value->kind == 1 ? (void *) &view->frame.origin : &view->frame.size, &value->point, sizeof(CGPoint));
    }
    if (same(name, "AXFocused") && focus && focus != view && focus->report && !focus->subrole) report(format("left %s", focus->report), focus->text);
    if (same(name, "AXFocused")) focus = view, selection = (CFRange) {0, 0};
    if (same(name, "AXMinimized")) view->minimized = CFBooleanGetValue(value);
    if (same(name, "AXFrontmost")) frontmost = CFBooleanGetValue(value), key_window = view->id ? view->selected : key_window;
    if (same(name, "AXManualAccessibility")) manual = CFBooleanGetValue(value);
    return 0;
}
static int perform(Ref ref, const char *action) {
    LOCKED;
    View *view = ref->view;
    int error = reach(ref);
    if (error || !strstr(actions(view), action)) return error ?: NO_ACTION;
    if (same(action, "AXPress")) press(view);
    if (same(action, "AXRaise")) key_window = view;
    if (same(action, "AXShowMenu") && !no_menu_) show_menu(context, true);
    if (same(action, "AXCancel")) show_menu(view, false);
    if (is(view, "AXIncrementor")) view->number += same(action, "AXIncrement") ? 1 : -1, changed(view);
    return 0;
}
/* An action that opens a dialog or a context menu does not return while that is up, until it times out. */
int AXUIElementPerformAction(Ref ref, Ref action) {
    int error = perform(ref, use(action, STRING)->bytes);
    bool asked = same(ref->view->title, "Ask"), shown = same(action->bytes, "AXShowMenu");
    for (int waited = 0; !error && ((asked && !dialog->gone) || (shown && context->open)); usleep(1000))
        if (++waited > timeout * 1000) return CANNOT_COMPLETE;
    use(ref, ELEMENT);
    return error ?: press_error_;
}

static void announce(View *view, const char *name) {
    if (!strstr(subscribed, name)) return;
    queue[queued % 4096].view = view;
    queue[queued++ % 4096].name = name;
}
int AXObserverCreate(pid_t pid, AXObserverCallback notified, Ref *out) { callback = notified; *out = observers[pid - PID].observer = make(OTHER); return 0; }
Ref AXObserverGetRunLoopSource(Ref of) { return use(of, OTHER); }
int AXObserverAddNotification(Ref of, Ref ref, Ref name, void *context) {
    LOCKED;
    observers[app_of(ref->view)->pid - PID].refcon = context;
    strcat(subscribed, use(name, STRING)->bytes);
    return reach(ref);
}
static struct Object loop = {OTHER, .references = 1, .constant = true};
Ref CFRunLoopGetCurrent(void) { return &loop; }
void CFRunLoopAddSource(Ref to, Ref added, Ref in) { misuses_ += to != &loop || in != &mode; CFRetain(added); sources++; }
void CFRunLoopRemoveSource(Ref from, Ref removed, Ref in) { LOCKED; sources--; CFRelease(removed); }
void CFRunLoopStop(Ref stopped) {}
int32_t CFRunLoopRunInMode(Ref in, double seconds, Boolean once) {
    misuses_ += in != &mode || seconds < 0.01 || seconds > 10;
    usleep(1000);
    LOCKED;
    for (; sources && delivered < queued; delivered++) {
        Ref about = element(queue[delivered % 4096].view), name = string(queue[delivered % 4096].name);
        int from = app_of(about->view)->pid - PID;
        if (observers[from].refcon) callback(observers[from].observer, about, name, observers[from].refcon);
        CFRelease(about);
        CFRelease(name);
    }
    return sources ? 3 : 1;
}
