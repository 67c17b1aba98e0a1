/* Processes, files and the Start menu. A handle of a process or token points to the process's id. */
#define FORM_PATH L"C:\\Program Files\\Form\\form.exe"
#define CALCULATOR L"Microsoft.WindowsCalculator_8wekyb3d8bbwe!App"

static HANDLE handle_for(DWORD pid) { DWORD *handle = take(sizeof pid); *handle = pid; return handle; }
#define PID(handle) (*(DWORD *) (handle))

/* A scripted process's id is FIRST_PROGRAM and its place here. */
enum { FIRST_PROGRAM = 100 };
static struct { const WCHAR *path, *id; } programs[32];
static const WCHAR *answer_text = L"";

BOOL WINAPI CloseHandle(HANDLE handle) { give(handle); return TRUE; }
HANDLE WINAPI OpenProcess(DWORD access, BOOL inherit, DWORD pid) { return handle_for(pid); }
/* Wine's headers may define these two inline. */
HANDLE current_process(void) __asm__("GetCurrentProcess");
HANDLE current_process(void) { static DWORD own = OWN_PID; return &own; }
DWORD current_thread(void) __asm__("GetCurrentThreadId");
DWORD current_thread(void) { return 1; }
BOOL WINAPI OpenProcessToken(HANDLE process, DWORD access, HANDLE *token) { *token = handle_for(PID(process)); return TRUE; }
BOOL WINAPI GetTokenInformation(HANDLE token, TOKEN_INFORMATION_CLASS class, void *answer, DWORD size, DWORD *written) {
    ((TOKEN_ELEVATION *) answer)->TokenIsElevated = elevated && PID(token) == FORM_PID;
    return class == TokenElevation;
}
BOOL WINAPI QueryFullProcessImageNameW(HANDLE process, DWORD flags, WCHAR *path, DWORD *size) {
    return *size = copy(path, PID(process) >= FIRST_PROGRAM ? programs[PID(process) - FIRST_PROGRAM].path
        : PID(process) == FORM_PID ? FORM_PATH
        : PID(process) == HOST_PID ? L"C:\\Windows\\System32\\ApplicationFrameHost.exe"
        : L"C:\\Program Files\\WindowsApps\\Calculator\\CalculatorApp.exe");
}
LONG WINAPI GetApplicationUserModelId(HANDLE process, UINT32 *size, WCHAR *id) {
    const WCHAR *own = PID(process) >= FIRST_PROGRAM ? programs[PID(process) - FIRST_PROGRAM].id : PID(process) == STORE_PID ? CALCULATOR : L"";
    if (!*own) return APPMODEL_ERROR_NO_APPLICATION;
    *size = copy(id, own) + 1;
    return ERROR_SUCCESS;
}
UINT WINAPI GetSystemWindowsDirectoryW(WCHAR *path, UINT size) { return copy(path, L"C:\\Windows"); }
DWORD WINAPI GetFileAttributesW(const WCHAR *path) {
    return same(path, FORM_PATH) || (script && script("exists", 0, path)) ? FILE_ATTRIBUTE_NORMAL : INVALID_FILE_ATTRIBUTES;
}

/* The form reports to the file that its variable FORM_REPORT names. */
BOOL WINAPI CreateProcessW(const WCHAR *program, WCHAR *command, SECURITY_ATTRIBUTES *of_process, SECURITY_ATTRIBUTES *of_thread,
                           BOOL inherit, DWORD flags, void *environment, const WCHAR *directory, STARTUPINFOW *startup,
                           PROCESS_INFORMATION *started) {
    LOCKED;
    if (script) {
        *started = (PROCESS_INFORMATION) {handle_for(0), handle_for(0), 0, 0};
        return script("start", 0, command);
    }
    if (inherit || !(flags & CREATE_UNICODE_ENVIRONMENT) || startup->cb != sizeof *startup || !same(program, FORM_PATH)) {
        misuse("CreateProcess");
        return FALSE;
    }
    static WCHAR variables[4096];
    int written = 0;
    for (const WCHAR *variable = environment; *variable; variable += length(variable) + 1) {
        if (!memcmp(variable, L"FORM_REPORT=", 24)) for (int i = 0; (report_file[i] = variable[12 + i]); i++) {}
        written += copy(variables + written, variable);
    }
    report("environment", variables);
    report("command", command);
    open_form();
    *started = (PROCESS_INFORMATION) {handle_for(FORM_PID), handle_for(0), FORM_PID, 0};
    return TRUE;
}
/* What a script starts hands over to another process, as a stub or Explorer does. */
BOOL WINAPI GetExitCodeProcess(HANDLE process, DWORD *code) { *code = script ? 0 : STILL_ACTIVE; return TRUE; }

