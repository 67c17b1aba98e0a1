package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.labels.LabelFinder;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.labels.Vicinity;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Lookalikes;
import io.github.jevcua.language.internal.match.Screen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The screen at one decision, with the actions that led to it. It finds controls by their labels. */
public final class RunScreen {
    private static final int NAMED_IN_A_REASON = 4;

    /** Says which candidate a text means, where labels alone do not: by an id, a decider's answer, or English. */
    @FunctionalInterface
    public interface Resolver {
        Optional<Element> resolve(String sought, List<Element> candidates);
    }

    private final Situation situation;
    private final Screen screen;
    private final LabelFinder labels;
    private final Vicinity vicinity;
    private final List<Element> pool;
    private final Resolver resolver;

    public RunScreen(Situation situation, Resolver resolver) {
        this.situation = situation;
        this.screen = new Screen(situation.snapshot());
        this.labels = new LabelFinder(screen);
        this.vicinity = new Vicinity(screen, labels);
        this.pool = unblocked(situation);
        this.resolver = resolver;
    }

    private RunScreen(RunScreen same, Resolver resolver) {
        this.situation = same.situation;
        this.screen = same.screen;
        this.labels = same.labels;
        this.vicinity = same.vicinity;
        this.pool = same.pool;
        this.resolver = resolver;
    }

    /** The same screen, which need not be read again, with another resolver. */
    public RunScreen resolvedBy(Resolver other) {
        return new RunScreen(this, other);
    }

    public Situation situation() {
        return situation;
    }

    public Screen screen() {
        return screen;
    }

    public LabelFinder labels() {
        return labels;
    }

    public Vicinity vicinity() {
        return vicinity;
    }

    /** The wanted elements that no dialog blocks. */
    public List<Element> reachable(Predicate<Element> wanted) {
        return pool.stream().filter(wanted).toList();
    }

    public String valueOf(String input) {
        return Objects.requireNonNull(situation.subtask().inputs().get(input));
    }

    /** @throws Doubt if several bear the label */
    public Optional<Found> find(String label, List<Element> candidates) {
        List<Element> fitting = labels.fitting(label, candidates);
        return fitting.isEmpty() ? resolved(label, candidates) : Optional.of(oneOf(label, fitting));
    }

    public Optional<Found> resolved(String sought, List<Element> candidates) {
        return resolver.resolve(sought, candidates).map(element -> Found.only(element, 1));
    }

    /** @throws Doubt if a person would have to ask which */
    public Found oneOf(String label, List<Element> fitting) {
        // Case tells lookalikes apart where nothing else does: a keypad has both e and E.
        List<Element> left = ControlFinder.prefer(
                new Lookalikes(screen).narrow(fitting),
                element -> element.name().equals(label));
        if (left.size() == 1) {
            return Found.only(left.get(0), 1);
        }
        return resolved(label, left)
                .orElseThrow(() -> new Doubt(
                        ReasonCode.AMBIGUOUS,
                        left.size() + " controls fit " + Text.quote(label) + ": " + described(left, vicinity::describe)
                                + ". Say which with in, nth or its id.",
                        label,
                        left,
                        left.size() > Shortlist.MOST ? List.of() : left));
    }

    /** @param cause a sentence that says what is missing */
    public Doubt missing(String cause, String label, List<Element> candidates) {
        List<Element> nearest = candidates.stream()
                .map(element -> Map.entry(element, likeness(label, element)))
                .sorted(Map.Entry.<Element, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        List<Element> named = nearest.stream()
                .filter(element -> !(element.name() + element.description()).isBlank())
                .toList();
        return new Doubt(
                ReasonCode.NO_MATCH,
                cause + (named.isEmpty() ? "" : " The nearest: " + described(named, Element::label) + ".")
                        + " Use a label as it is shown, or an id.",
                label,
                nearest,
                nearest.stream()
                        .filter(element -> !LabelFinder.isLongerCommand(element, label))
                        .toList());
    }

    private double likeness(String label, Element element) {
        return Math.max(LabelText.likeness(label, element.name()), LabelText.likeness(label, element.description()))
                + (LabelText.holds(element.name(), label) ? 0.5 : 0)
                - (screen.isFolded(element) ? 0.1 : 0);
    }

    private static String described(List<Element> elements, Function<Element, String> description) {
        return elements.stream().limit(NAMED_IN_A_REASON).map(description).collect(Collectors.joining("; "));
    }

    public List<Step> steps() {
        return situation.steps();
    }

    /** The last action other than a wait. */
    public Optional<Step> lastAction() {
        return steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .reduce((first, last) -> last);
    }

    /** The steps taken for the step and stage at hand, which prepared it and did not finish it. */
    public List<Step> preparations() {
        List<Step> steps = steps();
        int from = steps.size();
        while (from > 0
                && steps.get(from - 1).memo().equals(steps.get(steps.size() - 1).memo())) {
            from--;
        }
        return steps.subList(from, steps.size());
    }

    public boolean hasJustClicked(Element element) {
        return preparations().stream().anyMatch(step -> step.action().equals(new Action.Click(element.id())));
    }

    public boolean hasEntered(String input) {
        return steps().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input));
    }

    /** Some toolkits mark only the ticked menu items, and some none: where any is marked, the rest are off. */
    public boolean showsTick(Element element) {
        return Kind.isCheckable(element)
                || Stream.of(situation.initial(), situation.snapshot())
                        .flatMap(snapshot -> snapshot.elements().stream())
                        .anyMatch(item ->
                                item.role() == Role.MENU_ITEM && item.is(State.CHECKED) && !item.is(State.CHECKABLE));
    }

    /** Disabled controls are kept, so that one is reported as such and its lookalike is not taken for it. */
    private static List<Element> unblocked(Situation situation) {
        Set<ElementId> ids = new HashSet<>();
        situation.space().reachable().forEach(element -> ids.add(element.id()));
        List<Element> pool = new ArrayList<>();
        for (Element element : situation.snapshot().elements()) {
            if (ids.contains(element.id()) || (element.is(State.DISABLED) && ids.contains(element.parent()))) {
                ids.add(element.id());
                pool.add(element);
            }
        }
        return pool;
    }
}
