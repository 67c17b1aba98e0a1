/* The conformance form, shaped as AppKit shows it. Each view takes a line of its own. */
enum { PID = 4242, LINE = 20, PAGE_ROWS = 5, FRUITS = 200 };
typedef struct View {
    const char *role, *subrole, *title, *text, *report, *document, *description, *identifier;
    double number, maximum;
    bool numeric, disabled, hidden, open, gone, minimized, modal;
    int presses, count, id, pid;
    CGRect frame;
    struct View *parent, **children, *selected, *label;
} View;

static View *app, *form, *bar, *focus, *key_window, *table, *scroller, *dialog, *context, *total, *keep, *pages[2], *small, *large;
/* By process id, from PID on. The first is the form. */
static View *apps[8];
static bool frontmost, manual;
static CFRange selection;
static void announce(View *view, const char *name);

static bool is(View *view, const char *role) { return same(view->role, role); }
static View *app_of(View *view) { return view->parent ? app_of(view->parent) : view->pid ? view : app; }
static void report(const char *name, const char *value) {
    FILE *file = fopen(on_disk("reports"), "a");
    fprintf(file, "%s=", name);
    for (; *value; value++) *value == '\n' ? fputs("\\n", file) : fputc(*value, file);
    fputc('\n', file);
    fclose(file);
}
static View *add(View *parent, const char *role, const char *title) {
    static int line;
    View *view = calloc(1, sizeof *view);
    *view = (View) {role, .title = title, .parent = parent, .frame = {{110, 60 + LINE * (line++ % 60)}, {200, LINE}}};
    if (is(view, "AXStaticText")) view->text = title, view->title = NULL;
    if (parent) {
        parent->children = realloc(parent->children, (parent->count + 1) * sizeof view);
        parent->children[parent->count++] = view;
    }
    return view;
}
static View *reporting(View *parent, const char *role, const char *title, const char *name) {
    View *view = add(parent, role, title);
    view->report = name;
    return view;
}
static View *field(const char *role, const char *label, const char *name, const char *text) {
    View *caption = add(form, "AXStaticText", label), *view = reporting(form, role, NULL, name);
    view->label = caption;
    view->text = text;
    return view;
}
static View *numeric(View *view, double value, double maximum) {
    view->numeric = true, view->number = value, view->maximum = maximum;
    return view;
}
static View *window(const char *title, double x) {
    View *view = add(app, "AXWindow", title);
    view->subrole = "AXStandardWindow";
    view->frame = (CGRect) {{x, 50}, {600, 1300}};
    add(view, "AXButton", NULL)->subrole = "AXCloseButton";
    return key_window = view;
}
static View *menu(View *parent, const char *role, const char *title) { return add(add(parent, role, title), "AXMenu", NULL); }
static void scroll_to(double fraction) {
    scroller->number = fraction;
    table->frame.origin.y = table->parent->frame.origin.y - fraction * (FRUITS - PAGE_ROWS) * LINE;
    for (int i = 0; i < FRUITS; i++) {
        View *row = table->children[i], *cell = row->children[0];
        row->frame = cell->frame = cell->children[0]->frame = (CGRect) {{400, table->frame.origin.y + i * LINE}, {200, LINE}};
    }
}

__attribute__((constructor)) static void build(void) {
    (apps[0] = app = add(NULL, "AXApplication", "Conformance"))->pid = PID;
    bar = add(app, "AXMenuBar", NULL);
    add(menu(bar, "AXMenuBarItem", "Apple"), "AXMenuItem", "Shut Down");
    add(menu(menu(bar, "AXMenuBarItem", "Conformance"), "AXMenuItem", "Dienste"), "AXMenuItem", "Run in Terminal");
    reporting(menu(bar, "AXMenuBarItem", "Tools"), "AXMenuItem", "Mark", "mark");
    form = window("Conformance form", 100);
    field("AXTextField", "Name", "name", "");
    field("AXTextField", "Password", "password", "correct-horse-battery")->subrole = "AXSecureTextField";
    field("AXTextArea", "Notes", "notes", "first line");
    numeric(reporting(form, "AXCheckBox", "Subscribe", "subscribe"), 0, 0);
    small = numeric(add(form, "AXRadioButton", "Small"), 1, 0);
    large = numeric(reporting(form, "AXRadioButton", "Large", "large"), 0, 0);
    View *colours = add(field("AXPopUpButton", "Colour", "colour", "Red"), "AXMenu", NULL);
    colours->hidden = true;
    for (const char **name = (const char *[]) {"Red", "Green", "Blue", NULL}; *name; name++) add(colours, "AXMenuItem", *name);
    numeric(reporting(form, "AXSlider", "Volume", "volume"), 20, 100);
    numeric(reporting(form, "AXIncrementor", "Copies", "copies"), 1, 99);
    View *tabs = add(form, "AXTabGroup", NULL);
    for (int i = 0; i < 2; i++) numeric(add(tabs, "AXRadioButton", i ? "Advanced" : "General"), !i, 0)->subrole = "AXTabButton";
    pages[0] = add(tabs, "AXStaticText", "General page");
    (pages[1] = add(tabs, "AXStaticText", "Advanced page"))->hidden = true;
    reporting(form, "AXButton", "Count", "count");
    total = add(form, "AXStaticText", "Total 0");
    keep = reporting(form, "AXButton", "Keep", "keep");
    add(form, "AXButton", "Relabel");
    reporting(form, "AXButton", "Locked", "locked")->disabled = true;
    add(form, "AXButton", "Ask");
    reporting(form, "AXLink", "Painted", "painted");
    View *page = add(form, "AXWebArea", "Page"), *comment = reporting(page, "AXTextField", "Comment", "comment");
    comment->text = "old";
    page->frame = comment->frame;
    (context = add(NULL, "AXMenu", NULL))->parent = app;
    context->frame = reporting(context, "AXMenuItem", "Flag", "flag")->frame;
    View *area = add(form, "AXScrollArea", NULL);
    area->frame = (CGRect) {{400, 100}, {200, PAGE_ROWS * LINE}};
    (table = add(area, "AXTable", "Fruit"))->frame = (CGRect) {{400, 100}, {200, FRUITS * LINE}};
    scroller = numeric(add(area, "AXScrollBar", NULL), 0, 1);
    for (int i = 0; i < FRUITS; i++)
        add(add(add(table, "AXRow", NULL), "AXCell", NULL), "AXStaticText",
                i < 3 ? (const char *[]) {"Apple", "Banana", "Cherry"}[i] : format("Fruit %d", i + 1));
    scroll_to(0);
}

