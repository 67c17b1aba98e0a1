package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.match.Kind;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was on screen a moment ago and still counts: messages that came and went, and a dialog that was confirmed. */
final class RecentScreens {
    private final JudgedScreen on;
    private @Nullable List<JudgedScreen> others;

    RecentScreens(JudgedScreen on) {
        this.on = on;
    }

    /** On the screen as it is, and else on those. */
    Verdict judge(Condition condition, SimpleJudge simple) {
        Verdict verdict = simple.judge(condition, on);
        if (verdict.isTrue()) {
            return verdict;
        }
        for (JudgedScreen where : others()) {
            Verdict then = simple.judge(condition, where);
            if (then.isTrue()
                    && !then.about().isEmpty()
                    && then.about().stream().allMatch(this::isPassed)
                    && isPositive(condition)) {
                return then.saying(then.detail() + ", and has gone again");
            }
            if (verdict.isOpen()
                    && then.isKnown()
                    && !then.about().isEmpty()
                    && then.about().stream().allMatch(this::isClosedField)
                    && !then.witnessIsGone()
                    && !(condition instanceof Condition.Present || condition instanceof Condition.Absent)) {
                return then.saying(then.detail() + " when its dialog was confirmed");
            }
        }
        return verdict;
    }

    private static boolean isPositive(Condition condition) {
        return condition instanceof Condition.Shows shows
                ? !shows.negated() && !shows.value().isNumber()
                : !(condition instanceof Condition.Absent || condition instanceof Condition.Compares);
    }

    List<JudgedScreen> others() {
        if (others == null) {
            others = Stream.concat(withPassedMessages().stream(), beforeConfirming().stream())
                    .map(on::at)
                    .toList();
        }
        return others;
    }

    /** A count that has moved on, as from "3 items" to "4 items", is no message that went. */
    private Optional<Snapshot> withPassedMessages() {
        Optional<Element> holder = on.screen.all(element -> element.role() == Role.DOCUMENT).stream()
                .findFirst()
                .or(on.screen::front);
        Set<List<String>> current = new HashSet<>();
        if (!on.run.passed().isEmpty()) {
            on.subjects.texts().forEach(text -> current.add(wording(text)));
        }
        Map<ElementId, Element> passed = new LinkedHashMap<>();
        holder.ifPresent(parent -> on.run.passed().stream()
                .filter(each -> each.isCurrent() && !current.contains(wording(each.message())))
                .forEach(each -> passed.put(
                        each.message().id(),
                        each.message().toBuilder().parent(parent.id()).build())));
        return passed.isEmpty()
                ? Optional.empty()
                : Optional.of(on.snapshot.withElements(
                        Stream.concat(on.snapshot.elements().stream(), passed.values().stream())
                                .toList()));
    }

    private List<String> wording(Element text) {
        return on.screen.label(text.text().replaceAll("\\d", "")).terms();
    }

    private Optional<Snapshot> beforeConfirming() {
        return on.run
                .lastAction()
                .filter(Presses::accepts)
                .map(Step::before)
                .filter(before -> before.elements().stream()
                        .filter(frame -> frame.role() == Role.WINDOW || frame.role() == Role.DIALOG)
                        .anyMatch(frame -> on.snapshot.find(frame.id()).isEmpty()));
    }

    private boolean isPassed(Element element) {
        return on.run.passed().stream().anyMatch(passed -> passed.message().id().equals(element.id()));
    }

    boolean isClosedField(Element element) {
        return Kind.isControl(element)
                && (!Kind.BUTTON.or(Kind.LINK).or(Kind.MENU).test(element) || Kind.isCheckable(element))
                && on.snapshot.find(element.id()).isEmpty();
    }
}
