package io.github.jevcua.runtime.internal.outline;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.runtime.internal.Halt;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** The short ids that a session's outlines have shown. Each lasts while its control does, and is never used again. */
public final class ControlIds {
    private static final int REMEMBERED = 10_000;

    /** A list may keep a row's controls and fill them with another record, so the row is part of what an id means. */
    private record Shown(String window, ElementId element, Role role, String name, String row) {}

    private record Issued(Shown control, String label) {}

    private final AtomicLong serial;
    private final Map<Shown, String> ids = new LinkedHashMap<>();
    private final Map<String, Issued> shown = new HashMap<>();

    /** @param serial the runtime's, so that one session's id means nothing in another */
    public ControlIds(AtomicLong serial) {
        this.serial = serial;
    }

    public InWindow in(WindowRef window) {
        return new InWindow(window.id());
    }

    /** What the outline called an id's control. Empty if it had no label, or was never shown. */
    public String labelOf(String id) {
        return lookUp(id).map(Issued::label).orElse("");
    }

    private synchronized String issue(Shown control, String label) {
        if (ids.size() >= REMEMBERED && !ids.containsKey(control)) {
            shown.remove(ids.remove(ids.keySet().iterator().next()));
        }
        String id = ids.computeIfAbsent(control, unused -> "#e" + serial.incrementAndGet());
        shown.put(id, new Issued(control, label));
        return id;
    }

    private synchronized Optional<Issued> lookUp(String id) {
        return Optional.ofNullable(shown.get(id.toLowerCase(Locale.ROOT)));
    }

    /** The ids of one window's controls. */
    public final class InWindow {
        private final String window;

        private InWindow(String window) {
            this.window = window;
        }

        public String of(Element element, String label, Screen screen) {
            return issue(describe(element, screen), label);
        }

        /** @throws Halt if it was never shown, or its control has gone or now stands for something else */
        public ElementId resolve(String id, Snapshot now) {
            return lookUp(id)
                    .map(Issued::control)
                    .filter(then -> now.find(then.element)
                            .filter(live -> describe(live, new Screen(now)).equals(then))
                            .isPresent())
                    .orElseThrow(
                            () -> new Halt(
                                    ReasonCode.STALE,
                                    "The id " + id + (labelOf(id).isBlank() ? "" : " (" + Text.quote(labelOf(id)) + ")")
                                            + " is stale: its control has gone, has changed, or was never shown in this window. Use an id from the latest outline, or a label."))
                    .element;
        }

        private Shown describe(Element element, Screen screen) {
            // A cell's name may be its content, and its row's other cells are what a step may change.
            boolean isEditable = Kind.CELL.test(element) && Kind.takesInput(element);
            String row = screen.rowStart(element).isEmpty() || isEditable
                    ? ""
                    : screen.rowMates(element).stream()
                            .map(Element::text)
                            .findFirst()
                            .orElse("");
            boolean showsItsValue = isEditable || Kind.opens(element);
            return new Shown(window, element.id(), element.role(), showsItsValue ? "" : element.name(), row);
        }
    }
}
