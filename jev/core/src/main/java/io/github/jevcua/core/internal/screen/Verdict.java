package io.github.jevcua.core.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the screen says of a condition.
 *
 * @param witness the element that proves it, by being there or by having gone; null if none does
 * @param detail what the evidence shows, or why there is none
 * @param about the elements that it rests on
 */
public record Verdict(
        Answer answer, @Nullable ElementId witness, boolean witnessIsGone, String detail, List<Element> about) {
    public enum Answer {
        TRUE,
        FALSE,
        /** What it speaks of was not found in code. A decider may nominate it. */
        UNRESOLVED,
        /** As unresolved, and nothing on screen bears its name: false, if the screen is whole and at rest. */
        ABSENT,
        /** The screen cannot settle it, whatever a decider says. */
        DOUBTFUL
    }

    public static final Verdict UNKNOWN = unmet(Answer.UNRESOLVED, "nothing on screen shows it", List.of());

    public static Verdict shown(Element element) {
        return new Verdict(Answer.TRUE, element.id(), false, reading(element), List.of(element));
    }

    public static Verdict gone(Element element) {
        return new Verdict(Answer.TRUE, element.id(), true, "is gone", List.of(element));
    }

    /** True because something is not there. The place is no evidence of anything else. */
    public static Verdict lacking(Element place, String detail) {
        return new Verdict(Answer.TRUE, place.id(), false, detail, List.of());
    }

    public static Verdict refuted(Element element, String why) {
        return unmet(Answer.FALSE, why, List.of(element));
    }

    public static Verdict of(boolean holds, Element element) {
        return holds ? shown(element) : refuted(element, reading(element));
    }

    public static Verdict absent(String name) {
        return unmet(Answer.ABSENT, "nothing on screen shows " + Text.quote(name), List.of());
    }

    public static Verdict doubtful(String why, Element... about) {
        return unmet(Answer.DOUBTFUL, why, List.of(about));
    }

    public static Verdict unmet(Answer answer, String why, List<Element> about) {
        return new Verdict(answer, null, false, why, about);
    }

    public static String reading(Element element) {
        if (element.is(State.CHECKABLE) || element.is(State.CHECKED)) {
            return element.is(State.CHECKED) ? "is on" : "is off";
        }
        return element.is(State.PASSWORD)
                ? "was filled in"
                : "shows " + Text.quote(element.text()) + (element.is(State.SELECTED) ? ", selected" : "");
    }

    public Verdict saying(String other) {
        return new Verdict(answer, witness, witnessIsGone, other, about);
    }

    public boolean isTrue() {
        return answer == Answer.TRUE;
    }

    public boolean witnessIsShown() {
        return witness != null && !witnessIsGone;
    }

    public boolean isKnown() {
        return answer == Answer.TRUE || answer == Answer.FALSE;
    }

    /** Whether another reading, or a nomination, may still settle it. */
    public boolean isOpen() {
        return answer == Answer.UNRESOLVED || answer == Answer.ABSENT;
    }

    /** This, unless it is open and the other says more. */
    public Verdict or(Supplier<Verdict> other) {
        if (!isOpen()) {
            return this;
        }
        Verdict next = other.get();
        return next.isOpen() && (answer == Answer.ABSENT || next.equals(UNKNOWN)) ? this : next;
    }

    /** Why it is no success, with the remedy. */
    public String objection(@Nullable String criterion) {
        String why = (about.isEmpty() ? "" : about.get(0).label() + ": ") + detail.replaceFirst("\\.$", "");
        return "Success is not confirmed: " + (criterion == null ? why : Text.quote(criterion) + " (" + why + ")")
                + (isKnown() && criterion != null
                        ? ". Add the step that is missing, or correct the criterion."
                        : ". Check the app, or verify by the exact text or state that it shows.");
    }

    public Evidence asEvidence(String criterion) {
        return Evidence.of(
                criterion,
                isTrue()
                        ? Evidence.Verdict.SATISFIED
                        : isKnown() ? Evidence.Verdict.NOT_SATISFIED : Evidence.Verdict.UNKNOWN,
                about.isEmpty() ? null : about.get(0),
                detail);
    }
}