HRESULT WINAPI AssocQueryStringW(ASSOCF flags, ASSOCSTR question, const WCHAR *kind, const WCHAR *verb, WCHAR *answer, DWORD *size) {
    LOCKED;
    if (script && question == ASSOCSTR_APPID && script("handler", 0, kind)) return *size = copy(answer, answer_text), S_OK;
    if (question != ASSOCSTR_COMMAND || !(flags & ASSOCF_IS_PROTOCOL) || !same(kind, L"form")) return HRESULT_FROM_WIN32(ERROR_NO_ASSOCIATION);
    *size = copy(answer, L"\"" FORM_PATH L"\" --open \"%1\"");
    return S_OK;
}

enum { TARGET = 1, ARGUMENTS, MODEL_ID };
HRESULT WINAPI PSGetPropertyKeyFromName(const WCHAR *name, PROPERTYKEY *key) {
    key->pid = same(name, L"System.Link.TargetParsingPath") ? TARGET
        : same(name, L"System.Link.Arguments") ? ARGUMENTS : same(name, L"System.AppUserModel.ID") ? MODEL_ID : 0;
    return key->pid ? S_OK : TYPE_E_ELEMENTNOTFOUND;
}
static HRESULT window_property(IPropertyStore *self, const PROPERTYKEY *key, PROPVARIANT *value) {
    value->vt = VT_LPWSTR;
    value->pwszVal = task_string(key->pid != MODEL_ID ? L"" : script ? answer_text : L"Microsoft.WindowsAlarms_8wekyb3d8bbwe!App");
    return S_OK;
}
HRESULT WINAPI SHGetPropertyStoreForWindow(HWND window, REFIID iid, void **store) {
    static const IPropertyStoreVtbl methods = {COUNTED, .GetValue = window_property};
    LOCKED;
    if (script) script("identify", roots[(size_t) window]->id, L"");
    *store = create(&methods, NULL);
    return IsEqualGUID(iid, &IID_IPropertyStore) ? S_OK : misuse("the IID of IPropertyStore");
}

static int app_count = 2;
static struct { const WCHAR *name, *id, *target; } apps[16] = {
    {L"Conformance", L"{6D809377-6AF0-444B-8957-A3773F02200E}\\Form\\form.exe", FORM_PATH},
    {L"Calculator", CALCULATOR, NULL},
};
static const IShellItem2Vtbl item_methods;
static HRESULT as_item(IShellItem2 *self, REFIID iid, void **same_item) {
    add_ref(*same_item = self);
    return IsEqualGUID(iid, &IID_IShellItem2) ? S_OK : misuse("the IID of IShellItem2");
}
static HRESULT display_name(IShellItem2 *self, SIGDN form, WCHAR **name) {
    *name = task_string(form == SIGDN_NORMALDISPLAY ? apps[SELF->position].name : apps[SELF->position].id);
    return S_OK;
}
static HRESULT item_string(IShellItem2 *self, const PROPERTYKEY *key, WCHAR **text) {
    if (key->pid != TARGET || !apps[SELF->position].target) return HRESULT_FROM_WIN32(ERROR_NOT_FOUND);
    *text = task_string(apps[SELF->position].target);
    return S_OK;
}
static HRESULT next_item(IEnumShellItems *self, ULONG wanted, IShellItem **item, ULONG *fetched) {
    if (!(*fetched = SELF->position < app_count)) return S_FALSE;
    *item = create(&item_methods, NULL);
    ((Object *) *item)->position = SELF->position++;
    return S_OK;
}
static HRESULT bind_to(IShellItem2 *self, IBindCtx *context, REFGUID handler, REFIID iid, void **items) {
    static const IEnumShellItemsVtbl methods = {COUNTED, .Next = next_item};
    *items = create(&methods, NULL);
    return IsEqualGUID(handler, &BHID_EnumItems) && IsEqualGUID(iid, &IID_IEnumShellItems) ? S_OK : misuse("BindToHandler");
}
static const IShellItem2Vtbl item_methods =
    {COUNTED, .QueryInterface = as_item, .BindToHandler = bind_to, .GetDisplayName = display_name, .GetString = item_string};
HRESULT WINAPI SHGetKnownFolderItem(REFKNOWNFOLDERID folder, KNOWN_FOLDER_FLAG flags, HANDLE token, REFIID iid, void **item) {
    *item = create(&item_methods, NULL);
    return IsEqualGUID(folder, &FOLDERID_AppsFolder) ? S_OK : misuse("the id of the apps folder");
}
