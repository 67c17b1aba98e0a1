/* Windows, input, pictures and the clipboard. A window's handle is its index. */
#define WINDOW (&windows[(size_t) window])
#define HANDLE_OF(index) ((void *) (size_t) (index))

BOOL WINAPI PtInRect(const RECT *box, POINT point) {
    return point.x >= box->left && point.x < box->right && point.y >= box->top && point.y < box->bottom;
}
DPI_AWARENESS_CONTEXT WINAPI SetThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT context) {
    dpi_aware = context == DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2;
    return context;
}
BOOL WINAPI EnumWindows(WNDENUMPROC visit, LPARAM data) {
    const int front_first[] = {MENU, DIALOG, MAIN, STORE_FRAME, MINIMISED_FRAME, CLOAKED};
    for (int i = WINDOWS - 1; i >= SCRIPTED; i--) if (windows[i].shown) visit(HANDLE_OF(i), data);
    for (int i = 0; i < 6 && visit(HANDLE_OF(front_first[i]), data); i++) {}
    return TRUE;
}
BOOL WINAPI IsWindowVisible(HWND window) { LOCKED; return WINDOW->shown; }
BOOL WINAPI IsHungAppWindow(HWND window) { return FALSE; }
HRESULT WINAPI DwmGetWindowAttribute(HWND window, DWORD attribute, void *value, DWORD size) {
    *(DWORD *) value = attribute == DWMWA_CLOAKED && window == HANDLE_OF(CLOAKED);
    return S_OK;
}
DWORD WINAPI GetWindowThreadProcessId(HWND window, DWORD *pid) { if (pid) *pid = WINDOW->pid; return WINDOW->pid * 10; }
BOOL WINAPI GetWindowRect(HWND window, RECT *box) { *box = WINDOW->box; return TRUE; }
HWND WINAPI GetWindow(HWND window, UINT relation) { return HANDLE_OF(relation == GW_OWNER ? WINDOW->owner : 0); }
INT WINAPI GetClassNameW(HWND window, WCHAR *name, INT size) { return copy(name, WINDOW->class); }
INT WINAPI InternalGetWindowText(HWND window, WCHAR *title, INT size) { return copy(title, WINDOW->title); }
LONG WINAPI GetWindowLongW(HWND window, INT index) { LOCKED; return index == GWL_STYLE ? WINDOW->style : WINDOW->extended; }
UINT WINAPI GetDpiForWindow(HWND window) { return 144; }
HWND WINAPI FindWindowExW(HWND parent, HWND after, const WCHAR *class, const WCHAR *title) {
    return HANDLE_OF(same(class, L"Windows.UI.Core.CoreWindow") ? windows[(size_t) parent].content : 0);
}
HWND WINAPI WindowFromPoint(POINT point) { LOCKED; return HANDLE_OF(window_at(point)); }
HWND WINAPI GetAncestor(HWND window, UINT which) { return window; }

/* The foreground lock yields only to a thread that shares the front window's input. */
static int attached;
HWND WINAPI GetForegroundWindow(void) { LOCKED; return HANDLE_OF(foreground); }
BOOL WINAPI AttachThreadInput(DWORD own, DWORD other, BOOL attach) { live += attach ? 1 : -1; attached = attach; return TRUE; }
BOOL WINAPI SetForegroundWindow(HWND window) { LOCKED; if (attached) foreground = (size_t) window; return attached; }
BOOL WINAPI ShowWindowAsync(HWND window, INT command) {
    LOCKED;
    if (command == SW_RESTORE) WINDOW->style &= WINDOW->style & WS_MINIMIZE ? ~WS_MINIMIZE : ~WS_MAXIMIZE;
    if (command == SW_MAXIMIZE) WINDOW->style = (WINDOW->style | WS_MAXIMIZE) & ~WS_MINIMIZE;
    if (command == SW_MINIMIZE) { WINDOW->style |= WS_MINIMIZE; foreground = STORE_FRAME; }
    return TRUE;
}
BOOL WINAPI SetWindowPos(HWND window, HWND after, INT x, INT y, INT width, INT height, UINT flags) {
    RECT *box = &WINDOW->box;
    if (flags & SWP_NOSIZE) *box = (RECT) {x, y, x + box->right - box->left, y + box->bottom - box->top};
    if (flags & SWP_NOMOVE) *box = (RECT) {box->left, box->top, box->left + max(width, 100), box->top + height};
    return TRUE;
}
BOOL WINAPI PostMessageW(HWND window, UINT message, WPARAM command, LPARAM data) {
    LOCKED;
    if (message == WM_SYSCOMMAND && command == SC_CLOSE) WINDOW->shown = 0;
    return TRUE;
}

