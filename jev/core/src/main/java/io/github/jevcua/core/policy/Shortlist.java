package io.github.jevcua.core.policy;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Instruction;
import java.util.List;

/**
 * A step that fits no control, or several. Only the runtime makes these.
 *
 * @param step as it is to be carried out; any value is a reference to one of the situation's inputs
 * @param sought the label or option that is to be found
 * @param options the likeliest first; at most {@link #MOST}
 */
public record Shortlist(Situation situation, Instruction step, String sought, List<Option> options) {
    /** With an option for "none", it fits a server that takes 26. */
    public static final int MOST = 24;

    /** @param description what tells it from its lookalikes: {@code button "Edit" in "Bob Ray"} */
    public record Option(Element element, String description) {}

    /** A decider's answer. */
    public record Pick(ElementId element, double confidence) {}

    public Shortlist {
        options = List.copyOf(options);
    }
}
