/* UI Automation over the form. A call that would cross into the app counts as a request. */
static const IUIAutomationElementVtbl element_methods;
static const IUIAutomationElementArrayVtbl array_methods;

static HRESULT request(const Control *control) {
    requests++;
    if (!dpi_aware) misuse("coordinates on a thread that is not aware of DPI");
    while (frozen) pthread_cond_wait(&released, &lock);
    return control && exists(control) ? S_OK : UIA_E_ELEMENTNOTAVAILABLE;
}
#define REQUEST(control) LOCKED; HRESULT failure = request(control); if (failure) return failure
#define ON_CONTROL Control *control = SELF->control; REQUEST(control)

static HRESULT changed(void) { announce(); return S_OK; }

/* Like Windows Forms, it does not return until the dialog that it opened has closed. */
static HRESULT invoke(void *self) {
    ON_CONTROL;
    if (control->disabled) return UIA_E_ELEMENTNOTENABLED;
    press(control);
    announce();
    while (control == ask && windows[DIALOG].shown) pthread_cond_wait(&released, &lock);
    return S_OK;
}
static HRESULT toggle(void *self) { ON_CONTROL; report(control->report, (control->on ^= 1) ? L"true" : L"false"); return changed(); }
static HRESULT select_item(void *self) { ON_CONTROL; choose(control); return changed(); }
static HRESULT expand(void *self) { ON_CONTROL; control->on = 1; if (control == tools) open_menu(mark); return changed(); }
static HRESULT collapse(void *self) { ON_CONTROL; control->on = 0; return changed(); }
static HRESULT realize(void *self) { LOCKED; SELF->control->hidden = 0; return changed(); }

/* Like Notepad, a document does not notice a value that is set. */
static HRESULT set_text(IUIAutomationValuePattern *self, BSTR text) {
    ON_CONTROL;
    if (((DWORD *) text)[-1] != 2 * length(text)) return misuse("not a BSTR");
    if (length(text) < MAX_TEXT) copy(control->text, text);
    caret = anchor = 0;
    if (control->type != UIA_DocumentControlTypeId) report(control->report, control->text);
    return changed();
}
static HRESULT set_number(void *self, double number) {
    ON_CONTROL;
    report(control->report, wide("%d", control->number = (int) number));
    return changed();
}
static HRESULT scroll(void *self, double across, double down) {
    ON_CONTROL;
    if (across != -1 || down < 0 || down > 100) return misuse("a scroll position out of range");
    first_row = (int) (down * (FRUITS - VISIBLE_ROWS) / 100 + 0.5);
    lay_out_rows();
    return changed();
}
static HRESULT scroll_into_view(void *self) {
    ON_CONTROL;
    if (control->parent == list) first_row = control - list - 1;
    lay_out_rows();
    return changed();
}
static HRESULT get_selection(void *self, Object **items) {
    ON_CONTROL;
    *items = create(&array_methods, NULL);
    EACH(item, control) if (item->on) append(*items, create(&element_methods, item));
    return S_OK;
}
static HRESULT find_item(void *self, IUIAutomationElement *after, PROPERTYID property, VARIANT value, Object **found) {
    ON_CONTROL;
    if (after || property != UIA_NamePropertyId || V_VT(&value) != VT_BSTR) return misuse("a search that is not by name");
    *found = NULL;
    EACH(item, control) if (same(item->name, V_BSTR(&value))) *found = create(&element_methods, item);
    return S_OK;
}