static const RECT monitors[] = {{0, 0, 2560, 1440}, {-1920, 0, 0, 1080}};
INT WINAPI GetSystemMetrics(INT index) {
    return index == SM_XVIRTUALSCREEN ? -1920 : index == SM_CXVIRTUALSCREEN ? 4480 : index == SM_CYVIRTUALSCREEN ? 1440 : 0;
}
BOOL WINAPI EnumDisplayMonitors(HDC context, RECT *clip, MONITORENUMPROC visit, LPARAM data) {
    return visit(HANDLE_OF(1), NULL, NULL, data) && visit(HANDLE_OF(2), NULL, NULL, data);
}
BOOL WINAPI GetMonitorInfoW(HMONITOR monitor, MONITORINFO *info) {
    if (info->cbSize != sizeof(MONITORINFOEXW)) return !misuse("the size of MONITORINFOEXW");
    info->rcMonitor = monitors[(size_t) monitor - 1];
    info->dwFlags = monitor == HANDLE_OF(1) ? MONITORINFOF_PRIMARY : 0;
    return copy(((MONITORINFOEXW *) info)->szDevice, wide("DISPLAY%d", (size_t) monitor));
}
HRESULT WINAPI GetDpiForMonitor(HMONITOR monitor, MONITOR_DPI_TYPE type, UINT *x, UINT *y) {
    *x = *y = monitor == HANDLE_OF(1) ? 96 : 144;
    return S_OK;
}

static char down[256];
static POINT pointer;
static Control *pressed;
SHORT WINAPI GetAsyncKeyState(INT key) { return down[key] || key == user_holds ? (SHORT) 0x8000 : 0; }
UINT WINAPI MapVirtualKeyW(UINT key, UINT type) { return key ^ 0x80; }
HKL WINAPI GetKeyboardLayout(DWORD thread) { return HANDLE_OF(0x407); }
/* German: the slash is Shift and 7. */
WORD WINAPI VkKeyScanExW(WCHAR character, HKL layout) { return character == '/' ? 0x100 | '7' : -1; }

static void hold(int key, int is_down) { keys_down += is_down - down[key]; down[key] = is_down; }

static void key_event(const KEYBDINPUT *event) {
    int key = event->wVk, is_down = !(event->dwFlags & KEYEVENTF_KEYUP);
    hold(key, is_down);
    if (!is_down) return;
    if (event->dwFlags & KEYEVENTF_UNICODE) {
        if (lost_keys > 0) lost_keys--; else edit(event->wScan);
        return;
    }
    report("key", wide(down[VK_SHIFT] ? "shift %x" : "%x", key));
    if (script && key == 'S' && down[VK_CONTROL]) script("save", roots[foreground]->id, L"");
    else if (key == VK_END && (event->dwFlags & KEYEVENTF_EXTENDEDKEY) && focus) caret = anchor = length(focus->text);
    else if (key == 'A' && down[VK_CONTROL] && focus) anchor = 0, caret = length(focus->text);
    else if (key == VK_BACK) edit(0);
    else if (key == VK_RETURN) edit('\n');
    else if (key >= 'A' && key <= 'Z') edit(down[VK_SHIFT] ? key : key - 'A' + 'a');
}

