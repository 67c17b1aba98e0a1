/* Lets a test build apps of its own in place of the form. These take no lock: call them first, or from the script. */
static View *scripted[1000];
static int scripted_count;
static int numbered(View *view) { scripted[view->id = ++scripted_count] = view; return view->id; }
static const char *kept(const char *text) { return *text ? strdup(text) : NULL; }

void scripted_begin(void *events) { script = events; }

/* An app keeps its executable as its document, and its main window as what is selected. */
int scripted_process(const char *executable, const char *name) {
    static int started;
    View *view = apps[++started] = add(NULL, "AXApplication", kept(name));
    view->pid = PID + started, view->document = kept(executable);
    View *menus = add(view, "AXMenuBar", NULL);
    menu(menus, "AXMenuBarItem", "Apple");
    menu(menus, "AXMenuBarItem", view->title);
    return numbered(view);
}
int scripted_window(int id, const char *title, const char *document) {
    View *view = key_window = scripted[id]->selected = add(scripted[id], "AXWindow", kept(title));
    view->subrole = "AXStandardWindow", view->document = kept(document), view->frame = (CGRect) {{100, 50}, {600, 1300}};
    add(view, "AXButton", NULL)->subrole = "AXCloseButton";
    return numbered(view);
}

/* A scroll area covers its window, so that it hides nothing. */
int scripted_add(int id, const char *role, const char *flags, const char *name, const char *identifier, const char *subrole) {
    View *view = add(scripted[id], kept(role), NULL);
    bool text = is(view, "AXStaticText") && !strstr(flags, " described ");
    *(text ? &view->text : &view->description) = kept(name);
    view->identifier = kept(identifier), view->subrole = kept(subrole);
    if (is(view, "AXScrollArea")) view->frame = (CGRect) {{100, 50}, {600, 1300}};
    if (is(view, "AXTextArea") || is(view, "AXTextField")) view->text = "";
    if (strstr(flags, " on ")) view->parent->selected = view;
    if (strstr(flags, " focused ")) focus = view;
    return numbered(view);
}
void scripted_name(int id, const char *name) { *(is(scripted[id], "AXWindow") ? &scripted[id]->title : &scripted[id]->description) = kept(name); }
void scripted_set_text(int id, const char *text) { scripted[id]->text = strdup(text); }
const char *scripted_text(int id) { return scripted[id]->text; }
void scripted_turn(int id, int on) { scripted[id]->parent->selected = on ? scripted[id] : NULL; }
void scripted_hide(int id) { scripted[id]->hidden = true; }