static HRESULT get_text(void *self, int limit, BSTR *text) { ON_CONTROL; password_reads += control->password; *text = string(control->text); return S_OK; }
static const IUIAutomationTextRangeVtbl range_methods;
static Object *new_range(Control *control, int start, int end) {
    Object *range = create(&range_methods, control);
    range->start = start, range->end = end;
    return range;
}
static HRESULT move_endpoint(void *self, int endpoint, Object *other, int to) {
    *(endpoint == TextPatternRangeEndpoint_Start ? &SELF->start : &SELF->end) = to == TextPatternRangeEndpoint_Start ? other->start : other->end;
    return S_OK;
}
static HRESULT find_text(void *self, BSTR text, BOOL backward, BOOL any_case, Object **found) {
    ON_CONTROL;
    if (backward || any_case) return misuse("a search that is not exact and forward");
    *found = NULL;
    for (int at = SELF->start; !*found && at + length(text) <= SELF->end; at++) {
        if (!memcmp(control->text + at, text, 2 * length(text))) *found = new_range(control, at, at + length(text));
    }
    return S_OK;
}
static HRESULT compare_ranges(void *self, Object *other, BOOL *equal) { *equal = SELF->start == other->start && SELF->end == other->end; return S_OK; }
static HRESULT select_range(void *self) { ON_CONTROL; if (!keeps_selection) anchor = SELF->start, caret = SELF->end; return S_OK; }
static const IUIAutomationTextRangeVtbl range_methods = {COUNTED, .GetText = (void *) get_text, .FindText = (void *) find_text,
    .Compare = (void *) compare_ranges, .MoveEndpointByRange = (void *) move_endpoint, .Select = (void *) select_range};
static HRESULT document_range(void *self, Object **range) { ON_CONTROL; *range = new_range(control, 0, length(control->text)); return S_OK; }
static HRESULT array_length(IUIAutomationElementArray *self, int *size);
static HRESULT array_item(IUIAutomationElementArray *self, int index, IUIAutomationElement **item);
static HRESULT selected_ranges(void *self, Object **ranges) {
    static const IUIAutomationTextRangeArrayVtbl methods = {COUNTED, .get_Length = (void *) array_length, .GetElement = (void *) array_item};
    ON_CONTROL;
    append(*ranges = create(&methods, NULL), new_range(control, anchor, caret));
    return S_OK;
}

