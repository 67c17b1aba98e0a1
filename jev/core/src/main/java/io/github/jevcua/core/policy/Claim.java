package io.github.jevcua.core.policy;

import io.github.jevcua.core.ElementId;

/** What a policy offers as proof of one criterion. */
public sealed interface Claim {
    /**
     * This element shows it, by its name, value or state; a window or dialog does so by its title. After a click or key
     * that confirmed a dialog, it may be a field of that dialog, from the last {@link Step#before()}.
     */
    record Shown(ElementId element) implements Claim {}

    /** This element, dialog or window, from an earlier snapshot of the run, is gone, as the criterion asks. */
    record Gone(ElementId element) implements Claim {}

    /** Nothing shows it. */
    record Unmet(String why) implements Claim {}
}
