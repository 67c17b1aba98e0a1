package io.github.jevcua.runtime;

import io.github.jevcua.core.Check;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Judges a {@link Check} in code. */
final class CheckJudge {
    private final Trail trail;
    private final Snapshot fresh;

    CheckJudge(Trail trail) {
        this.trail = trail;
        this.fresh = trail.view().shown();
    }

    Evidence judge(Check check) {
        String what = describe(check);
        List<Element> named = fresh.elements().stream()
                .filter(element -> isNamedBy(check, element))
                .toList();
        // A field and the label beside it share a name, and the field is meant.
        List<Element> controls =
                named.stream().filter(element -> element.role() != Role.TEXT).toList();
        List<Element> candidates = controls.isEmpty() || check.name() == null ? named : controls;
        List<Element> passing =
                candidates.stream().filter(element -> holds(check, element)).toList();
        if (check.absent()) {
            return absent(check, what, passing);
        }
        if (passing.isEmpty()) {
            Element nearest =
                    candidates.isEmpty() || (check.name() == null && candidates.size() > 1) ? null : candidates.get(0);
            return Evidence.of(
                    what,
                    Evidence.Verdict.NOT_SATISFIED,
                    nearest,
                    nearest == null ? "no such element" : "found " + Wording.of(nearest));
        }
        if (check.name() != null && passing.size() < candidates.size()) {
            return Evidence.of(
                    what,
                    Evidence.Verdict.UNKNOWN,
                    null,
                    candidates.size() + " elements have this name, and they differ: add a role or container");
        }
        return Evidence.of(what, Evidence.Verdict.SATISFIED, passing.get(0), "found " + Wording.of(passing.get(0)));
    }

    private Evidence absent(Check check, String what, List<Element> found) {
        if (!found.isEmpty()) {
            return Evidence.of(what, Evidence.Verdict.NOT_SATISFIED, found.get(0), "it is still there");
        }
        if (fresh.mayBeIncomplete()
                || (fresh.closed()
                        && trail.initial().elements().stream()
                                .noneMatch(element -> element.parent() == null && isNamedBy(check, element))
                        && check.role() != Role.DIALOG
                        && check.role() != Role.WINDOW)) {
            return Evidence.of(what, Evidence.Verdict.UNKNOWN, null, "the window has closed, or cannot be read whole");
        }
        return Evidence.of(what, Evidence.Verdict.SATISFIED, null, "no such element");
    }

    private boolean isNamedBy(Check check, Element element) {
        String container = check.container();
        return (check.role() == null || check.role() == element.role())
                && (check.name() == null || isCalled(element, check.name()))
                && (container == null
                        || fresh.ancestors(element).stream().anyMatch(ancestor -> isCalled(ancestor, container)));
    }

    private boolean holds(Check check, Element element) {
        String value = check.value();
        // A keypad's "7" button is not the value 7.
        boolean showsValue = element.value() != null
                || !element.can(Operation.CLICK)
                || check.role() != null
                || element.role() == Role.CELL;
        return (value == null
                        || (showsValue
                                && !element.is(State.PASSWORD)
                                && tidy(element.text()).equals(tidy(value))
                                && !trail.holdsUnprovenText(element)))
                && check.states().entrySet().stream().allMatch(state -> element.is(state.getKey()) == state.getValue())
                && (!check.changed() || differsFromStart(element));
    }

    private boolean differsFromStart(Element element) {
        return trail.wasTouched(element)
                && trail.initial()
                        .find(element.id())
                        .filter(first ->
                                first.meansTheSameAs(element) && first.is(State.SELECTED) == element.is(State.SELECTED))
                        .isEmpty();
    }

    private static boolean isCalled(Element element, String name) {
        return Text.bareName(element.name()).equals(Text.bareName(name));
    }

    private static String tidy(String text) {
        return text.replace("\r\n", "\n").strip();
    }

    private static String describe(Check check) {
        StringJoiner words = new StringJoiner(" ", "check: ", "");
        words.add(check.role() == null ? "element" : Wording.of(check.role()));
        Optional.ofNullable(check.name()).ifPresent(name -> words.add(Text.quote(name)));
        Optional.ofNullable(check.container()).ifPresent(container -> words.add("in " + Text.quote(container)));
        Optional.ofNullable(check.value()).ifPresent(value -> words.add("= " + Text.quote(value)));
        check.states().forEach((state, holds) -> words.add((holds ? "" : "not ") + Wording.of(state)));
        if (check.absent() || check.changed()) {
            words.add(check.absent() ? "absent" : "changed");
        }
        return words.toString();
    }
}
