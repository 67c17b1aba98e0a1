package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.LiveControl;
import java.util.Optional;

/**
 * An element, and what is needed to act on it.
 *
 * @param visible the part of it that is on screen, in the screen's pixels
 * @param inPopUp whether it is drawn in a pop-up rather than in its surface's own window
 */
public record Control(Element element, Node node, Surface surface, Optional<Bounds> visible, boolean inPopUp)
        implements LiveControl {
    Control asCut() {
        return new Control(
                element.toBuilder().hints(element.hints().withCut(true)).build(), node, surface, visible, inPopUp);
    }
}
