package io.github.jevcua.uia.internal.apps;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.uia.internal.tree.AutomationClient;
import io.github.jevcua.uia.internal.tree.WindowReader;
import io.github.jevcua.uia.internal.win32.DesktopAccess;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.WindowQueries;
import io.github.jevcua.uia.internal.win32.WindowStack;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The top-level windows, and the readers of those that were used last. For the native thread only. */
public final class WindowRegistry implements AutoCloseable {
    /** Listening slows an app, so only the windows that were last used are listened to. */
    private static final int MAX_READERS = 4;

    private final WindowQueries windows;
    private final DesktopAccess access;
    private final AppCatalogue catalogue;
    private final AutomationClient automation;

    private final Map<String, WindowReader> readers = new LinkedHashMap<>();
    /** They outlive their readers, so that a window's revision never goes back. */
    private final Map<String, ChangeCounter> revisions = new HashMap<>();

    public WindowRegistry(
            WindowQueries windows, DesktopAccess access, AppCatalogue catalogue, AutomationClient automation) {
        this.windows = windows;
        this.access = access;
        this.catalogue = catalogue;
        this.automation = automation;
    }

    public List<WindowRef> list() {
        WindowStack stack = windows.stack();
        DesktopAccess.require(access.desktop(stack));
        revisions
                .keySet()
                .removeIf(id -> !readers.containsKey(id) && stack.find(id).isEmpty());
        return stack.listed().stream().map(frame -> describe(stack, frame)).toList();
    }

    WindowRef describe(WindowStack stack, FrameWindow frame) {
        return new WindowRef(frame.id(), frame.pid(), identify(frame), frame.title(), stack.isFront(frame));
    }

    AppIdentity identify(FrameWindow frame) {
        return frame.program().id().isEmpty()
                ? Backends.unidentified(frame.pid())
                : catalogue.identify(frame.program());
    }

    public WindowReader reader(WindowRef window) {
        WindowReader reader = readers.remove(window.id());
        if (reader == null) {
            reader = new WindowReader(
                    window,
                    windows,
                    access,
                    automation,
                    revisions.computeIfAbsent(window.id(), id -> new ChangeCounter()));
        }
        readers.put(window.id(), reader);
        if (readers.size() > MAX_READERS) {
            requireNonNull(readers.remove(readers.keySet().iterator().next())).close();
        }
        return reader;
    }

    @Override
    public void close() {
        readers.values().forEach(WindowReader::close);
        readers.clear();
    }
}
