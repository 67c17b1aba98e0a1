package io.github.jevcua.testkit;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A policy that follows a script, and finds controls by name. An action stays next until it has been sent, so a decision
 * that the runtime drops is made again. The last line repeats.
 */
public final class ScriptedPolicy implements DecisionPolicy {
    private final List<Function<Situation, Decision>> script = new CopyOnWriteArrayList<>();
    private final List<Situation> seen = new CopyOnWriteArrayList<>();

    private final Map<String, String> picks = new ConcurrentHashMap<>();

    public ScriptedPolicy click(String name) {
        return on(name, Action.Click::new);
    }

    public ScriptedPolicy type(String field, String input) {
        return on(field, id -> new Action.Type(id, input));
    }

    public ScriptedPolicy press(String chord) {
        return act(new Action.Press(Chord.parse(chord)));
    }

    /** Any action, offered or not. */
    public ScriptedPolicy act(Action action) {
        return then(situation -> Decision.act(action, 1));
    }

    /** Claims success, with one element's name for each criterion. Each {@code read} is taken from the first of them. */
    public ScriptedPolicy complete(String... shownBy) {
        return then(situation -> {
            List<Optional<Element>> proof = Stream.of(shownBy)
                    .map(name -> find(situation.snapshot().elements(), name))
                    .toList();
            Map<String, ElementId> reads = new HashMap<>();
            proof.stream()
                    .flatMap(Optional::stream)
                    .findFirst()
                    .ifPresent(
                            first -> situation.subtask().read().keySet().forEach(name -> reads.put(name, first.id())));
            return Decision.complete(
                            proof.stream()
                                    .map(found -> found.<Claim>map(element -> new Claim.Shown(element.id()))
                                            .orElse(new Claim.Unmet("not on screen")))
                                    .toList(),
                            1)
                    .withReads(reads);
        });
    }

    /**
     * Settles a typed step that is in doubt. With no such line, the answer is that none fits.
     *
     * @param sought the label or option that the step gives
     * @param meant part of the description of the control that is meant, such as its label or its row
     */
    public ScriptedPolicy pick(String sought, String meant) {
        picks.put(sought, meant);
        return this;
    }

    public ScriptedPolicy then(Function<Situation, Decision> line) {
        script.add(line);
        return this;
    }

    /** Runs {@code event} the first time that the last line is decided, after the decision is made. */
    public ScriptedPolicy whileDeciding(Runnable event) {
        Function<Situation, Decision> line = script.remove(script.size() - 1);
        AtomicBoolean happened = new AtomicBoolean();
        return then(situation -> {
            Decision decision = line.apply(situation);
            if (!happened.getAndSet(true)) {
                event.run();
            }
            return decision;
        });
    }

    /** Everything that the policy was shown, oldest first. */
    public List<Situation> seen() {
        return List.copyOf(seen);
    }

    @Override
    public CompletableFuture<Decision> decide(Situation situation, Deadline deadline) {
        seen.add(situation);
        return CompletableFuture.completedFuture(
                script.get(Math.min(situation.steps().size(), script.size() - 1))
                        .apply(situation));
    }

    @Override
    public CompletableFuture<Optional<Shortlist.Pick>> pick(Shortlist shortlist, Deadline deadline) {
        String meant = picks.get(shortlist.sought());
        return CompletableFuture.completedFuture(shortlist.options().stream()
                .filter(option -> meant != null && option.description().contains(meant))
                .findFirst()
                .map(option -> new Shortlist.Pick(option.element().id(), 1)));
    }

    @Override
    public String name() {
        return "scripted";
    }

    private ScriptedPolicy on(String name, Function<ElementId, Action> action) {
        return then(situation -> find(situation.space().reachable(), name)
                .<Decision>map(element -> Decision.act(action.apply(element.id()), 1))
                .orElse(Decision.handBack(ReasonCode.NO_MATCH, "No control is called " + Text.quote(name) + ".")));
    }

    /** A control wins over the label that names it. */
    private static Optional<Element> find(List<Element> elements, String name) {
        return elements.stream()
                .filter(element -> element.name().equals(name))
                .min(Comparator.comparing(element -> element.role() == Role.TEXT));
    }
}