static void pointer_event(const MOUSEINPUT *event) {
    DWORD flags = event->dwFlags;
    if (flags == (MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK)) {
        pointer = (POINT) {event->dx * 4480 / 65536 - 1920, event->dy * 1440 / 65536};
    }
    Control *hit = control_at(pointer);
    if (flags & (MOUSEEVENTF_LEFTDOWN | MOUSEEVENTF_LEFTUP)) hold(VK_LBUTTON, flags == MOUSEEVENTF_LEFTDOWN);
    if (flags & (MOUSEEVENTF_RIGHTDOWN | MOUSEEVENTF_RIGHTUP)) hold(VK_RBUTTON, flags == MOUSEEVENTF_RIGHTDOWN);
    if (flags == MOUSEEVENTF_LEFTDOWN) { pressed = hit; report("x", wide("%d", pointer.x)); report("y", wide("%d", pointer.y)); }
    if (flags == MOUSEEVENTF_LEFTUP && hit && hit != pressed) report("released_on", hit->name);
    if (flags == MOUSEEVENTF_LEFTUP && pressed == count && hit == relabel) report("dropped", wide("%d", ++drops));
    if (flags == MOUSEEVENTF_LEFTDOWN && hit == count) report("shift", down[VK_SHIFT] ? L"true" : L"false");
    if ((flags & MOUSEEVENTF_MOVE) && (hit == count || hit == relabel)) report("hovered", hit->name);
    if (flags == MOUSEEVENTF_LEFTUP && hit && hit == pressed && hit->type == UIA_ButtonControlTypeId) press(hit);
    if (flags == MOUSEEVENTF_RIGHTUP && hit == count) open_menu(flag);
    if (flags == MOUSEEVENTF_WHEEL) report("wheel", wide("%d", event->mouseData));
}

/* With input_room set, one call takes only that many events. With blocked_at, one call takes none. */
UINT WINAPI SendInput(UINT size, INPUT *events, int event_size) {
    LOCKED;
    if (event_size != sizeof(INPUT)) { misuse("the size of INPUT"); return 0; }
    if (input_room) size = min(size, (UINT) input_room);
    input_room = 0;
    if (blocked_at && inputs >= blocked_at) return blocked_at = 0;
    for (UINT i = 0; i < size; i++, inputs++) {
        if (events[i].type == INPUT_KEYBOARD) key_event(&events[i].ki); else pointer_event(&events[i].mi);
    }
    announce();
    return size;
}

typedef struct { int width, height; DWORD pixels[]; } Bitmap;
HBITMAP WINAPI CreateDIBSection(HDC context, const BITMAPINFO *info, UINT usage, void **bits, HANDLE section, DWORD offset) {
    const BITMAPINFOHEADER *header = &info->bmiHeader;
    if (header->biSize != sizeof *header || header->biBitCount != 32 || header->biHeight >= 0) return NULL;
    Bitmap *bitmap = take(sizeof *bitmap + 4L * header->biWidth * -header->biHeight);
    bitmap->width = header->biWidth;
    bitmap->height = -header->biHeight;
    *bits = bitmap->pixels;
    return (HBITMAP) bitmap;
}
HDC WINAPI CreateCompatibleDC(HDC like) { return take(sizeof(Bitmap *)); }
HGDIOBJ WINAPI SelectObject(HDC context, HGDIOBJ bitmap) { return *(void **) context = bitmap; }
BOOL WINAPI DeleteDC(HDC context) { give(context); return TRUE; }
BOOL WINAPI DeleteObject(HGDIOBJ bitmap) { give(bitmap); return TRUE; }
BOOL WINAPI GdiFlush(void) { return TRUE; }
/* Red is the window's index, and blue the row. */
BOOL WINAPI PrintWindow(HWND window, HDC context, UINT flags) {
    Bitmap *bitmap = *(Bitmap **) context;
    for (int i = 0; i < bitmap->width * bitmap->height; i++) bitmap->pixels[i] = black ? 0 : (size_t) window << 16 | (i / bitmap->width & 0xff);
    return flags == PW_RENDERFULLCONTENT;
}

