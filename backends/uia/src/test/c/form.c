/* The app: its windows and controls, and what it does when they are used. */
enum { MAIN = 1, DIALOG, MENU, STORE_FRAME, MINIMISED_FRAME, CLOAKED, STORE_CONTENT, OWN_WINDOW, SCRIPTED, WINDOWS = 64 };
enum { FORM_PID = 40, HOST_PID, STORE_PID, OWN_PID };
typedef struct { int shown, pid, owner; LONG style, extended; const WCHAR *class, *title; RECT box; int content; } Window;
/* The form is on the monitor to the left of the primary one, where coordinates are negative. */
static Window windows[WINDOWS] = {
    [MAIN] = {0, FORM_PID, 0, WS_CAPTION, 0, L"Form", L"Conformance form", {-1500, 100, -1100, 900}},
    [DIALOG] = {0, FORM_PID, MAIN, WS_CAPTION | WS_POPUP, 0, L"#32770", L"Question", {-1400, 300, -1200, 400}},
    [MENU] = {0, FORM_PID, 0, WS_POPUP, WS_EX_TOOLWINDOW, L"#32768", L"", {-1150, 500, -1000, 540}},
    [STORE_FRAME] = {1, HOST_PID, 0, WS_CAPTION, 0, L"ApplicationFrameWindow", L"Notepad", {0, 0, 300, 500}, STORE_CONTENT},
    [MINIMISED_FRAME] = {1, HOST_PID, 0, WS_CAPTION | WS_MINIMIZE, 0, L"ApplicationFrameWindow", L"Clock", {0, 0, 160, 28}},
    [CLOAKED] = {1, HOST_PID, 0, WS_CAPTION, 0, L"ApplicationFrameWindow", L"Suspended", {0, 0, 300, 500}},
    [STORE_CONTENT] = {.pid = STORE_PID},
};
static int foreground = STORE_FRAME;

#define HAS(pattern) (1 << (UIA_##pattern##PatternId - UIA_InvokePatternId))
enum { ROW = 20, VISIBLE_ROWS = 5, FRUITS = 200, MAX_CONTROLS = 1400, MAX_TEXT = 400 };
typedef struct Control {
    int id, type, patterns, window, hidden, offscreen, disabled, password, on, presses, legacy, focused;
    struct Control *parent;
    const char *report;
    const WCHAR *class, *automation_id;
    WCHAR name[80], text[MAX_TEXT];
    double number, max;
    RECT box;
} Control;
static Control controls[MAX_CONTROLS], *roots[WINDOWS], *focus;
static Control *combo, *list, *count, *total, *keep, *relabel, *ask, *agree, *tools, *mark, *flag, *large, *title_bar;
static int used, first_row, caret, anchor, drops;
static char report_file[512];

#define EACH(child, of) for (Control *child = controls; child < controls + used; child++) if (child->parent == (of))

static void report(const char *name, const WCHAR *value) {
    FILE *file = name ? fopen(report_file, "a") : NULL;
    if (!file) return;
    fprintf(file, "%s=", name);
    for (; *value; value++) fprintf(file, "\\u%04x", *value);
    fputc('\n', file);
    fclose(file);
}

static Control *add(Control *parent, int type, const WCHAR *name, int patterns, const char *reported) {
    static int line;
    Control *control = &controls[used++];
    *control = (Control) {.id = used, .type = type, .patterns = patterns, .parent = parent, .report = reported};
    copy(control->name, name);
    if (parent && parent->window && parent->window != MAIN) {
        control->box = windows[parent->window].box;
    } else if (parent != list || !list) {
        int top = 110 + ROW * (line++ % 32);
        control->box = (RECT) {-1490, top, -1200, top + ROW};
    }
    return control;
}

static Control *add_window(Control *parent, int window, int type) {
    Control *root = roots[window] = add(parent, type, windows[window].title, 0, NULL);
    root->window = window;
    root->box = windows[window].box;
    return root;
}

/* Like a virtualising list, it has controls only for the rows near its view. */
static void lay_out_rows(void) {
    int row = -first_row;
    EACH(item, list) {
        item->box = (RECT) {list->box.left, list->box.top + row * ROW, list->box.right, list->box.top + (row + 1) * ROW};
        item->offscreen = row < 0 || row >= VISIBLE_ROWS;
        item->hidden = row < -2 || row >= VISIBLE_ROWS + 2;
        row++;
    }
    list->number = 100.0 * first_row / (FRUITS - VISIBLE_ROWS);
}

