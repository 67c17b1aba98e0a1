package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.backend.support.ControlNumbers;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;

/** Scrolls by a little less than a page. */
final class Scroller {
    private static final double PAGE_SHARE = 0.8;
    private static final double WHOLE = 100;
    private static final double NO_SCROLL = -1;

    private Scroller() {}

    static void scroll(ActionAttempt attempt, GuardedInput input, Control control, Direction direction) {
        Node node = control.node();
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        if (node.can(ControlPattern.SCROLL)
                && !node.is(
                        vertical ? Property.SCROLL_VERTICALLY_SCROLLABLE : Property.SCROLL_HORIZONTALLY_SCROLLABLE)) {
            throw new Refusal(control.element().label() + " does not scroll that way.");
        }
        double view = node.real(vertical ? Property.SCROLL_VERTICAL_VIEW_SIZE : Property.SCROLL_HORIZONTAL_VIEW_SIZE);
        double now = node.real(
                vertical ? Property.SCROLL_VERTICAL_SCROLL_PERCENT : Property.SCROLL_HORIZONTAL_SCROLL_PERCENT);
        if (!(view > 0 && view < WHOLE && now >= 0)) {
            Bounds spot = input.aim(control);
            input.wheel(spot.centerX(), spot.centerY(), direction);
            return;
        }
        // The position is a percentage of what is out of view, and the view's size is one of the whole.
        double step = PAGE_SHARE * WHOLE * view / (WHOLE - view);
        boolean forward = direction == Direction.DOWN || direction == Direction.RIGHT;
        double next = forward ? Math.min(WHOLE, now + step) : Math.max(0, now - step);
        if (ControlNumbers.same(now, next)) {
            throw new Refusal(control.element().label() + " is already at that end.");
        }
        attempt.act(
                node,
                ControlPattern.SCROLL,
                ComMethod.IUIAutomationScrollPattern_SetScrollPercent,
                vertical ? NO_SCROLL : next,
                vertical ? next : NO_SCROLL);
    }
}
