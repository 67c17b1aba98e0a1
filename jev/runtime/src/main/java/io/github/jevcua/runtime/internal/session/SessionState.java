package io.github.jevcua.runtime.internal.session;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.internal.apps.SessionTabs;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.desktop.SessionControl;
import io.github.jevcua.runtime.internal.observe.WindowScope;
import io.github.jevcua.runtime.internal.outline.ControlIds;
import io.github.jevcua.runtime.internal.safety.EditHistory;
import io.github.jevcua.runtime.internal.screen.PaneScope;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.verify.EntryLedger;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a session keeps from one call to the next: its window, its secrets, and what it has typed where. */
public final class SessionState {
    private static final int MOST_WINDOWS = 32;

    public final SessionControl control;
    public final Secrets secrets;
    public final ControlIds ids;
    public final EditHistory edits = new EditHistory();

    /** The digest of a deferred question that the host has granted, for the next call. */
    public final AtomicReference<@Nullable String> granted = new AtomicReference<>();

    final AtomicReference<@Nullable String> copied = new AtomicReference<>();
    public final SessionTabs tabs = new SessionTabs();
    private final Map<String, EntryLedger> entries = new ConcurrentHashMap<>();
    private final @Nullable AppSpec firstApp;
    private volatile @Nullable WindowScope scope;

    public SessionState(SessionControl control, Secrets secrets, ControlIds ids, @Nullable AppSpec firstApp) {
        this.control = control;
        this.secrets = secrets;
        this.ids = ids;
        this.firstApp = firstApp;
    }

    public EntryLedger entriesIn(WindowRef window) {
        if (entries.size() > MOST_WINDOWS) {
            entries.values().removeIf(EntryLedger::isEmpty);
        }
        return entries.computeIfAbsent(window.id(), id -> new EntryLedger());
    }

    public Optional<WindowRef> window() {
        return Optional.ofNullable(scope).map(WindowScope::window);
    }

    /** Finds the window that is wanted, which becomes the session's; with none wanted, the session's own. */
    WindowScope attach(WindowFinder finder, @Nullable AppSpec wanted, boolean reloads) {
        WindowScope current = scope;
        if (wanted == null && current != null) {
            finder.again(current.window());
            return current;
        }
        AppSpec spec = wanted != null ? wanted : firstApp;
        String pane = spec == null ? null : spec.pane();
        WindowScope found = new WindowScope(
                finder.find(spec, current == null ? null : current.window(), reloads),
                pane == null ? null : new PaneScope(pane));
        scope = found;
        return found;
    }
}