static void open_form(void) {
    Control *form = add_window(NULL, MAIN, UIA_WindowControlTypeId);
    title_bar = add(form, UIA_TitleBarControlTypeId, L"", 0, NULL);
    add(title_bar, UIA_ButtonControlTypeId, L"Close", HAS(Invoke), NULL);
    tools = add(add(form, UIA_MenuBarControlTypeId, L"", 0, NULL), UIA_MenuItemControlTypeId, L"Tools", HAS(ExpandCollapse), NULL);
    add(form, UIA_EditControlTypeId, L"Name", HAS(Value) | HAS(Text), "name");
    Control *password = add(form, UIA_EditControlTypeId, L"Password", HAS(Value) | HAS(Text), "password");
    password->password = 1;
    copy(password->text, L"correct-horse-battery");
    copy(add(form, UIA_DocumentControlTypeId, L"Notes", HAS(Text), "notes")->text, L"first line");
    add(form, UIA_DocumentControlTypeId, L"Draft", HAS(Text) | HAS(Value), "draft");
    add(form, UIA_CheckBoxControlTypeId, L"Subscribe", HAS(Toggle), "subscribe");
    Control *sizes = add(form, UIA_PaneControlTypeId, L"", 0, NULL);
    add(sizes, UIA_RadioButtonControlTypeId, L"Small", HAS(SelectionItem), NULL)->on = 1;
    large = add(sizes, UIA_RadioButtonControlTypeId, L"Large", HAS(SelectionItem), NULL);
    combo = add(form, UIA_ComboBoxControlTypeId, L"Colour", HAS(ExpandCollapse) | HAS(Selection) | HAS(ItemContainer), "colour");
    const WCHAR *colours[] = {L"Red", L"Green", L"Blue", L"Violet"};
    for (int i = 0; i < 4; i++) {
        Control *option = add(combo, UIA_ListItemControlTypeId, colours[i], HAS(SelectionItem) | HAS(ScrollItem) | HAS(VirtualizedItem), NULL);
        option->on = i == 0;
        option->hidden = i == 3;
    }
    add(form, UIA_SliderControlTypeId, L"Volume", HAS(RangeValue), "volume")->max = 100;
    add(form, UIA_SpinnerControlTypeId, L"Copies", HAS(RangeValue), "copies")->max = 99;
    Control *tabs = add(form, UIA_TabControlTypeId, L"", 0, "tab");
    Control *general = add(tabs, UIA_TabItemControlTypeId, L"General", HAS(SelectionItem), NULL);
    general->on = 1;
    add(general, UIA_TextControlTypeId, L"General page", 0, NULL);
    add(add(tabs, UIA_TabItemControlTypeId, L"Advanced", HAS(SelectionItem), NULL), UIA_TextControlTypeId, L"Advanced page", 0, NULL);
    count = add(form, UIA_ButtonControlTypeId, L"Count", HAS(Invoke), "count");
    total = add(form, UIA_TextControlTypeId, L"Total 0", 0, NULL);
    keep = add(form, UIA_ButtonControlTypeId, L"Keep", HAS(Invoke), "keep");
    relabel = add(form, UIA_ButtonControlTypeId, L"Relabel", HAS(Invoke), NULL);
    add(form, UIA_ButtonControlTypeId, L"Locked", HAS(Invoke), "locked")->disabled = 1;
    ask = add(form, UIA_ButtonControlTypeId, L"Ask", HAS(Invoke), NULL);
    add(form, UIA_ButtonControlTypeId, L"Painted", 0, "painted");
    list = add(form, UIA_ListControlTypeId, L"Fruit", HAS(Scroll), "fruit");
    list->box = (RECT) {-1490, 780, -1200, 780 + VISIBLE_ROWS * ROW};
    const WCHAR *fruits[] = {L"Apple", L"Banana", L"Cherry"};
    for (int i = 0; i < FRUITS; i++) {
        add(list, UIA_ListItemControlTypeId, i < 3 ? fruits[i] : wide("Fruit %d", i + 1), HAS(SelectionItem) | HAS(Invoke) | HAS(ScrollItem), "opened");
    }
    lay_out_rows();
    /* UI Automation shows a dialog as a child of its owner, too. */
    agree = add(add_window(form, DIALOG, UIA_WindowControlTypeId), UIA_ButtonControlTypeId, L"Agree", HAS(Invoke), "agreed");
    agree->legacy = STATE_SYSTEM_DEFAULT;
    Control *menu = add_window(NULL, MENU, UIA_MenuControlTypeId);
    mark = add(menu, UIA_MenuItemControlTypeId, L"Mark", HAS(Invoke), "mark");
    flag = add(menu, UIA_MenuItemControlTypeId, L"Flag", HAS(Invoke), "flag");
    for (int i = 0; i < crowd; i++) add(form, UIA_ButtonControlTypeId, wide("Button %d", i), HAS(Invoke), NULL);
    windows[MAIN].class = swing ? L"SunAwtFrame" : cold_reads ? L"Chrome_WidgetWin_1" : L"Form";
    windows[foreground = MAIN].shown = 1;
}

