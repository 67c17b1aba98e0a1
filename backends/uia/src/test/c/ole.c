/* COM objects, strings, arrays and variants, each counted while it lives. */
typedef struct Object {
    const void *methods;
    _Atomic int references;
    Control *control, cached;
    struct Object **items;
    int size, scope, position, start, end;
    char properties[200];
} Object;
#define SELF ((Object *) self)

static __thread int in_apartment, dpi_aware;

static void *create(const void *methods, Control *control) {
    if (!in_apartment) misuse("COM outside an apartment");
    Object *object = take(sizeof *object);
    object->methods = methods;
    object->references = 1;
    object->control = control;
    return object;
}
static ULONG add_ref(void *self) { return ++SELF->references; }
static ULONG release(void *self) {
    int left = --SELF->references;
    if (left) return left;
    for (int i = 0; i < SELF->size; i++) release(SELF->items[i]);
    free(SELF->items);
    give(self);
    return 0;
}
static void append(Object *holder, Object *item) {
    holder->items = realloc(holder->items, ++holder->size * sizeof item);
    holder->items[holder->size - 1] = item;
}
#define COUNTED .AddRef = (void *) add_ref, .Release = (void *) release

HRESULT WINAPI CoInitializeEx(void *reserved, DWORD model) { in_apartment = 1; return S_OK; }
void WINAPI CoUninitialize(void) { in_apartment = 0; }
void WINAPI CoTaskMemFree(void *memory) { give(memory); }
static WCHAR *task_string(const WCHAR *text) { WCHAR *string = take(2 * length(text) + 2); copy(string, text); return string; }
HRESULT WINAPI PropVariantClear(PROPVARIANT *value) { if (value->vt == VT_LPWSTR) give(value->pwszVal); return S_OK; }

BSTR WINAPI SysAllocStringLen(const OLECHAR *text, UINT size) {
    DWORD *block = take(sizeof *block + 2 * size + 2);
    *block = 2 * size;
    return memcpy(block + 1, text, 2 * size);
}
void WINAPI SysFreeString(BSTR string) { if (string) give((DWORD *) string - 1); }
static BSTR string(const WCHAR *text) { return SysAllocStringLen(text, length(text)); }

static SAFEARRAY *array(const void *items, int size, int item_size) {
    SAFEARRAY *made = take(sizeof *made + size * item_size);
    made->rgsabound[0].cElements = size;
    made->pvData = memcpy(made + 1, items, size * item_size);
    return made;
}
HRESULT WINAPI SafeArrayGetLBound(SAFEARRAY *of, UINT dimension, LONG *bound) { *bound = 0; return dimension == 1 ? S_OK : DISP_E_BADINDEX; }
HRESULT WINAPI SafeArrayGetUBound(SAFEARRAY *of, UINT dimension, LONG *bound) { *bound = of->rgsabound[0].cElements - 1; return S_OK; }
HRESULT WINAPI SafeArrayAccessData(SAFEARRAY *of, void **data) { of->cLocks++; *data = of->pvData; return S_OK; }
HRESULT WINAPI SafeArrayUnaccessData(SAFEARRAY *of) { of->cLocks--; return S_OK; }

HRESULT WINAPI VariantClear(VARIANT *value) {
    if (V_VT(value) == VT_BSTR) SysFreeString(V_BSTR(value));
    if (V_VT(value) & VT_ARRAY) {
        if (V_ARRAY(value)->cLocks) return DISP_E_ARRAYISLOCKED;
        give(V_ARRAY(value));
    }
    V_VT(value) = VT_EMPTY;
    return S_OK;
}
