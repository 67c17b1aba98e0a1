package io.github.jevcua.runtime.internal.observe;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.verify.PassedMessage;
import io.github.jevcua.runtime.internal.verify.PassedMessages;
import io.github.jevcua.runtime.internal.verify.RunRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run has seen and done so far: the memory that a stateless policy and the verifier are given. */
public final class ScreenHistory implements RunRecord {
    private record Message(Role role, String name) {}

    private final TickFilter ticks;
    private final Snapshot initial;
    private final List<Step> steps = new ArrayList<>();
    private final Map<ElementId, Snapshot> lastSeenIn = new LinkedHashMap<>();
    private final PassedMessages passed = new PassedMessages();
    /** For each element that was news, how many actions had been sent when it first was. */
    private final Map<ElementId, Integer> touched = new HashMap<>();

    private int passedKnown;
    private int actionsSent;
    private WindowView view;

    public ScreenHistory(WindowView first, TickFilter ticks) {
        this.ticks = ticks;
        this.initial = first.shown();
        this.view = first;
        see(first);
    }

    /** A history to which all that the window shows is new, for a run that takes the screen as it finds it. */
    public static ScreenHistory asFound(WindowView first, TickFilter ticks) {
        Snapshot shown = first.shown();
        Snapshot bare = shown.withElements(shown.elements().stream().limit(1).toList());
        ScreenHistory history = new ScreenHistory(new WindowView(first.raw(), first.judged(), bare), ticks);
        history.see(first);
        shown.elements().forEach(element -> history.touched.put(element.id(), 0));
        return history;
    }

    public WindowView view() {
        return view;
    }

    @Override
    public Snapshot initial() {
        return initial;
    }

    @Override
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    public Optional<Step> lastStep() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    /** Hears of every look, also those of a wait, as a message may be gone by its end. */
    public void glimpse(Snapshot shown) {
        passed.see(lastAction().orElse(null), shown);
    }

    /** Takes in a later look, and says whether anything relevant differs. A late change is put down to the last action. */
    public boolean see(WindowView next) {
        List<Change> changes = ticks.relevant(view.shown(), next.shown());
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
                                ticks.relevant(last.before(), next.shown()),
                                last.memo())));
        boolean hasPassed = passed.all().size() > passedKnown;
        passedKnown = passed.all().size();
        return !changes.isEmpty() || hasPassed;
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
                .filter(element -> ControlContext.MESSAGES.contains(element.role()) && !wasTouched(element))
                .map(element -> new Message(element.role(), element.name()))
                .collect(Collectors.toSet());
    }

    public void add(SentAction sent, String memo) {
        see(sent.before());
        steps.add(new Step(sent.action(), sent.before().shown(), sent.outcome().effect(), List.of(), memo));
        passed.sent(steps.get(steps.size() - 1));
        actionsSent++;
    }

    /** Mistakes and their undoing included. */
    public int actionsSent() {
        return actionsSent;
    }

    /** Drops the last two steps, so that nothing that came or went with them can count as evidence. */
    public void forgetMistakeAndUndo() {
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

    @Override
    public boolean wasTouched(Element element) {
        return touched.containsKey(element.id());
    }

    @Override
    public Optional<Snapshot> lastSeenIn(ElementId id) {
        return Optional.ofNullable(lastSeenIn.get(id));
    }

    @Override
    public Snapshot latest() {
        return view.shown();
    }

    @Override
    public Stream<Element> departed() {
        return lastSeenIn.entrySet().stream()
                .filter(seen -> view.shown().find(seen.getKey()).isEmpty())
                .flatMap(seen -> seen.getValue().find(seen.getKey()).stream());
    }

    @Override
    public List<PassedMessage> passed() {
        return passed.all();
    }
}