/* The stand-in for the tool `open` leaves its document in a file. */
static void open_documents(void) {
    char *path = first_line(on_disk("document"));
    if (!path) return;
    unlink(on_disk("document"));
    add(window("Untitled", 800), "AXTextArea", "Text")->text = "the user's own";
    View *view = window(basename(strdup(path)), 900);
    view->document = format("file://%s", path);
    add(view, "AXTextArea", "Text")->text = "";
    key_window = form;
}
static void changed(View *view) {
    bool ticked = is(view, "AXCheckBox") || is(view, "AXRadioButton");
    if (view->report) report(view->report, ticked ? (view->number ? "true" : "false") : view->numeric ? format("%g", view->number) : view->text);
    if (view->id) script("edit", view->id, "");
    announce(view, "AXValueChanged");
}
static void show_menu(View *view, bool open) {
    view->open = open;
    if (is(view->parent, "AXPopUpButton")) view->hidden = !open;
    announce(view, open ? "AXMenuOpened" : "AXMenuClosed");
}
static void press(View *view) {
    if (is(view, "AXMenuItem")) show_menu(view->parent, false);
    if (view->count && is(view->children[0], "AXMenu")) {
        show_menu(view->children[0], true);
    } else if (is(view, "AXMenuItem") && is(view->parent->parent, "AXPopUpButton")) {
        view->parent->parent->text = view->title;
        changed(view->parent->parent);
    } else if (same(view->subrole, "AXTabButton")) {
        for (int i = 0; i < 2; i++) pages[i]->hidden = !(view->parent->children[i]->number = view->parent->children[i] == view);
        report("tab", view->title);
    } else if (is(view, "AXCheckBox")) {
        view->number = !view->number;
        changed(view);
    } else if (is(view, "AXRadioButton")) {
        small->number = !(large->number = view == large);
        changed(large);
    } else if (same(view->subrole, "AXCloseButton")) {
        view->parent->gone = true;
    } else if (view->id) {
        script("press", view->id, "");
    } else if (view->report) {
        report(view->report, format("%d", ++view->presses));
    }
    if (same(view->title, "Count")) total->text = format("Total %d", view->presses);
    if (same(view->title, "Relabel")) keep->title = "Discard";
    if (same(view->title, "Agree")) dialog->gone = true, key_window = form;
    if (same(view->title, "Ask")) {
        (dialog = window("Question", 300))->subrole = "AXDialog";
        dialog->modal = true;
        dialog->selected = reporting(dialog, "AXButton", "Agree", "agreed");
    }
    announce(view, "AXValueChanged");
}
static void replace_selection(const char *typed) {
    UniChar units[4096];
    CFIndex length = to_utf16(focus->text, units, 4096), end = selection.location + selection.length;
    focus->text = format("%s%s%s", to_utf8(units, selection.location), typed, to_utf8(units + end, length > end ? length - end : 0));
    selection = (CFRange) {selection.location + to_utf16(typed, NULL, 0), 0};
    changed(focus);
}
static View *view_at(View *view, CGPoint point) {
    CGRect box = view->frame;
    if (view->hidden || view->gone || point.x < box.origin.x || point.y < box.origin.y
            || point.x >= box.origin.x + box.size.width || point.y >= box.origin.y + box.size.height) return NULL;
    for (int i = view->count; i--;) {
        View *hit = view_at(view->children[i], point);
        if (hit) return hit;
    }
    return view;
}
