package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.internal.screen.Verdict.Answer;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.language.internal.criteria.Assertion;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Report;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives one of three answers for a condition, on one screen. */
final class ConditionJudge {
    private final JudgedScreen on;
    private final SimpleJudge simple;
    private final RecentScreens recent;
    private final IdentityHashMap<Condition, Verdict> known = new IdentityHashMap<>();

    /** @param isVouchedFor whether an alert is known to be no bad news */
    ConditionJudge(JudgedScreen on, Predicate<Element> isVouchedFor) {
        this.on = on;
        this.simple = new SimpleJudge(isVouchedFor);
        this.recent = new RecentScreens(on);
    }

    /** @param nominee a decider's evidence, which counts only where code finds none */
    Verdict judge(Condition condition, @Nullable Claim nominee) {
        Verdict verdict = of(condition, null);
        if (verdict.isOpen() && nominee != null && !(nominee instanceof Claim.Unmet)) {
            verdict = verdict.or(() -> of(condition, nominee));
        }
        if (verdict.answer() != Answer.ABSENT) {
            return verdict;
        }
        boolean isWhole = on.doubtAboutAbsence().isEmpty()
                && !on.snapshot.closed()
                && !on.snapshot.reply().pending()
                && on.snapshot.elements().stream()
                        .noneMatch(element -> element.hints().cut() || isSpinner(element));
        return isWhole
                ? Verdict.unmet(Answer.FALSE, verdict.detail(), verdict.about())
                : Verdict.doubtful(verdict.detail() + ", but the window is "
                        + (on.snapshot.truncated() ? "cut" : "not whole, or not at rest"));
    }

    private static boolean isSpinner(Element element) {
        return element.role() == Role.PROGRESS_BAR && element.value() == null && !element.is(State.OFFSCREEN);
    }

    private Verdict of(Condition condition, @Nullable Claim nominee) {
        if (condition instanceof Condition.Readings readings) {
            Verdict verdict = Verdict.UNKNOWN;
            for (Condition reading : readings.parts()) {
                verdict = verdict.or(() -> of(reading, nominee));
            }
            return verdict;
        }
        if (condition instanceof Condition.All all) {
            return all(all.parts().stream().map(part -> of(part, nominee)).toList());
        }
        if (condition instanceof Condition.AnyOf any) {
            return worst(
                    any.parts().stream().map(part -> of(part, nominee)).toList(),
                    Answer.TRUE,
                    Answer.DOUBTFUL,
                    Answer.UNRESOLVED,
                    Answer.ABSENT);
        }
        if (condition instanceof Condition.Supporting supporting) {
            Verdict verdict = of(supporting.reading(), nominee);
            return verdict.isTrue() ? verdict : Verdict.UNKNOWN;
        }
        if (condition instanceof Condition.Anywhere anywhere) {
            return on.subjects.isGeneral(anywhere.subject()) ? of(anywhere.reading(), nominee) : Verdict.UNKNOWN;
        }
        if (condition instanceof Condition.Stated stated) {
            return stated(stated, nominee);
        }
        return known.computeIfAbsent(condition, leaf -> recent.judge(leaf, simple));
    }

    private static Verdict all(List<Verdict> parts) {
        if (parts.isEmpty() || !parts.stream().allMatch(Verdict::isTrue)) {
            return worst(parts, Answer.FALSE, Answer.DOUBTFUL, Answer.ABSENT, Answer.UNRESOLVED);
        }
        Verdict first =
                ControlFinder.prefer(parts, part -> part.witnessIsShown()).get(0);
        return new Verdict(
                Answer.TRUE,
                first.witness(),
                first.witnessIsGone(),
                first.detail(),
                Stream.concat(Stream.of(first), parts.stream())
                        .flatMap(part -> part.about().stream())
                        .distinct()
                        .toList());
    }

    /** The first with the earliest of these answers; else the first. */
    private static Verdict worst(List<Verdict> verdicts, Answer... order) {
        return Stream.of(order)
                .flatMap(answer -> verdicts.stream().filter(verdict -> verdict.answer() == answer))
                .findFirst()
                .orElse(verdicts.isEmpty() ? Verdict.UNKNOWN : verdicts.get(0));
    }

