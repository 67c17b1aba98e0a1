package io.github.jevcua.core.internal;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import java.util.regex.Pattern;

/** What may be typed into a control. */
public final class Typing {
    private static final Pattern UNTYPEABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]");

    private Typing() {}

    /**
     * The text with a line feed for each line break.
     *
     * @throws Refusal if it holds a control character
     */
    public static String clean(String given) {
        String text = given.replace("\r\n", "\n").replace('\r', '\n');
        if (UNTYPEABLE.matcher(text).find()) {
            throw new Refusal("The text holds a control character. Remove it.");
        }
        return text;
    }

    /** As {@link #clean}, and refusing a line break unless the control takes several lines. */
    public static String acceptedBy(Element control, String given) {
        String text = clean(given);
        if (text.contains("\n") && !control.is(State.MULTILINE)) {
            throw new Refusal("The text has a line break, and " + control.label() + " takes one line. Remove it.");
        }
        return text;
    }
}
