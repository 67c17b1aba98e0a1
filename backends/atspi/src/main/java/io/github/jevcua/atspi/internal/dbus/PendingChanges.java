package io.github.jevcua.atspi.internal.dbus;

import io.github.jevcua.core.backend.support.ChangeCounter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What an app's events say must be read again. Events' payloads, which can hold typed text, are never read. */
public final class PendingChanges {
    private static final int MAX_OBJECTS = 2000;
    private static final Set<String> NARROW_STATES =
            Set.of("checked", "pressed", "focused", "armed", "indeterminate", "busy", "invalid-entry");
    private static final Set<String> SILENT_EVENTS =
            Set.of("TextCaretMoved", "TextSelectionChanged", "TextAttributesChanged", "AttributesChanged");

    /** How far a change reaches, in rising order. */
    public enum Reach {
        MOVED,
        ITSELF,
        FOCUSED,
        /** Which children it has, or what it displays. */
        CONTENT,
        SUBTREE,
        APPEARED
    }

    private final ChangeCounter revision = new ChangeCounter();
    private Map<String, Reach> pending = new HashMap<>();

    public ChangeCounter revision() {
        return revision;
    }

    /** Says whether the event counts as a change. */
    boolean record(BusMessage event) {
        String detail = event.bodyTypes().startsWith("si") ? event.string() : "";
        // Objects that were made only to answer us announce their own end, long after.
        if (SILENT_EVENTS.contains(event.member()) || detail.equals("defunct")) {
            return false;
        }
        Reach reach = reachOf(event, detail);
        add(event.source().path(), reach);
        if (reach != Reach.MOVED) {
            revision.beat();
        }
        return reach != Reach.MOVED;
    }

    /** The changes since the last call by path; empty if there were too many to be worth listing. */
    public synchronized Optional<Map<String, Reach>> take() {
        Map<String, Reach> taken = pending;
        pending = new HashMap<>();
        return taken.size() < MAX_OBJECTS ? Optional.of(taken) : Optional.empty();
    }

    private synchronized void add(String path, Reach reach) {
        if (pending.size() < MAX_OBJECTS) {
            pending.merge(path, reach, (a, b) -> a.compareTo(b) > 0 ? a : b);
        }
    }

    private static Reach reachOf(BusMessage event, String detail) {
        return switch (event.member()) {
            case "BoundsChanged" -> Reach.MOVED;
            case "TextChanged", "PropertyChange", "Focus" -> Reach.ITSELF;
            case "ChildrenChanged", "VisibleDataChanged" -> Reach.CONTENT;
            case "StateChanged" -> {
                if ((detail.equals("showing") || detail.equals("focused")) && event.integer() != 0) {
                    yield detail.equals("showing") ? Reach.APPEARED : Reach.FOCUSED;
                }
                yield NARROW_STATES.contains(detail) ? Reach.ITSELF : Reach.SUBTREE;
            }
            default -> Reach.SUBTREE;
        };
    }
}
