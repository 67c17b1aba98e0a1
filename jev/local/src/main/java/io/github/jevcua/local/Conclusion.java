package io.github.jevcua.local;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.StepWatch;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.match.Unsure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The decision once every clause is done: complete only if the screen shows each criterion, and nothing against. */
final class Conclusion {
    private static final double CONFIDENCE = 0.95;

    private final Turn turn;
    private final Judge judge;

    Conclusion(Turn turn) {
        this.turn = turn;
        this.judge = new Judge(turn);
    }

    /** @throws Unsure if success cannot be shown */
    Decision reach() {
        if (!turn.situation().objections().isEmpty()) {
            throw new Unsure(
                    ReasonCode.NOT_VERIFIED, String.join(" ", turn.situation().objections()));
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (String criterion : turn.situation().subtask().verification()) {
            verdicts.add(
                    criterion.equals(StepWatch.CARRIED_OUT)
                            ? carriedOut()
                            : require(criterion, judge.judge(criterion)));
        }
        requireNoObstacle(
                verdicts.stream().flatMap(verdict -> verdict.about().stream()).toList());
        Map<String, ElementId> reads = new LinkedHashMap<>();
        turn.situation()
                .subtask()
                .read()
                .forEach((name, what) -> reads.put(name, toRead(name, what).id()));
        return Decision.complete(verdicts.stream().map(Verdict::claim).toList(), CONFIDENCE)
                .withReads(reads);
    }

    /** Every clause is done by now, and the window stands for that. */
    private Verdict carriedOut() {
        ElementId window = turn.situation().initial().elements().get(0).id();
        return new Verdict(Verdict.Truth.MET, new Claim.Shown(window), List.of());
    }

    static Verdict require(String statement, Verdict verdict) {
        if (verdict.isMet()) {
            return verdict;
        }
        String remedy = verdict.isKnown()
                ? "Add the step that is missing, or correct the criterion."
                : "Add the step that is missing, or name a control and the exact text or state it should show.";
        throw new Unsure(
                ReasonCode.NOT_VERIFIED,
                "I cannot show " + Text.quote(statement) + ": " + verdict.why().replaceFirst("\\.$", "") + ". "
                        + remedy,
                verdict.about());
    }

    /** A criterion may be true while the work was refused. These are signs that it was. */
    private void requireNoObstacle(List<Element> evidence) {
        Screen screen = turn.screen();
        Optional<Element> alarm = judge.subjects().texts().stream()
                .filter(text -> Subjects.isMessage(text) && judge.subjects().isNew(text) && !evidence.contains(text))
                .filter(text ->
                        evidence.stream().noneMatch(shown -> shown.text().equals(text.text())))
                .filter(text ->
                        ValueJudge.has(text.text(), "alarm") && text.text().length() < 200)
                .filter(text -> screen.isWithin(text, Role.ALERT)
                        || screen.isWithin(text, Role.STATUS)
                        || turn.lastAction()
                                .filter(step -> step.changes().size() < 10)
                                .isPresent())
                .findFirst();
        if (alarm.isPresent() && turn.situation().subtask().read().isEmpty()) {
            throw new Unsure(
                    ReasonCode.OBSTACLE,
                    "The app says " + Text.quote(alarm.get().text()) + ". Deal with that first.",
                    List.of(alarm.get()));
        }
        Optional<Element> question = screen.snapshot()
                .modal()
                .filter(modal -> modal.role() == Role.DIALOG
                        && turn.situation().initial().find(modal.id()).isEmpty())
                .filter(modal -> evidence.stream()
                        .noneMatch(shown -> screen.nearest(shown, modal::equals).isPresent()));
        // In a flow, the next step may be the answer.
        if (question.isPresent() && !turn.situation().subtask().verification().contains(StepWatch.CARRIED_OUT)) {
            throw new Unsure(
                    ReasonCode.OBSTACLE,
                    "The " + question.get().label() + " is waiting for an answer. Say which of its buttons to press.",
                    screen.snapshot().descendants(question.get()).stream()
                            .filter(Kind.BUTTON.or(Subjects::isMessage))
                            .toList());
        }
        boolean savedLast = turn.clauses().stream()
                .filter(clause -> clause.verb().acts())
                .reduce((first, last) -> last)
                .filter(clause -> clause.whole().label().terms().contains(Label.stem("save"))
                        && !clause.whole().has(Lexicon.words("negation")))
                .isPresent();
        if (savedLast
                && screen.dialogs().isEmpty()
                && screen.front().filter(ValueJudge::isUnsaved).isPresent()) {
            throw new Unsure(
                    ReasonCode.NOT_VERIFIED,
                    "The title still marks unsaved changes. Save under a path that can be written.");
        }
    }

    private Element toRead(String name, String description) {
        Subjects subjects = judge.subjects();
        return subjects.toRead(Lexer.read(description).withoutEnding(Words.of(".")))
                .or(() -> subjects.isGeneral(Lexer.read(description))
                        ? subjects.named(Lexer.read(name.replace('_', ' ')))
                        : Optional.empty())
                .orElseThrow(() -> new Unsure(
                        ReasonCode.NOT_VERIFIED,
                        "No one element is " + Text.quote(description) + ". Describe it by its label, row or column."));
    }
}
