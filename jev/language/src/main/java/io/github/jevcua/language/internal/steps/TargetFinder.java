package io.github.jevcua.language.internal.steps;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Lookalikes;
import io.github.jevcua.language.internal.match.Pager;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.widgets.RunScreen;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds the control that a step names, by its label, the text near it and its place among equals. */
final class TargetFinder {
    private final RunScreen run;
    private final Screen screen;

    TargetFinder(RunScreen run) {
        this.run = run;
        this.screen = run.screen();
    }

    /**
     * @param kinds what the step can work on, the likeliest kind first
     * @throws Doubt if several controls fit
     */
    Optional<Found> find(Instruction step, List<Predicate<Element>> kinds) {
        return find(step, kinds, UnaryOperator.identity());
    }

    /** @param tieBreak narrows the controls that fit equally well */
    Optional<Found> find(Instruction step, List<Predicate<Element>> kinds, UnaryOperator<List<Element>> tieBreak) {
        String label = step.target();
        if (Instruction.isId(label)) {
            return run.resolved(label, run.reachable(any -> true));
        }
        List<Element> anchors = step.in().isEmpty() ? List.of() : anchors(step.in());
        for (boolean whole : List.of(true, false)) {
            for (Predicate<Element> kind : kinds) {
                List<Element> candidates = run.reachable(kind);
                if (!step.in().isEmpty()) {
                    // Within the place first, as a control elsewhere may bear the label more exactly.
                    candidates = run.vicinity().around(anchors, candidates);
                }
                List<Element> fitting = whole
                        ? run.labels().named(label, candidates)
                        : run.labels().fitting(label, candidates);
                if (!fitting.isEmpty()) {
                    List<Element> near =
                            step.in().isEmpty() ? fitting : run.vicinity().nearest(anchors, fitting);
                    return Optional.of(among(step, step.nth() == 0 ? tieBreak.apply(near) : near));
                }
            }
        }
        return run.resolved(label, candidates(step, kinds));
    }

    List<Element> anchors(String in) {
        return Instruction.isId(in)
                ? run.resolved(in, screen.snapshot().elements()).map(Found::element).stream()
                        .toList()
                : run.vicinity().showing(in);
    }

    Found among(Instruction step, List<Element> fitting) {
        if (step.nth() == 0) {
            return run.oneOf(step.target(), fitting);
        }
        Lookalikes lookalikes = new Lookalikes(screen);
        List<Element> ordered = lookalikes.inReadingOrder(lookalikes.narrow(fitting));
        if (step.nth() > ordered.size()) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "Only " + ordered.size() + " controls fit " + Text.quote(step.target()) + ". Give a lower nth.",
                    ordered);
        }
        return Found.only(ordered.get(step.nth() - 1), 1);
    }

    /** The elements that show a step's target as a text, such as a row's name or a group's caption. */
    List<Element> captions(Instruction step) {
        List<Element> shown = Instruction.isId(step.target())
                ? anchors(step.target())
                : run.labels().fitting(step.target(), run.reachable(text -> !screen.isFolded(text)));
        return step.in().isEmpty() ? shown : run.vicinity().nearest(anchors(step.in()), shown);
    }

    /** Whether the step names a row, card or section that is not on screen. */
    boolean lacksPlace(Instruction step) {
        return !step.in().isEmpty() && anchors(step.in()).stream().allMatch(Kind.FIELD);
    }

    /** What a decider may choose. Never a control in another row than the one that the step names. */
    private List<Element> candidates(Instruction step, List<Predicate<Element>> kinds) {
        List<Element> all = run.reachable(element -> Kind.isControl(element)
                && !(step.verb() == Instruction.Verb.SET && Kind.MENU.test(element))
                && kinds.stream().anyMatch(kind -> kind.test(element)));
        if (step.in().isEmpty()) {
            return step.nth() == 0 ? all : List.of();
        }
        List<Element> anchors = anchors(step.in());
        List<Element> near = run.vicinity().around(anchors, all);
        return near.isEmpty()
                        && !anchors.isEmpty()
                        && anchors.stream()
                                .allMatch(anchor -> screen.rowStart(anchor).isEmpty())
                ? all.stream()
                        .filter(element -> screen.rowStart(element).isEmpty())
                        .toList()
                : near;
    }

    private String whatLiesBeyond() {
        Snapshot all = screen.snapshot();
        if (all.truncated()) {
            return " The window is too large to be read whole, so search or filter it first.";
        }
        return all.elements().stream().anyMatch(element -> Pager.turnsPage(element, all))
                ? " There are further pages."
                : "";
    }

    Abstention missing(Instruction step, List<Predicate<Element>> kinds) {
        String further = whatLiesBeyond();
        if (lacksPlace(step)) {
            return new Abstention(
                    ReasonCode.NO_MATCH,
                    "Nothing on screen shows " + Text.quote(step.in()) + "." + further
                            + " Give text that stands in the target's row, card or section.",
                    run.missing("", step.in(), screen.all(Screen::isText)).shortlist());
        }
        List<Element> blocked = screen.snapshot().modal().isEmpty()
                ? List.of()
                : run.labels().named(step.target(), screen.all(Kind::isControl));
        if (!blocked.isEmpty() && run.reachable(blocked::contains).isEmpty()) {
            Element modal = screen.snapshot().modal().orElseThrow();
            return new Abstention(
                    ReasonCode.OBSTACLE,
                    "The " + blocked.get(0).label() + " is behind the open " + modal.label()
                            + ". Answer or close that first.",
                    screen.snapshot().descendants(modal).stream()
                            .filter(Kind::isControl)
                            .toList());
        }
        return run.missing(
                "No control that takes " + step.verb() + " fits " + Text.quote(step.target())
                        + (step.in().isEmpty() ? "" : " near " + Text.quote(step.in())) + "." + further,
                step.target(),
                candidates(step, kinds));
    }
}
