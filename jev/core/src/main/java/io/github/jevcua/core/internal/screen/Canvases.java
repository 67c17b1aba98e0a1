package io.github.jevcua.core.internal.screen;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import org.jspecify.annotations.Nullable;

/** The parts of a window that draw their own content, and so have no tree. */
public final class Canvases {
    private static final int NARROWEST = 200;
    private static final int LOWEST = 120;

    private Canvases() {}

    public static boolean isLarge(@Nullable Bounds area) {
        return area != null && area.width() >= NARROWEST && area.height() >= LOWEST;
    }

    /** What is read from its pixels does not count as its tree. */
    public static boolean isCanvas(Element element, Snapshot screen) {
        return element.role() == Role.OTHER
                && isLarge(element.bounds())
                && !element.is(State.OFFSCREEN)
                && element.actions().isEmpty()
                && screen.children(element).stream().allMatch(part -> part.source() == Element.Source.OCR);
    }
}
