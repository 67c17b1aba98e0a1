package io.github.jevcua.core;

import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads a subtask's {@code steps} as models really write them. */
final class InstructionReader {
    private static final List<String> FIELDS = List.of("do", "target", "value", "in", "nth");

    private InstructionReader() {}

    static List<Instruction> read(Payload steps) {
        List<Instruction> read = new ArrayList<>();
        for (Payload item : steps.items()) {
            try {
                read.add(step(item.withFields(FIELDS)));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Step " + (read.size() + 1) + ": " + e.getMessage());
            }
        }
        return read;
    }

    private static Instruction step(Payload fields) {
        Instruction.Verb verb = Require.oneOf(Instruction.Verb.class, text(fields, "do"), "do");
        String target = text(fields, "target");
        String value = text(fields, "value");
        if (verb == Instruction.Verb.SET && !fields.get("value").present()) {
            // A value that was forgotten must not clear the field.
            throw new IllegalArgumentException("set has no value. Give the text, or \"\" to clear the field.");
        }
        // Each of these has one argument, so it is clear in either place.
        boolean isSwapped = verb == Instruction.Verb.PRESS
                ? value.isBlank()
                : (verb == Instruction.Verb.WAIT || verb == Instruction.Verb.MENU) && target.isBlank();
        return new Instruction(
                verb,
                isSwapped ? value : target,
                isSwapped ? target : value,
                text(fields, "in"),
                fields.get("nth").integer().orElse(0));
    }

    private static String text(Payload fields, String name) {
        return Objects.requireNonNullElse(fields.get(name).text(), "");
    }
}
