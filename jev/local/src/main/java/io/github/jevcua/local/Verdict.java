package io.github.jevcua.local;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import java.util.List;
import java.util.function.Supplier;

/** What the screen says of a statement: that it holds, that it does not, or nothing. */
record Verdict(Truth truth, Claim claim, List<Element> about) {
    enum Truth {
        MET,
        REFUTED,
        UNKNOWN
    }

    static final Verdict UNKNOWN = new Verdict(Truth.UNKNOWN, new Claim.Unmet("nothing on screen shows it"), List.of());

    static Verdict shown(Element element) {
        return new Verdict(Truth.MET, new Claim.Shown(element.id()), List.of(element));
    }

    static Verdict gone(Element element) {
        return new Verdict(Truth.MET, new Claim.Gone(element.id()), List.of());
    }

    static Verdict refuted(Element element, String why) {
        return new Verdict(Truth.REFUTED, new Claim.Unmet("the " + element.label() + " " + why), List.of(element));
    }

    static Verdict of(boolean holds, Element element, String otherwise) {
        return holds ? shown(element) : refuted(element, otherwise);
    }

    static Verdict ofText(boolean holds, Element element) {
        return of(holds, element, "shows " + Text.quote(element.text()));
    }

    boolean isMet() {
        return truth == Truth.MET;
    }

    boolean isKnown() {
        return truth != Truth.UNKNOWN;
    }

    Verdict or(Supplier<Verdict> other) {
        return isKnown() ? this : other.get();
    }

    String why() {
        return claim instanceof Claim.Unmet unmet ? unmet.why() : "";
    }
}
