package io.github.jevcua.runtime;

import static io.github.jevcua.runtime.ClaimJudge.occursIn;
import static io.github.jevcua.runtime.ClaimJudge.reading;
import static io.github.jevcua.runtime.ClaimJudge.reportsFailure;
import static io.github.jevcua.runtime.ClaimJudge.texts;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.WordList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Confirms or rejects a claim that an element's going proves a criterion. */
final class GoneJudge {
    private static final WordList ACCEPTED = WordList.load(GoneJudge.class, "criteria.txt", "accepted");
    private static final WordList BEYOND_CLOSING = WordList.load(GoneJudge.class, "criteria.txt", "beyond-closing");

    private final Trail trail;
    private final Snapshot fresh;
    private final Predicate<String> namesPressedControl;

    GoneJudge(Trail trail, Predicate<String> namesPressedControl) {
        this.trail = trail;
        this.fresh = trail.view().shown();
        this.namesPressedControl = namesPressedControl;
    }

    Evidence judge(String text, Criterion criterion, ElementId id) {
        Snapshot earlier = trail.lastSeenIn(id).orElse(null);
        if (earlier == null) {
            return Evidence.of(text, Evidence.Verdict.UNKNOWN, null, "the element said to be gone was never on screen");
        }
        Element element = earlier.find(id).orElseThrow();
        return whyNotGone(criterion, element, earlier)
                .or(() -> wrongThingGone(criterion, element, earlier))
                .or(() -> new Contradictions(criterion, fresh, fresh).ofGone(element))
                .map(why -> Evidence.of(text, Evidence.Verdict.NOT_SATISFIED, element, why))
                .orElse(Evidence.of(text, Evidence.Verdict.SATISFIED, element, "is gone"));
    }

    private Optional<String> whyNotGone(Criterion criterion, Element element, Snapshot earlier) {
        boolean container = element.parent() == null || element.role() == Role.DIALOG;
        boolean stillThere = fresh.elements().stream()
                .anyMatch(now -> now.id().equals(element.id())
                        ? !(now.role() == Role.MENU && element.is(State.MODAL) && !now.is(State.MODAL))
                        : !element.name().isEmpty()
                                && now.role() == element.role()
                                && now.name().equals(element.name())
                                && Objects.equals(now.value(), element.value()));
        if (stillThere || fresh.mayBeIncomplete()) {
            return Optional.of("it is still there, or may be");
        }
        boolean accepted = container
                && criterion.mentions(ACCEPTED)
                && trail.lastStep().filter(ClaimJudge::accepts).isPresent();
        if (!criterion.claimsAbsence()
                || (container && criterion.mentions(BEYOND_CLOSING))
                || (criterion.mentions(ACCEPTED) && container && !accepted)) {
            return Optional.of("its going does not show this");
        }
        if (!container && fresh.find(Surroundings.root(element, earlier).id()).isEmpty()) {
            return Optional.of("its whole window went, which does not show this");
        }
        Action last = trail.lastStep().map(Step::action).orElse(null);
        if (fresh.closed() && (last == null || last instanceof Action.Entry || last instanceof Action.Scroll)) {
            return Optional.of("the window closed by itself, so the app may have crashed");
        }
        if (!container && last instanceof Action.Scroll) {
            return Optional.of("it may only have scrolled out of view");
        }
        return Optional.empty();
    }

    private Optional<String> wrongThingGone(Criterion criterion, Element element, Snapshot earlier) {
        List<String> went =
                texts(Stream.of(List.of(element), earlier.descendants(element), Surroundings.row(element, earlier))
                        .flatMap(List::stream));
        boolean container = element.parent() == null || element.role() == Role.DIALOG;
        List<String> named = criterion.saidToBeGone();
        if (!container && !named.isEmpty() && named.stream().noneMatch(literal -> occursIn(literal, went))) {
            return Optional.of("it is not " + Text.quote(named.get(0)));
        }
        List<String> shown = texts(fresh.elements().stream().filter(now -> !now.is(State.OFFSCREEN)));
        return criterion.wanted().stream()
                .filter(literal -> !named.contains(literal)
                        && !occursIn(literal, shown)
                        && !(fresh.closed() && occursIn(literal, went))
                        && !namesPressedControl.test(literal))
                .findFirst()
                .map(literal -> "nothing shows " + Text.quote(literal))
                .or(() -> fresh.elements().stream()
                        .filter(now -> container
                                && earlier.find(now.id()).isEmpty()
                                && Surroundings.dialog(now, fresh).isPresent()
                                && now.role() != Role.IMAGE
                                && reportsFailure(criterion, now))
                        .findFirst()
                        .map(message -> "a new dialog " + reading(message)));
    }
}
