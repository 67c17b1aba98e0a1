package io.github.jevcua.atspi.internal.device;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import java.util.Set;

/** The keyboard, for the length of one action. No call leaves a key down. */
public interface Keys extends AutoCloseable {
    void press(Chord chord);

    /** Clicks where the pointer is, with the modifiers held. A hover only presses and releases them. */
    void clickHolding(Operation kind, Set<Modifier> modifiers);

    /** Types the start of the text, at most {@code limit} characters, and returns the rest. A line break is Shift+Enter. */
    String typeSome(String text, int limit);

    @Override
    void close();
}
