package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import io.github.jevcua.language.internal.values.Formatting;
import io.github.jevcua.language.internal.values.Notation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Text that was put into a field; or, by a click, an option that was picked or a box's new state.
 *
 * @param field as it was just before
 * @param before the screen just before
 * @param isSecret whether neither the text nor what became of it may be quoted
 */
public record FieldEntry(
        Element field, Snapshot before, Operation operation, String text, Effect effect, boolean isSecret) {
    /** Whether it counts even if its field is never seen again. */
    boolean isProvenUnread() {
        return effect == Effect.CONFIRMED || field.is(State.PASSWORD) || field.source() == Element.Source.OCR;
    }

    /** Whether the app has taken the text from its field, and shows it in a new place. */
    boolean isShownElsewhere(Element now, Snapshot screen) {
        return !Kind.isCheckable(now)
                && screen.elements().stream()
                        .anyMatch(other -> !other.equals(now)
                                && before.find(other.id()).isEmpty()
                                && new Expected(text, false).occursIn(other.text()));
    }

    /** The field on a later screen, which a page may have drawn again. */
    Optional<Element> fieldOn(Snapshot screen) {
        return screen.find(field.id()).or(() -> {
            boolean isSameForm = before.ancestors(field).stream()
                            .anyMatch(up ->
                                    up.parent() != null && screen.find(up.id()).isPresent())
                    || (before.ancestors(field).size() == 1
                            && screen.find(Objects.requireNonNull(field.parent()))
                                    .isPresent());
            List<Element> alike = screen.elements().stream()
                    .filter(other -> isSameForm
                            && !field.name().isEmpty()
                            && other.role() == field.role()
                            && other.name().equals(field.name())
                            && before.find(other.id()).isEmpty())
                    .toList();
            return alike.stream().filter(only -> alike.size() == 1).findFirst();
        });
    }

    /** Why the field cannot be counted on to hold it; empty if it can. */
    Optional<String> fault(Element now, Snapshot screen) {
        // These cannot be read back, and count once their keys have reached the focused target.
        if (now.is(State.PASSWORD) || now.source() == Element.Source.OCR) {
            return Optional.empty();
        }
        if (operation == Operation.CLICK) {
            return clickFault(now);
        }
        String shown = now.value();
        if (shown == null || now.hints().cut()) {
            return (effect == Effect.CONFIRMED && (shown != null || field.value() == null))
                            || (shown == null && isHeldBeside(now, screen))
                    ? Optional.empty()
                    : Optional.of("cannot be read back");
        }
        try {
            if (holds(now, shown, screen)) {
                return Optional.empty();
            }
        } catch (AmbiguousValueException twoWays) {
            return Optional.of(
                    isSecret
                            ? "shows something else"
                            : "shows " + Text.quote(shown) + ", which can be read in two ways");
        }
        if (shown.isBlank()) {
            return Optional.of("is empty");
        }
        return Optional.of(
                isSecret
                        ? "holds something else than was entered"
                        : "shows " + Text.quote(shown) + ", not " + Text.quote(text));
    }

    private Optional<String> clickFault(Element now) {
        if (Kind.isCheckable(now)) {
            return Optional.of(now.is(State.CHECKED) ? "is on again" : "is not on")
                    .filter(wrong -> now.is(State.CHECKED) != Boolean.parseBoolean(text));
        }
        // A list may show its option in other words, or beside it as a tag, but not the one that it had.
        boolean isUnchanged = now.text().equals(field.text())
                && !now.text().isBlank()
                && !new Expected(text, false).occursIn(now.text())
                && !new Expected(now.text(), false).occursIn(text);
        return Optional.of("still shows " + Text.quote(now.text()) + ", not " + Text.quote(text))
                .filter(wrong -> isUnchanged);
    }

    private boolean holds(Element now, String shown, Snapshot screen) {
        if (operation == Operation.INSERT_TEXT) {
            // An editor may change quotes, capitals and spaces as they are typed.
            return Text.letters(shown).contains(Text.letters(text))
                    && (effect == Effect.CONFIRMED || !shown.equals(field.value()));
        }
        String wanted =
                operation == Operation.APPEND_TEXT ? Objects.requireNonNullElse(field.value(), "") + text : text;
        if (shown.equals(wanted)) {
            return true;
        }
        if (now.range() != null || Kind.RANGE.test(now)) {
            wanted = wanted.replaceFirst("^0+(?=\\d)", "");
        }
        if (Kind.CELL.test(now) && (text.startsWith("=") || text.startsWith("'"))) {
            // A sheet shows what a formula comes to, and an apostrophe only marks text.
            return text.startsWith("'")
                    ? shown.equals(text.substring(1))
                    : !shown.isBlank() && (effect == Effect.CONFIRMED || !shown.equals(field.value()));
        }
        if (operation == Operation.SET_VALUE && Kind.COMBO.test(now)) {
            return new Expected(text, false).occursIn(shown)
                    || (effect == Effect.CONFIRMED
                            && !shown.isBlank()
                            && !shown.equals(field.value())
                            && Text.letters(shown).contains(Text.letters(text)));
        }
        boolean changesCase = isSecret
                && shown.strip().equalsIgnoreCase(wanted.strip())
                && !shown.strip().equals(wanted.strip());
        return (!changesCase
                        && Formatting.keepsMeaning(
                                wanted, shown, Notation.of(screen).in(now)))
                || (operation == Operation.APPEND_TEXT
                        && Text.letters(shown).equals(Text.letters(wanted))
                        && Text.fold(shown).endsWith(Text.fold(text)))
                || isSpread(now, screen)
                || (shown.isBlank() && isHeldBeside(now, screen));
    }

    /** Over the boxes of a code, or the paragraphs of a document. */
    private boolean isSpread(Element now, Snapshot screen) {
        String wanted = Text.letters(text);
        StringBuilder held = new StringBuilder();
        List<Element> fields = screen.elements().stream()
                .dropWhile(element -> !element.id().equals(now.id()))
                .filter(element -> element.role() == now.role() && element.cell() == null)
                .toList();
        int parts = 0;
        while (parts < fields.size() && held.length() < wanted.length()) {
            held.append(
                    Text.letters(Objects.requireNonNullElse(fields.get(parts++).value(), "")));
        }
        return parts > 1 && !now.text().isBlank() && held.toString().equals(wanted);
    }

    /** A field may turn its text into a tag, or a chosen file into a label. */
    private boolean isHeldBeside(Element now, Snapshot screen) {
        return screen.ancestors(now).stream()
                .limit(2)
                .flatMap(holder -> screen.descendants(holder).stream())
                .anyMatch(other -> before.find(other.id()).isEmpty()
                        && other.role() != Role.OPTION
                        && !AppMessages.isLive(other, screen)
                        && !Kind.takesInput(other)
                        && Text.letters(other.text()).equals(Text.letters(text)));
    }
}
