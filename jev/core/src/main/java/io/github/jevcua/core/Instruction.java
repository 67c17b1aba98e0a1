package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of a subtask's steps. A malformed one cannot be created.
 *
 * <pre>{@code
 * Instruction.click("Edit").in("Bob Ray")
 * Instruction.choose("Role", "Editor")
 * }</pre>
 *
 * @param target a label as a person sees it, or an id from an outline, such as {@code #e4}
 * @param value literal text, {@code ${input:NAME}} or {@code ${secret:NAME}}; empty if the verb takes none
 * @param in text near the target, which means the smallest row, card, section or dialog that holds both; or empty
 * @param nth from 1, picks among equals; 0 if there must be only one
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Instruction(
        @JsonProperty("do") Verb verb,
        String target,
        // A set with no value is refused, so an empty one is written too.
        @JsonInclude(JsonInclude.Include.ALWAYS) String value,
        String in,
        int nth) {
    private static final int MAX_LABEL = 1_000;
    private static final Pattern ID = Pattern.compile("(?i)#e\\d{1,18}");

    /** What a step does. */
    public enum Verb {
        CLICK,
        DOUBLE_CLICK,
        RIGHT_CLICK,
        HOVER,
        SET,
        APPEND,
        INSERT,
        SELECT_TEXT,
        CHECK,
        UNCHECK,
        CHOOSE,
        MENU,
        PRESS,
        DRAG,
        WAIT;

        /** Whether its value is text for the app, and so may be a secret. */
        public boolean entersText() {
            return this == SET || this == APPEND || this == INSERT || this == CHOOSE;
        }

        /** Whether its value names keys to hold, such as {@code CTRL}. */
        boolean points() {
            return this == CLICK || this == DOUBLE_CLICK || this == RIGHT_CLICK || this == HOVER;
        }

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Instruction {
        target = Require.atMost(target, MAX_LABEL, "A step's target").strip();
        in = Require.atMost(in, MAX_LABEL, "A step's in").strip();
        Require.atMost(value, verb.entersText() ? Subtask.MAX_INPUT : MAX_LABEL, "A step's value");
        value = verb == Verb.SET || verb == Verb.APPEND || verb == Verb.INSERT || verb == Verb.SELECT_TEXT
                ? value
                : value.strip();
        if (nth < 0) {
            throw new IllegalArgumentException("nth is " + nth + ". Count from 1, or leave it out.");
        }
        if (target.isEmpty() && verb != Verb.PRESS && verb != Verb.INSERT && verb != Verb.SELECT_TEXT) {
            throw new IllegalArgumentException(verb + " has no target. Give "
                    + (verb == Verb.WAIT ? "the text that must appear." : "the control's label or id."));
        }
        if (target.contains("${") || in.contains("${")) {
            throw new IllegalArgumentException(
                    "A target or in holds a reference, which only a value may. Give the label itself.");
        }
        boolean takesValue = verb.entersText() || verb == Verb.PRESS || verb == Verb.DRAG || verb == Verb.SELECT_TEXT;
        if (value.isEmpty() && takesValue && verb != Verb.SET) {
            throw new IllegalArgumentException(verb + " has no value. Give "
                    + switch (verb) {
                        case PRESS -> "the key, such as ENTER or MOD+S.";
                        case DRAG -> "the destination's label.";
                        case CHOOSE -> "the option.";
                        default -> "the text.";
                    });
        }
        if (verb.points()) {
            value = Modifier.parseAll(value).stream().map(Modifier::name).collect(Collectors.joining("+"));
        } else if (!value.isEmpty() && !takesValue) {
            throw new IllegalArgumentException(verb + " takes no value. Leave it empty, or use set or choose.");
        }
        if (verb == Verb.PRESS) {
            value = Chord.parse(value).toString();
        }
    }

    public static Instruction of(Verb verb, String target, String value) {
        return new Instruction(verb, target, value, "", 0);
    }

    public static Instruction click(String target) {
        return of(Verb.CLICK, target, "");
    }

    public static Instruction doubleClick(String target) {
        return of(Verb.DOUBLE_CLICK, target, "");
    }

    public static Instruction rightClick(String target) {
        return of(Verb.RIGHT_CLICK, target, "");
    }

    public static Instruction hover(String target) {
        return of(Verb.HOVER, target, "");
    }

    /**
     * Types at the caret. A line break is pressed as Enter, and a tab as Tab.
     *
     * @param target a control to focus first; or empty
     */
    public static Instruction insert(String target, String text) {
        return of(Verb.INSERT, target, text);
    }

    /**
     * If the text is there more than once, {@link #nth(int)} says which.
     *
     * @param target a field or a document; or empty for any field in the window
     */
    public static Instruction selectText(String target, String text) {
        return of(Verb.SELECT_TEXT, target, text);
    }

    /** Replaces the content of a field, cell, slider, date or file input. An empty value clears it. */
    public static Instruction set(String target, String value) {
        return of(Verb.SET, target, value);
    }

    public static Instruction append(String target, String value) {
        return of(Verb.APPEND, target, value);
    }

    /** For a box, switch, radio button or option, or the row that holds only one. It does nothing if that is on. */
    public static Instruction check(String target) {
        return of(Verb.CHECK, target, "");
    }

    public static Instruction uncheck(String target) {
        return of(Verb.UNCHECK, target, "");
    }

    /** For a select, a list, a radio group, or a field that suggests. */
    public static Instruction choose(String target, String option) {
        return of(Verb.CHOOSE, target, option);
    }

    /** @param path such as {@code File > Save As} */
    public static Instruction menu(String path) {
        return of(Verb.MENU, path, "");
    }

    /** The key or chord counts as declared. The host's rules still apply. */
    public static Instruction press(String chord) {
        return of(Verb.PRESS, "", chord);
    }

    public static Instruction drag(String target, String destination) {
        return of(Verb.DRAG, target, destination);
    }

    /** Waits up to 30 seconds for the text to appear. */
    public static Instruction waitFor(String text) {
        return of(Verb.WAIT, text, "");
    }

    public Instruction in(String nearbyText) {
        return new Instruction(verb, target, value, nearbyText, nth);
    }

    public Instruction nth(int position) {
        return new Instruction(verb, target, value, in, position);
    }

    /** For a click or a hover: with these keys held. */
    public Instruction holding(Modifier... keys) {
        return withValue(Stream.of(keys).map(Modifier::name).collect(Collectors.joining("+")));
    }

    public Instruction withValue(String other) {
        return new Instruction(verb, target, other, in, nth);
    }

    /** Whether a target is an id from an outline, and no label. */
    public static boolean isId(String target) {
        return ID.matcher(target).matches();
    }

    /** Such as {@code click "Edit" in "Bob Ray"}. It leaves out any text to enter, which may be a secret. */
    @Override
    public String toString() {
        return verb
                + (verb == Verb.PRESS || (verb.points() && !value.isEmpty()) ? " " + value : "")
                + (target.isEmpty() ? "" : " " + Text.quote(target))
                + (in.isEmpty() ? "" : " in " + Text.quote(in))
                + (nth == 0 ? "" : " number " + nth);
    }
}