static HRESULT get_pattern(IUIAutomationElement *self, PATTERNID id, REFIID iid, void **pattern) {
    Control *control = SELF->control;
    REQUEST(id == UIA_VirtualizedItemPatternId ? control->parent : control);
    *pattern = NULL;
#define PATTERN(name, ...) if (id == UIA_##name##PatternId && (control->patterns & HAS(name))) { \
        static const IUIAutomation##name##PatternVtbl methods = {COUNTED, __VA_ARGS__}; \
        if (!IsEqualGUID(iid, &IID_IUIAutomation##name##Pattern)) return misuse("the IID of " #name); \
        *pattern = create(&methods, control); }
    PATTERN(Invoke, .Invoke = (void *) invoke)
    PATTERN(Toggle, .Toggle = (void *) toggle)
    PATTERN(Selection, .GetCurrentSelection = (void *) get_selection)
    PATTERN(SelectionItem, .Select = (void *) select_item)
    PATTERN(ExpandCollapse, .Expand = (void *) expand, .Collapse = (void *) collapse)
    PATTERN(Value, .SetValue = set_text)
    PATTERN(RangeValue, .SetValue = (void *) set_number)
    PATTERN(Scroll, .SetScrollPercent = (void *) scroll)
    PATTERN(ScrollItem, .ScrollIntoView = (void *) scroll_into_view)
    PATTERN(ItemContainer, .FindItemByProperty = (void *) find_item)
    PATTERN(VirtualizedItem, .Realize = (void *) realize)
    PATTERN(Text, .GetSelection = (void *) selected_ranges, .get_DocumentRange = (void *) document_range)
    return S_OK;
}

static HRESULT property(const Control *control, PROPERTYID id, VARIANT *value) {
    int identity[] = {42, control->id};
    const RECT *box = &control->box;
    double area[] = {box->left, box->top, box->right - box->left, box->bottom - box->top};
#define ANSWER(name, type, field, content) case UIA_##name##PropertyId: V_VT(value) = type; field(value) = content; return S_OK;
#define FLAG(name, holds) ANSWER(name, VT_BOOL, V_BOOL, (holds) ? VARIANT_TRUE : VARIANT_FALSE)
#define AVAILABLE(name) FLAG(Is##name##PatternAvailable, control->patterns & HAS(name))
    password_reads += id == UIA_ValueValuePropertyId && control->password;
    switch (id) {
        ANSWER(RuntimeId, VT_ARRAY | VT_I4, V_ARRAY, array(identity, 2, sizeof(int)))
        ANSWER(BoundingRectangle, VT_ARRAY | VT_R8, V_ARRAY, array(area, 4, sizeof(double)))
        ANSWER(ControlType, VT_I4, V_I4, control->type)
        ANSWER(Name, VT_BSTR, V_BSTR, string(control->name))
        ANSWER(ClassName, VT_BSTR, V_BSTR, string(control->class ?: L""))
        ANSWER(AutomationId, VT_BSTR, V_BSTR, string(control->automation_id ?: L""))
        ANSWER(HelpText, VT_BSTR, V_BSTR, NULL)
        ANSWER(ValueValue, VT_BSTR, V_BSTR, string(control->text))
        ANSWER(LegacyIAccessibleState, VT_I4, V_I4, control->legacy)
        ANSWER(ToggleToggleState, VT_I4, V_I4, control->patterns & HAS(Toggle) ? control->on : ToggleState_Indeterminate)
        ANSWER(ExpandCollapseExpandCollapseState, VT_I4, V_I4, control->on)
        ANSWER(RangeValueValue, VT_R8, V_R8, control->number)
        ANSWER(RangeValueMinimum, VT_R8, V_R8, 0)
        ANSWER(RangeValueMaximum, VT_R8, V_R8, control->max)
        ANSWER(ScrollVerticalScrollPercent, VT_R8, V_R8, control->number)
        ANSWER(ScrollVerticalViewSize, VT_R8, V_R8, 100.0 * VISIBLE_ROWS / FRUITS)
        FLAG(ScrollVerticallyScrollable, 1)
        FLAG(SelectionItemIsSelected, control->on)
        FLAG(HasKeyboardFocus, control->focused)
        FLAG(IsKeyboardFocusable, control->patterns)
        FLAG(IsEnabled, !control->disabled)
        FLAG(IsPassword, control->password)
        FLAG(IsOffscreen, control->offscreen)
        AVAILABLE(Invoke) AVAILABLE(Toggle) AVAILABLE(Selection) AVAILABLE(SelectionItem) AVAILABLE(ExpandCollapse)
        AVAILABLE(Value) AVAILABLE(RangeValue) AVAILABLE(Scroll) AVAILABLE(ScrollItem) AVAILABLE(ItemContainer)
        AVAILABLE(VirtualizedItem) AVAILABLE(Text)
    }
    V_VT(value) = VT_EMPTY;
    return S_OK;
}

static void *cache(Control *control, const Object *wanted) {
    Object *element = create(&element_methods, control);
    element->cached = *control;
    memcpy(element->properties, wanted->properties, sizeof wanted->properties);
    if (wanted->scope == TreeScope_Subtree) EACH(child, control) if (exists(child)) append(element, cache(child, wanted));
    static const Object alone = {.scope = TreeScope_Element};
    if (wanted->scope == (TreeScope_Element | TreeScope_Children)) EACH(child, control) if (exists(child)) {
        Object *item = cache(child, &alone);
        memcpy(item->properties, wanted->properties, sizeof wanted->properties);
        append(element, item);
    }
    return element;
}
static HRESULT cached_property(IUIAutomationElement *self, PROPERTYID id, VARIANT *value) {
    return SELF->properties[id - UIA_RuntimeIdPropertyId] ? property(&SELF->cached, id, value) : E_INVALIDARG;
}
static HRESULT current_property(IUIAutomationElement *self, PROPERTYID id, VARIANT *value) {
    Control *control = SELF->control;
    REQUEST(control->parent && control->parent->type == UIA_ComboBoxControlTypeId ? control->parent : control);
    return property(control, id, value);
}
static HRESULT cached_children(IUIAutomationElement *self, IUIAutomationElementArray **children) {
    *children = SELF->size ? create(&array_methods, NULL) : NULL;
    for (int i = 0; i < SELF->size; i++) {
        add_ref(SELF->items[i]);
        append((Object *) *children, SELF->items[i]);
    }
    return S_OK;
}
static HRESULT update(IUIAutomationElement *self, IUIAutomationCacheRequest *wanted, IUIAutomationElement **fresh) {
    ON_CONTROL;
    *fresh = cache(control, (Object *) wanted);
    return S_OK;
}
static HRESULT take_focus(IUIAutomationElement *self) { ON_CONTROL; set_focus(control); return changed(); }
static const IUIAutomationElementVtbl element_methods = {COUNTED, .SetFocus = take_focus, .BuildUpdatedCache = update,
    .GetCurrentPropertyValue = current_property, .GetCachedPropertyValue = cached_property,
    .GetCurrentPatternAs = get_pattern, .GetCachedChildren = cached_children};

static HRESULT array_length(IUIAutomationElementArray *self, int *size) { *size = SELF->size; return S_OK; }
static HRESULT array_item(IUIAutomationElementArray *self, int index, IUIAutomationElement **item) {
    add_ref(*item = (void *) SELF->items[index]);
    return S_OK;
}
static const IUIAutomationElementArrayVtbl array_methods = {COUNTED, .get_Length = array_length, .GetElement = array_item};

/* Like Windows before 1809, it does not know IsDialog. */
static HRESULT add_property(IUIAutomationCacheRequest *self, PROPERTYID id) {
    if (id == UIA_IsDialogPropertyId) return E_INVALIDARG;
    SELF->properties[id - UIA_RuntimeIdPropertyId] = 1;
    return S_OK;
}
static HRESULT put_scope(IUIAutomationCacheRequest *self, enum TreeScope scope) { SELF->scope = scope; return S_OK; }
static HRESULT new_request(IUIAutomation2 *self, IUIAutomationCacheRequest **made) {
    static const IUIAutomationCacheRequestVtbl methods = {COUNTED, .AddProperty = add_property, .put_TreeScope = put_scope};
    *made = create(&methods, NULL);
    return S_OK;
}

static HRESULT from_handle(IUIAutomation2 *self, UIA_HWND window, IUIAutomationElement **element) {
    REQUEST(roots[(size_t) window]);
    *element = create(&element_methods, roots[(size_t) window]);
    return S_OK;
}
static HRESULT cache_window(IUIAutomation2 *self, UIA_HWND window, IUIAutomationCacheRequest *wanted, IUIAutomationElement **element) {
    REQUEST(roots[(size_t) window]);
    if (no_subtree && ((Object *) wanted)->scope == TreeScope_Subtree) return UIA_E_TIMEOUT;
    if (script) script("read", roots[(size_t) window]->id, L"");
    *element = cache(roots[(size_t) window], (Object *) wanted);
    cold_reads -= cold_reads > 0;
    return S_OK;
}
static HRESULT cache_point(IUIAutomation2 *self, POINT point, IUIAutomationCacheRequest *wanted, IUIAutomationElement **element) {
    REQUEST(control_at(point));
    *element = cache(control_at(point), (Object *) wanted);
    return S_OK;
}

enum { MAX_HANDLERS = 128 };
static struct { int event; IUnknown *handler; } handlers[MAX_HANDLERS];

static HRESULT listen_to(int event, enum TreeScope scope, void *handler, REFIID iid) {
    LOCKED;
    void *other;
    if (IUnknown_QueryInterface((IUnknown *) handler, &IID_IMarshal, &other) != E_NOINTERFACE || other) return misuse("a handler that claims any interface");
    for (int i = 0; i < MAX_HANDLERS && scope == TreeScope_Subtree; i++) {
        if (handlers[i].handler) continue;
        handlers[i].event = event;
        live++;
        return IUnknown_QueryInterface((IUnknown *) handler, iid, (void **) &handlers[i].handler) ? misuse("a handler's IID") : S_OK;
    }
    return misuse("too many handlers, or a wrong scope");
}
static HRESULT stop_listening(int event, void *handler) {
    LOCKED;
    for (int i = 0; i < MAX_HANDLERS; i++) {
        if (handlers[i].event != event || handlers[i].handler != handler) continue;
        IUnknown_Release(handlers[i].handler);
        handlers[i].handler = NULL;
        live--;
        return S_OK;
    }
    return misuse("removing a handler that was not added");
}
static void announce(void) {
    VARIANT nothing = {0};
    for (int i = 0; i < MAX_HANDLERS; i++) {
        if (handlers[i].handler && handlers[i].event == UIA_AutomationPropertyChangedEventId) {
            IUIAutomationPropertyChangedEventHandler_HandlePropertyChangedEvent(
                (IUIAutomationPropertyChangedEventHandler *) handlers[i].handler, NULL, UIA_NamePropertyId, nothing);
        }
    }
}
#define WATCHING IUIAutomationElement *root, enum TreeScope scope, IUIAutomationCacheRequest *wanted
static HRESULT add_event(IUIAutomation2 *self, EVENTID event, WATCHING, IUIAutomationEventHandler *handler) {
    return listen_to(event, scope, handler, &IID_IUIAutomationEventHandler);
}
static HRESULT add_changes(IUIAutomation2 *self, WATCHING, IUIAutomationPropertyChangedEventHandler *handler, PROPERTYID *ids, int size) {
    if (ids[0] != UIA_NamePropertyId || ids[size - 1] < UIA_RuntimeIdPropertyId) return misuse("the list of properties");
    return listen_to(UIA_AutomationPropertyChangedEventId, scope, handler, &IID_IUIAutomationPropertyChangedEventHandler);
}
static HRESULT add_structure(IUIAutomation2 *self, WATCHING, IUIAutomationStructureChangedEventHandler *handler) {
    return listen_to(UIA_StructureChangedEventId, scope, handler, &IID_IUIAutomationStructureChangedEventHandler);
}
static HRESULT remove_event(IUIAutomation2 *self, EVENTID event, IUIAutomationElement *root, IUIAutomationEventHandler *handler) {
    return stop_listening(event, handler);
}
static HRESULT remove_changes(IUIAutomation2 *self, IUIAutomationElement *root, IUIAutomationPropertyChangedEventHandler *handler) {
    return stop_listening(UIA_AutomationPropertyChangedEventId, handler);
}
static HRESULT remove_structure(IUIAutomation2 *self, IUIAutomationElement *root, IUIAutomationStructureChangedEventHandler *handler) {
    return stop_listening(UIA_StructureChangedEventId, handler);
}
/* It removes none, so that a handler that was forgotten shows as a leak. */
static HRESULT remove_all(IUIAutomation2 *self) { return S_OK; }
static HRESULT put_timeout(IUIAutomation2 *self, DWORD millis) { return S_OK; }

HRESULT WINAPI CoCreateInstance(REFCLSID class, IUnknown *outer, DWORD context, REFIID iid, void **made) {
    static const IUIAutomation2Vtbl methods = {COUNTED, .ElementFromHandle = from_handle,
        .ElementFromHandleBuildCache = cache_window, .ElementFromPointBuildCache = cache_point,
        .CreateCacheRequest = new_request, .AddAutomationEventHandler = add_event,
        .AddPropertyChangedEventHandlerNativeArray = add_changes, .AddStructureChangedEventHandler = add_structure,
        .RemoveAutomationEventHandler = remove_event, .RemovePropertyChangedEventHandler = remove_changes,
        .RemoveStructureChangedEventHandler = remove_structure, .RemoveAllEventHandlers = remove_all,
        .put_ConnectionTimeout = put_timeout, .put_TransactionTimeout = put_timeout};
    if (!IsEqualGUID(class, &CLSID_CUIAutomation8) || !IsEqualGUID(iid, &IID_IUIAutomation2)) return REGDB_E_CLASSNOTREG;
    *made = create(&methods, NULL);
    return S_OK;
}