static int exists(const Control *control) {
    const Control *parent = control->parent;
    if (control->hidden || (control->window && !windows[control->window].shown)) return 0;
    if (!parent) return 1;
    if (plain && (control == combo || control->patterns == HAS(Text))) return 0;
    if (parent == roots[MAIN] && (swing || cold_reads > 0) && control != title_bar) return 0;
    return exists(parent) && (parent->on || (parent->type != UIA_ComboBoxControlTypeId && parent->type != UIA_MenuItemControlTypeId && parent->type != UIA_TabItemControlTypeId));
}

static void open_menu(Control *item) {
    mark->hidden = item != mark;
    flag->hidden = item != flag;
    windows[MENU].shown = 1;
}

static void show_dialog(int shown) {
    windows[DIALOG].shown = shown;
    windows[MAIN].style = shown ? WS_CAPTION | WS_DISABLED : WS_CAPTION;
    foreground = shown ? DIALOG : MAIN;
    pthread_cond_broadcast(&released);
}

static void press(Control *control) {
    if (script) { script("press", control->id, L""); return; }
    report(control->report, control->parent == list ? control->name : wide("%d", ++control->presses));
    if (control == count) copy(total->name, wide("Total %d", count->presses));
    if (control == relabel) copy(keep->name, L"Discard");
    if (control == ask || control == agree) show_dialog(control == ask);
    if (control == mark || control == flag) windows[MENU].shown = tools->on = 0;
}

static void choose(Control *item) {
    EACH(other, item->parent) other->on = other == item;
    if (script) script("choose", item->id, L"");
    report(item->parent->report, item->name);
    if (item->type == UIA_RadioButtonControlTypeId) report("large", large->on ? L"true" : L"false");
}

/* The app's model takes a field's value when the field is left. */
static void leave(Control *field) {
    if (field->type == UIA_SpinnerControlTypeId) report("stored_copies", wide("%d", (int) field->number));
    if (field->type == UIA_EditControlTypeId && !field->password) report("stored_name", field->text);
}

static void set_focus(Control *control) {
    if (focus && focus != control) leave(focus);
    if (focus) focus->focused = 0;
    (focus = control)->focused = 1;
    caret = anchor = 0;
}

static int window_of(const Control *control) { return control->window ?: window_of(control->parent); }

/* A character of 0 deletes backwards. */
static void edit(WCHAR character) {
    if (!focus || foreground != window_of(focus) || length(focus->text) > MAX_TEXT - 2) return;
    WCHAR *text = focus->text;
    int selected = anchor < caret;
    copy(text + anchor, text + caret);
    caret = anchor;
    if (character) {
        copy(text + caret + 1, text + caret);
        text[caret++] = character;
    } else if (caret > 0 && !selected) {
        copy(text + caret - 1, text + caret);
        caret--;
    }
    anchor = caret;
    report(focus->report, text);
    if (script) script("edit", focus->id, L"");
}

static int window_at(POINT point) {
    int top = foreground >= SCRIPTED ? foreground : 0;
    for (int window = MAIN; window <= MENU; window++) {
        if (windows[window].shown && PtInRect(&windows[window].box, point)) top = window;
    }
    return covered ? STORE_FRAME : top;
}

static Control *control_at(POINT point) {
    Control *hit = roots[window_at(point)];
    for (Control *control = controls; control < controls + used; control++) {
        Control *root = control;
        while (!root->window) root = root->parent;
        if (root->window == window_at(point) && exists(control) && !control->offscreen && PtInRect(&control->box, point)) hit = control;
    }
    return overlay ? keep : hit;
}
