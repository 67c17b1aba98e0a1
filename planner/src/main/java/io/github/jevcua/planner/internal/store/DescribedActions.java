package io.github.jevcua.planner.internal.store;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.flow.ActionRecord;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an action from a log line that holds only its description, such as {@code CLICK button "Add"}. */
final class DescribedActions {
    private static final Pattern CLICK = Pattern.compile("(?s)CLICK ([^\"]*?)(?: \"(.*)\")?");

    private static final ActionRecord UNKNOWN = new ActionRecord(Operation.CLICK, null, Role.BUTTON, List.of());

    private DescribedActions() {}

    /** Only a click's target is recovered. What cannot be read counts as a button's click, which is never repeated unasked. */
    static ActionRecord parse(String description) {
        String[] words = description.split(" ", 3);
        Matcher click = CLICK.matcher(description);
        try {
            Operation operation = Operation.valueOf(words[0]);
            if (words.length > 1 && (operation == Operation.PRESS_KEY || operation == Operation.HOTKEY)) {
                return new ActionRecord(operation, Chord.parse(words[1]), null, List.of());
            }
            if (operation != Operation.CLICK) {
                return new ActionRecord(operation, null, null, List.of());
            }
            if (click.matches()) {
                Role role = Role.valueOf(click.group(1).toUpperCase(Locale.ROOT).replace(' ', '_'));
                return new ActionRecord(
                        operation, null, role, Stream.ofNullable(click.group(2)).toList());
            }
            return UNKNOWN;
        } catch (IllegalArgumentException unreadable) {
            return UNKNOWN;
        }
    }
}
