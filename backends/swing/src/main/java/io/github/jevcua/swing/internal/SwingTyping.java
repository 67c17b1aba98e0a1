package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.ReadBack;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.internal.backend.FieldCommit;
import io.github.jevcua.swing.internal.SwingReading.Control;
import io.github.jevcua.swingagent.internal.Request.Verb;
import java.util.Objects;
import java.util.function.Predicate;

/** Enters text, and reads it back. */
final class SwingTyping {
    /** A longer text goes in at once, as if it were pasted. */
    private static final int MAX_KEYS = 200;

    /** A halt takes effect between two runs of keys. */
    private static final int KEYS_PER_RUN = 32;

    private static final int MAX_TEXT = 1_000_000;

    private final SwingAttempt attempt;

    SwingTyping(SwingAttempt attempt) {
        this.attempt = attempt;
    }

    void type(Element field, String text, boolean append) {
        if (text.length() > MAX_TEXT) {
            throw new Refusal("At most " + MAX_TEXT + " characters are entered at once. Append the rest.");
        }
        if (field.role() == Role.CELL) {
            attempt.send(Verb.SET_CELL, field, text);
            ReadBack.requireText(
                    attempt.shows(field, now -> now.is(State.PASSWORD) || Typing.isShownByCell(text, now.text())));
            return;
        }
        Snapshot before = attempt.latest().snapshot();
        attempt.focus(field);
        attempt.prepare(append ? Verb.GO_TO_END : Verb.SELECT_ALL, field);
        // An editor may indent or complete what comes key by key, and a field may count on its keys.
        if (text.isEmpty() || text.length() > MAX_KEYS || text.contains("\t") || field.is(State.MULTILINE)) {
            if (!text.isEmpty() || !append) {
                attempt.send(Verb.REPLACE, field, text);
            }
        } else {
            typeKeys(field, text);
        }
        attempt.send(Verb.COMMIT, field, "");
        String wanted = (append ? Objects.toString(field.value(), "") : "") + text;
        Predicate<Element> isShown = now -> now.is(State.PASSWORD)
                || ((now.hints().cut() && now.role() == Role.TEXT_FIELD)
                        ? wanted.startsWith(now.text())
                        : wanted.equals(now.value()));
        ReadBack.requireText(attempt.shows(field, isShown));
        if (FieldCommit.commit(
                field,
                before,
                attempt::look,
                Control::focusable,
                stop -> attempt.tryToFocus(stop.element()),
                () -> comeBack(field))) {
            ReadBack.requireText(attempt.look()
                    .find(field.id())
                    .map(Control::element)
                    .map(isShown::test)
                    .orElse(true));
        }
    }

    void insert(Element target, String text) {
        boolean isField = Typing.keepsFocus(target);
        if (target.parent() != null
                && (isField
                        || attempt.latest()
                                .find(target.id())
                                .filter(Control::focusable)
                                .isPresent())) {
            attempt.focus(target);
        } else if (target.parent() != null) {
            attempt.send(Verb.CLICK, target, 0, 1);
        }
        typeKeys(target, text);
        if (isField && !target.is(State.PASSWORD)) {
            ReadBack.requireText(attempt.shows(target, now -> ReadBack.showsInserted(now, text)));
        }
    }

    private void comeBack(Element field) {
        if (attempt.tryToFocus(field)) {
            attempt.prepare(Verb.GO_TO_END, field);
        }
    }

    private void typeKeys(Element target, String text) {
        for (int from = 0; from < text.length(); ) {
            int to = Math.min(text.length(), from + KEYS_PER_RUN);
            to += to < text.length() && Character.isLowSurrogate(text.charAt(to)) ? 1 : 0;
            attempt.send(Verb.TYPE, target, text.substring(from, to));
            from = to;
        }
    }
}