    private Verdict stated(Condition.Stated stated, @Nullable Claim nominee) {
        Verdict verdict = ifReported(of(stated.readings(), null), stated.assertion());
        if (nominee == null || !stated.isSingle() || !verdict.isOpen()) {
            return verdict;
        }
        Verdict nominated = SimpleJudge.guarded(() -> nominated(stated, nominee));
        // The decider may have looked in the wrong place, which refutes nothing.
        return verdict.or(() -> nominated.answer() == Answer.FALSE
                ? Verdict.unmet(Answer.UNRESOLVED, nominated.detail(), nominated.about())
                : ifReported(nominated, stated.assertion()));
    }

    private Verdict nominated(Condition.Stated stated, Claim nominee) {
        if (nominee instanceof Claim.Gone gone) {
            return new NominationJudge(on, stated).gone(gone.element());
        }
        return Stream.concat(Stream.of(on), recent.others().stream())
                .flatMap(where -> (nominee instanceof Claim.Shown shown
                                ? where.snapshot.find(shown.element())
                                : Optional.<Element>empty())
                                .filter(element -> where.equals(on) || recent.isClosedField(element))
                                .map(element -> new NominationJudge(where, stated).shown(element))
                                .stream())
                .findFirst()
                .orElse(Verdict.unmet(Answer.UNRESOLVED, "the element offered as proof is not on screen", List.of()));
    }

    /** Words that a message only promises, asks or takes back are no evidence. */
    private Verdict ifReported(Verdict verdict, Assertion assertion) {
        if (!verdict.isTrue() || assertion.isNegated() || verdict.witnessIsGone()) {
            return verdict;
        }
        Phrase criterion = assertion.phrase();
        List<Element> texts = verdict.about().stream()
                .flatMap(shown -> Stream.concat(
                        Stream.of(shown),
                        isFrameItself(shown, assertion)
                                ? Stream.empty()
                                : on.snapshot.descendants(shown).stream().filter(on::isNew)))
                .filter(text -> Subjects.isMessage(text)
                        || (Kind.ITEM.test(text) && !Kind.takesInput(text) && !text.is(State.SELECTED)))
                .toList();
        String said = texts.stream().map(Element::text).collect(Collectors.joining("\n"));
        boolean isTakenBack = !criterion.has(Token.Kind.LITERAL)
                && criterion.has(words("success"))
                && !criterion.has(words("setback"))
                && texts.size() == 1
                && Tone.has(said, "setback");
        return isTakenBack || countsOtherThings(criterion, said) || new Report(said, criterion.text()).fallsShort()
                ? Verdict.unmet(
                        Answer.UNRESOLVED,
                        "shows " + Text.quote(said) + ", which does not say that it has happened",
                        verdict.about())
                : verdict;
    }

    /** "3 items, 12 in stock" does not show 12 items. */
    private static boolean countsOtherThings(Phrase criterion, String said) {
        List<String> shown = Label.of(said).terms();
        return IntStream.range(1, criterion.size())
                .filter(index -> criterion.word(index - 1).matches("\\d+")
                        && criterion.word(index).matches("\\p{L}{3,}"))
                .anyMatch(index -> {
                    List<String> counts = IntStream.range(1, shown.size())
                            .filter(at -> shown.get(at).equals(Label.stem(criterion.word(index)))
                                    && shown.get(at - 1).matches("\\d+"))
                            .mapToObj(at -> shown.get(at - 1))
                            .toList();
                    return !counts.isEmpty() && !counts.contains(criterion.word(index - 1));
                });
    }

    /** "The dialog is open" is not about what the dialog says. */
    private static boolean isFrameItself(Element shown, Assertion assertion) {
        return !assertion.claimsOutcome()
                && (shown.parent() == null || shown.role() == Role.DIALOG || TableRow.holdsRows(shown));
    }
}
