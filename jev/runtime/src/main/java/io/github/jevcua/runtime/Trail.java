package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a run has seen and done so far: the memory that a stateless policy and the verifier are given. */
final class Trail {
    private record Message(Role role, String name) {}

    private final Noise noise;
    private final Snapshot initial;
    private final List<Step> steps = new ArrayList<>();
    private final Map<ElementId, Snapshot> lastSeenIn = new HashMap<>();
    /** For each element that was news, how many actions had been sent when it first was. */
    private final Map<ElementId, Integer> touched = new HashMap<>();

    private int actionsSent;
    private View view;

    Trail(View first, Noise noise) {
        this.noise = noise;
        this.initial = first.shown();
        this.view = first;
        see(first);
    }

    /** A trail to which all that the window shows is new, for a run that takes the screen as it finds it. */
    static Trail asFound(View first, Noise noise) {
        Snapshot shown = first.shown();
        Snapshot bare = shown.withElements(shown.elements().stream().limit(1).toList());
        Trail trail = new Trail(new View(first.raw(), first.judged(), bare), noise);
        trail.see(first);
        shown.elements().forEach(element -> trail.touched.put(element.id(), 0));
        return trail;
    }

    View view() {
        return view;
    }

    Snapshot initial() {
        return initial;
    }

    /** The steps that stand. */
    List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    Optional<Step> lastStep() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    /** Takes in a later look, and says whether anything relevant differs. A late change is put down to the last action. */
    boolean see(View next) {
        List<Change> changes = noise.relevant(view.shown(), next.shown());
        Set<Message> old = changes.isEmpty() ? Set.of() : oldMessages();
        for (Change change : changes) {
            if (isNews(change, old)) {
                touched.putIfAbsent(change.element().id(), actionsSent);
            }
        }
        view = next;
        next.shown().elements().forEach(element -> lastSeenIn.put(element.id(), next.shown()));
        lastStep()
                .ifPresent(last -> steps.set(
                        steps.size() - 1,
                        new Step(
                                last.action(),
                                last.before(),
                                last.effect(),
                                noise.relevant(last.before(), next.shown()),
                                last.memo())));
        return !changes.isEmpty();
    }

    /** Scrolling into view is no news, and nor is an old message that the app drew again under a new id. */
    private static boolean isNews(Change change, Set<Message> old) {
        Element before = change.before();
        Element after = change.after();
        if (after == null) {
            return true;
        }
        if (before != null) {
            return !before.meansTheSameAs(after) || before.is(State.SELECTED) != after.is(State.SELECTED);
        }
        return !old.contains(new Message(after.role(), after.name()));
    }

    private Set<Message> oldMessages() {
        return view.shown().elements().stream()
                .filter(element -> Surroundings.MESSAGES.contains(element.role()) && !wasTouched(element))
                .map(element -> new Message(element.role(), element.name()))
                .collect(Collectors.toSet());
    }

    void add(Sent sent, String memo) {
        see(sent.before());
        steps.add(new Step(sent.action(), sent.before().shown(), sent.outcome().effect(), List.of(), memo));
        actionsSent++;
    }

    /** Mistakes and their undoing included. */
    int actionsSent() {
        return actionsSent;
    }

    /** Drops the last two steps, so that nothing that came or went with them can count as evidence. */
    void forgetMistakeAndUndo() {
        List<Step> both = steps.subList(steps.size() - 2, steps.size());
        Snapshot before = both.get(0).before();
        both.clear();
        for (ElementId id : List.copyOf(touched.keySet())) {
            if (touched.getOrDefault(id, 0) >= actionsSent - 1) {
                touched.remove(id);
                if (before.find(id).isEmpty() && view.shown().find(id).isEmpty()) {
                    lastSeenIn.remove(id);
                }
            }
        }
        see(view);
    }

    /** Whether it appeared, or said something else, at any time in the run. */
    boolean wasTouched(Element element) {
        return touched.containsKey(element.id());
    }

    /** The latest snapshot that had this element. */
    Optional<Snapshot> lastSeenIn(ElementId id) {
        return Optional.ofNullable(lastSeenIn.get(id));
    }

    /** The last step that entered text into this element, its parent or its child, which often mirror each other. */
    Optional<Step> entryInto(Element element) {
        return steps.stream()
                .filter(step -> step.action() instanceof Action.Entry
                        && step.target()
                                .filter(target -> target.id().equals(element.id())
                                        || target.id().equals(element.parent())
                                        || (element.id().equals(target.parent()) && element.value() != null))
                                .isPresent())
                .reduce((earlier, later) -> later);
    }

    /** Whether it holds text of ours that the app may not have taken. */
    boolean holdsUnprovenText(Element element) {
        return entryInto(element)
                .filter(entry -> entry.effect() == Effect.UNPROVEN)
                .filter(entry -> steps.subList(steps.lastIndexOf(entry) + 1, steps.size()).stream()
                        .noneMatch(Trail::commits))
                .isPresent();
    }

    private static boolean commits(Step step) {
        return step.action() instanceof Action.Press press
                && (press.chord().key() == Key.ENTER || press.chord().key() == Key.TAB);
    }
}
