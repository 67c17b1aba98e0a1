/* Lets a test build apps of its own in place of the form. These take no lock: call them first, or from the script. */
static const WCHAR *kept(const WCHAR *text) { WCHAR *own = malloc(2 * length(text) + 2); copy(own, text); return own; }
#define CONTROL (&controls[id - 1])

void scripted_begin(void *events) {
    script = events;
    app_count = windows[STORE_FRAME].shown = windows[MINIMISED_FRAME].shown = 0;
}
void scripted_answer(const WCHAR *text) { answer_text = kept(text); }
void scripted_install(const WCHAR *name, const WCHAR *id, const WCHAR *target) {
    apps[app_count].name = kept(name), apps[app_count].id = kept(id), apps[app_count++].target = *target ? kept(target) : NULL;
}
int scripted_process(const WCHAR *path, const WCHAR *id) {
    static int started;
    programs[started].path = kept(path), programs[started].id = kept(id);
    return FIRST_PROGRAM + started++;
}

/* A process id of 0 is the host of Store apps' frames. */
static int next_window = SCRIPTED;
int scripted_window(int pid, const WCHAR *class, const WCHAR *title) {
    windows[next_window] = (Window) {1, pid ?: HOST_PID, 0, WS_CAPTION, 0, kept(class), kept(title), {0, 0, 900, 1400}};
    Control *root = add_window(NULL, foreground = next_window++, UIA_WindowControlTypeId);
    root->class = kept(class);
    return root->id;
}
void scripted_host(int id, int pid) { windows[windows[CONTROL->window].content = next_window++].pid = pid; }

/* Each control takes a line of its own. */
int scripted_add(int id, const char *type, const char *flags, const WCHAR *name, const WCHAR *automation_id, const WCHAR *class) {
    static int lines[WINDOWS];
    Control *control = add(CONTROL, 0, name, 0, NULL);
#define TYPE(name) if (!strcmp(type, #name)) control->type = UIA_##name##ControlTypeId;
    TYPE(Window) TYPE(Pane) TYPE(Group) TYPE(Text) TYPE(Image) TYPE(Button) TYPE(Edit) TYPE(Document) TYPE(ComboBox) TYPE(List)
    TYPE(ListItem) TYPE(Tree) TYPE(TreeItem) TYPE(Tab) TYPE(TabItem) TYPE(MenuBar) TYPE(MenuItem) TYPE(TitleBar) TYPE(StatusBar)
    if (!control->type) misuse(type);
#define OFFERS(name) if (strstr(flags, " " #name " ")) control->patterns |= HAS(name);
    OFFERS(Invoke) OFFERS(Toggle) OFFERS(Selection) OFFERS(SelectionItem) OFFERS(ExpandCollapse) OFFERS(Value) OFFERS(Text)
    control->on = !!strstr(flags, " on ");
    control->automation_id = kept(automation_id), control->class = kept(class);
    int top = 15 * ++lines[window_of(control)];
    control->box = (RECT) {10, top, 400, top + 15};
    if (strstr(flags, " focused ")) set_focus(control);
    return control->id;
}
void scripted_name(int id, const WCHAR *name) {
    copy(CONTROL->name, name);
    if (CONTROL->window) windows[CONTROL->window].title = kept(name);
}
void scripted_set_text(int id, const WCHAR *text) { copy(CONTROL->text, text); caret = anchor = 0; }
const WCHAR *scripted_text(int id) { return CONTROL->text; }
void scripted_turn(int id, int on) { CONTROL->on = on; }
void scripted_hide(int id) { CONTROL->hidden = 1; }
