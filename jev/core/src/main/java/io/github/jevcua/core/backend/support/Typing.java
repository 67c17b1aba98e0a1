package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** What may be typed into a control. */
public final class Typing {
    private static final Pattern UNTYPEABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]");

    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*)(?:\\.\\d+)?");

    private static final int MAX_KEYS = 10_000;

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

    /** As {@link #acceptedBy}, and refusing more text than is sensibly typed key by key. */
    static String insertableInto(Element control, String given) {
        if (given.length() > MAX_KEYS) {
            throw new Refusal("At most " + MAX_KEYS + " characters are typed at the caret. Set the field instead.");
        }
        return acceptedBy(control, given);
    }

    /** Whether keys stay in this control. A grid, unlike a field, hands the focus to an editor at the first key. */
    public static boolean keepsFocus(Element control) {
        return control.role() == Role.TEXT_FIELD || control.role() == Role.SPIN_BUTTON;
    }

    /**
     * Whether a sheet's cell shows what was typed. A leading apostrophe only marks text, and 1.50 is 1.5, but a code such
     * as 00742 is not 742.
     */
    public static boolean isShownByCell(String typed, String shown) {
        return shown.equals(typed)
                || typed.equals("'" + shown)
                || (PLAIN_NUMBER.matcher(typed).matches()
                        && PLAIN_NUMBER.matcher(shown).matches()
                        && new BigDecimal(typed).compareTo(new BigDecimal(shown)) == 0);
    }

    /** A password is never read back, so one that failed part way must not count as having reached its field. */
    public static Outcome doubtingPassword(Command command, Outcome outcome) {
        boolean isPassword =
                command instanceof Command.Type type && type.target().is(State.PASSWORD);
        return isPassword && outcome.effect() == Effect.UNPROVEN
                ? Outcome.unproven(Outcome.Transport.NONE, outcome.detail())
                : outcome;
    }

    /**
     * Where an occurrence of a text begins, counted from 0, in UTF-16 units.
     *
     * @throws Refusal if there is no such occurrence
     */
    public static int indexOf(String content, String text, int occurrence) {
        int at = content.indexOf(text);
        for (int passed = 0; passed < occurrence && at >= 0; passed++) {
            at = content.indexOf(text, at + text.length());
        }
        if (at < 0) {
            throw noSuchText();
        }
        return at;
    }

    public static Refusal noSuchText() {
        return new Refusal("The field does not hold that text. Give it exactly as it is shown.");
    }
}
