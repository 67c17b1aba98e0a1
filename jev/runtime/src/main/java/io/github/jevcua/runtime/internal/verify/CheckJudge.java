package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Check;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Judges a {@link Check} in code. */
final class CheckJudge {
    private final JudgedScreen on;
    private final Snapshot fresh;

    CheckJudge(JudgedScreen on) {
        this.on = on;
        this.fresh = on.snapshot;
    }

    Verdict judge(Check check) {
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
            return passing.isEmpty() ? absent(check) : Verdict.refuted(passing.get(0), "it is still there");
        }
        if (passing.isEmpty()) {
            return candidates.isEmpty() || (check.name() == null && candidates.size() > 1)
                    ? Verdict.unmet(Verdict.Answer.ABSENT, "no such element", List.of())
                    : Verdict.of(false, candidates.get(0));
        }
        return check.name() != null && passing.size() < candidates.size()
                ? Verdict.doubtful(
                        candidates.size() + " elements have this name, and they differ: add a role or container")
                : Verdict.shown(passing.get(0));
    }

    private Verdict absent(Check check) {
        boolean isAboutTheWindow = check.role() == Role.DIALOG
                || check.role() == Role.WINDOW
                || on.run.initial().elements().stream()
                        .anyMatch(element -> element.parent() == null && isNamedBy(check, element));
        if (fresh.closed() && !isAboutTheWindow) {
            return Verdict.doubtful("the window has closed");
        }
        return on.doubtAboutAbsence()
                .orElse(new Verdict(Verdict.Answer.TRUE, null, false, "no such element", List.of()));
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
                                && !element.hints().cut()))
                && check.states().entrySet().stream().allMatch(state -> element.is(state.getKey()) == state.getValue())
                && (!check.changed() || differsFromStart(element));
    }

    private boolean differsFromStart(Element element) {
        return on.run.wasTouched(element)
                && on.run
                        .initial()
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

    static String describe(Check check) {
        StringJoiner text = new StringJoiner(" ", "check: ", "");
        text.add(check.role() == null ? "element" : Descriptions.of(check.role()));
        Optional.ofNullable(check.name()).ifPresent(name -> text.add(Text.quote(name)));
        Optional.ofNullable(check.container()).ifPresent(container -> text.add("in " + Text.quote(container)));
        Optional.ofNullable(check.value()).ifPresent(value -> text.add("= " + Text.quote(value)));
        check.states().forEach((state, holds) -> text.add((holds ? "" : "not ") + Descriptions.of(state)));
        if (check.absent() || check.changed()) {
            text.add(check.absent() ? "absent" : "changed");
        }
        return text.toString();
    }
}
