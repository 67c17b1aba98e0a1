package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The part of a screen that an approval is for: all of the control's form or dialog, and from the rest whatever says
 * what is acted on. That is titles, fields, ticks and the selection with their rows, recipients and the heading above;
 * for a message the text above its box; and for a purchase every amount, means of payment and box of text.
 */
public final class ApprovedScreen {
    private static final Set<State> TELLING =
            EnumSet.of(State.CHECKED, State.MIXED, State.SELECTED, State.DISABLED, State.PASSWORD);

    private final List<String> facts;
    private final List<String> maskedFacts;
    private final long seenNanos = System.nanoTime();

    private ApprovedScreen(List<Element> bound, Snapshot masked) {
        facts = bound.stream().map(ApprovedScreen::fact).toList();
        maskedFacts = bound.stream()
                .flatMap(element -> masked.find(element.id()).stream())
                .map(ApprovedScreen::fact)
                .toList();
    }

    /** @param subjects the controls that are acted on; with none, or a menu item, all of the screen counts */
    public static ApprovedScreen of(
            RiskWords words, Snapshot snapshot, Snapshot masked, List<Element> subjects, Set<Risk> risks) {
        Layout layout = new Layout(snapshot);
        MessageBoxes messages = new MessageBoxes(words, layout);
        List<Element> all = snapshot.elements();
        Set<ElementId> bound = new HashSet<>();
        for (Element subject : subjects) {
            layout.scope(subject).forEach(member -> bound.add(member.id()));
            layout.dialog(subject).map(layout::within).orElse(List.of()).forEach(member -> bound.add(member.id()));
            // A row or a card may be one part of a larger form.
            String region = subject.hints().region();
            String outermost = region.substring(0, region.indexOf('/') + 1);
            all.stream()
                    .filter(member ->
                            !outermost.isEmpty() && member.hints().region().startsWith(outermost))
                    .forEach(member -> bound.add(member.id()));
            all.stream()
                    .takeWhile(element -> !element.id().equals(subject.id()))
                    .filter(element -> element.role() == Role.HEADING)
                    .reduce((earlier, later) -> later)
                    .ifPresent(heading -> bound.add(heading.id()));
        }
        all.stream()
                .filter(element -> element.is(State.CHECKED) || element.is(State.SELECTED))
                .forEach(chosen -> layout.row(chosen).forEach(member -> bound.add(member.id())));
        if (risks.contains(Risk.SEND)) {
            // A chat names whom it is with somewhere above its box, and seldom in a heading.
            subjects.stream()
                    .filter(subject -> messages.isBox(subject) || messages.isBesideBox(subject))
                    .flatMap(subject -> all.stream().takeWhile(element -> !element.equals(subject)))
                    .filter(element -> element.role() == Role.TEXT
                            && layout.rowKey(element).isEmpty())
                    .forEach(element -> bound.add(element.id()));
        }
        if (risks.contains(Risk.PURCHASE) && !all.isEmpty()) {
            // A checkout shows the goods and the address in boxes of their own.
            all.stream()
                    .filter(element -> element.role() == Role.TEXT
                            && !element.hints().region().isEmpty())
                    .forEach(element -> bound.add(element.id()));
            Payments payments = new Payments(words, layout);
            payments.means(all).forEach(means -> bound.add(means.id()));
            IntStream.range(0, all.size())
                    .filter(i -> payments.isAmount(all, i))
                    .forEach(i -> bound.add(all.get(i).id()));
        }
        boolean whole = subjects.isEmpty() || subjects.stream().anyMatch(subject -> subject.role() == Role.MENU_ITEM);
        List<Element> kept = all.stream()
                .filter(element -> whole
                        || bound.contains(element.id())
                        || element.parent() == null
                        || Layout.isField(element)
                        || element.is(State.CHECKED)
                        || element.is(State.SELECTED)
                        || messages.namesRecipient(element))
                .toList();
        return new ApprovedScreen(kept, masked);
    }

    /** Whether a later look shows the same, but for clocks that were seen to tick. */
    public boolean isStillShownBy(ApprovedScreen later) {
        Duration elapsed = Duration.ofNanos(later.seenNanos - seenNanos);
        return facts.size() == later.facts.size()
                && IntStream.range(0, facts.size())
                        .allMatch(i -> ClockTicks.explain(facts.get(i), later.facts.get(i), elapsed));
    }

    /** With no ids, so they are the same when the app is opened again. */
    public List<String> maskedFacts() {
        return maskedFacts;
    }

    private static String fact(Element element) {
        return element.role() + "\n" + element.name() + "\n" + element.value() + "\n"
                + element.states().stream().filter(TELLING::contains).toList();
    }
}