/* With black at 1 the screen is white, and at 2 the window hides from captures. */
BOOL WINAPI GetWindowDisplayAffinity(HWND window, DWORD *affinity) { *affinity = black == 2; return TRUE; }
HDC WINAPI GetDC(HWND window) { return take(1); }
INT WINAPI ReleaseDC(HWND window, HDC context) { give(context); return 1; }
BOOL WINAPI BitBlt(HDC context, INT x, INT y, INT width, INT height, HDC screen, INT left, INT top, DWORD operation) {
    Bitmap *bitmap = *(Bitmap **) context;
    memset(bitmap->pixels, 0xff, 4L * bitmap->width * bitmap->height);
    return operation == SRCCOPY;
}

static DWORD own_style;
HWND WINAPI CreateWindowExW(DWORD extended, const WCHAR *class, const WCHAR *title, DWORD style, INT x, INT y, INT width,
                            INT height, HWND parent, HMENU menu, HINSTANCE instance, void *data) {
    own_style = extended;
    live++;
    return HANDLE_OF(OWN_WINDOW);
}
BOOL WINAPI DestroyWindow(HWND window) { live--; return TRUE; }
BOOL WINAPI ShowWindow(HWND window, INT command) { return command == SW_SHOWNOACTIVATE || misuse("a frame that takes the focus"); }
BOOL WINAPI PeekMessageW(MSG *message, HWND window, UINT first, UINT last, UINT remove) { return FALSE; }
BOOL WINAPI UpdateLayeredWindow(HWND window, HDC screen, POINT *at, SIZE *size, HDC context, POINT *origin, COLORREF key,
                                BLENDFUNCTION *blend, DWORD flags) {
    Bitmap *bitmap = *(Bitmap **) context;
    if (own_style & WS_EX_TRANSPARENT) overlay_x = at->x;
    int hollow = bitmap->pixels[0] && !bitmap->pixels[size->cy / 2 * size->cx + size->cx / 2];
    frames_drawn += hollow && blend->AlphaFormat == AC_SRC_ALPHA && blend->SourceConstantAlpha == 255 && (own_style & WS_EX_TRANSPARENT);
    return TRUE;
}

static WCHAR clipboard[MAX_TEXT];
static HWND clipboard_owner;
BOOL WINAPI OpenClipboard(HWND owner) { clipboard_owner = owner; live++; return TRUE; }
BOOL WINAPI CloseClipboard(void) { live--; return TRUE; }
BOOL WINAPI EmptyClipboard(void) { clipboard[0] = 0; return TRUE; }
UINT WINAPI RegisterClipboardFormatW(const WCHAR *name) { return 0xC000 + same(name, L"ExcludeClipboardContentFromMonitorProcessing"); }
BOOL WINAPI IsClipboardFormatAvailable(UINT format) { return format == 0xC001 && secret_clipboard; }
HANDLE WINAPI GetClipboardData(UINT format) { return format == CF_UNICODETEXT && clipboard[0] ? clipboard : NULL; }
HANDLE WINAPI SetClipboardData(UINT format, HANDLE data) {
    if (!clipboard_owner) return NULL;
    copy(clipboard, data);
    report("clipboard", clipboard);
    give(data);
    return clipboard;
}
HGLOBAL WINAPI GlobalAlloc(UINT flags, SIZE_T size) { return take(size); }
void *WINAPI GlobalLock(HGLOBAL data) { live++; return data; }
BOOL WINAPI GlobalUnlock(HGLOBAL data) { live--; return FALSE; }
SIZE_T WINAPI GlobalSize(HGLOBAL data) { return sizeof clipboard; }

HWINSTA WINAPI GetProcessWindowStation(void) { return (HWINSTA) (service ? L"Service-0x0-3e7$" : L"WinSta0"); }
HDESK WINAPI OpenInputDesktop(DWORD flags, BOOL inherit, ACCESS_MASK access) { return secure ? NULL : (HDESK) task_string(L"Default"); }
BOOL WINAPI CloseDesktop(HDESK desktop) { give(desktop); return TRUE; }
BOOL WINAPI GetUserObjectInformationW(HANDLE object, INT index, void *name, DWORD size, DWORD *needed) { return copy(name, object); }
