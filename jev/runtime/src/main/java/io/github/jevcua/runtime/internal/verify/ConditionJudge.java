package io.github.jevcua.runtime.internal.verify;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.TableRow;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.Verdict;
import io.github.jevcua.core.internal.Verdict.Answer;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Assertion;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Report;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.match.Finder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.match.Unsure;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives one of three answers for a condition, on one screen. */
final class ConditionJudge {
    private final JudgedScreen on;
    private final Predicate<Element> isVouchedFor;
    private final Map<Condition, Verdict> known = new IdentityHashMap<>();
    private @Nullable List<JudgedScreen> others;

    /** @param isVouchedFor whether an alert is known to be no bad news */
    ConditionJudge(JudgedScreen on, Predicate<Element> isVouchedFor) {
        this.on = on;
        this.isVouchedFor = isVouchedFor;
    }

    /** @param nominee a decider's evidence, which counts only where code finds none */
    Verdict judge(Condition condition, @Nullable Claim nominee) {
        Verdict verdict = of(condition, null);
        if (verdict.isOpen() && nominee != null) {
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
        return known.computeIfAbsent(condition, this::nowOrJustBefore);
    }

    private static Verdict all(List<Verdict> parts) {
        if (parts.isEmpty() || !parts.stream().allMatch(Verdict::isTrue)) {
            return worst(parts, Answer.FALSE, Answer.DOUBTFUL, Answer.ABSENT, Answer.UNRESOLVED);
        }
        Verdict first = Finder.prefer(parts, part -> part.claim() instanceof Claim.Shown)
                .get(0);
        return new Verdict(
                Answer.TRUE,
                first.claim(),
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
        Verdict nominated = guarded(() -> nominated(stated, nominee));
        // The decider may have looked in the wrong place, which refutes nothing.
        return verdict.or(() -> nominated.answer() == Answer.FALSE
                ? Verdict.unmet(Answer.UNRESOLVED, nominated.detail(), nominated.about())
                : ifReported(nominated, stated.assertion()));
    }

    private Verdict nominated(Condition.Stated stated, Claim nominee) {
        if (nominee instanceof Claim.Gone gone) {
            return new NominationJudge(on, stated).gone(gone.element());
        }
        return Stream.concat(Stream.of(on), others().stream())
                .flatMap(where -> (nominee instanceof Claim.Shown shown
                                ? where.snapshot.find(shown.element())
                                : Optional.<Element>empty())
                                .filter(element -> where.equals(on) || isClosedField(element))
                                .map(element -> new NominationJudge(where, stated).shown(element))
                                .stream())
                .findFirst()
                .orElse(Verdict.unmet(Answer.UNRESOLVED, "the element offered as proof is not on screen", List.of()));
    }

    /** Words that a message only promises, asks or takes back are no evidence. */
    private Verdict ifReported(Verdict verdict, Assertion assertion) {
        if (!verdict.isTrue() || assertion.isNegated() || verdict.claim() instanceof Claim.Gone) {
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
        return isTakenBack || new Report(said, criterion.text()).fallsShort()
                ? Verdict.unmet(
                        Answer.UNRESOLVED,
                        "shows " + Text.quote(said) + ", which does not say that it has happened",
                        verdict.about())
                : verdict;
    }

    /** "The dialog is open" is not about what the dialog says. */
    private static boolean isFrameItself(Element shown, Assertion assertion) {
        return !assertion.claimsOutcome()
                && (shown.parent() == null || shown.role() == Role.DIALOG || TableRow.holdsRows(shown));
    }

    /** A message that has come and gone counts, and so does a field of the dialog that was just confirmed. */
    private Verdict nowOrJustBefore(Condition condition) {
        Verdict verdict = guarded(() -> simple(condition, on));
        if (verdict.isTrue()) {
            return verdict;
        }
        for (JudgedScreen where : others()) {
            Verdict then = guarded(() -> simple(condition, where));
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
                    && !(then.claim() instanceof Claim.Gone)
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

    private List<JudgedScreen> others() {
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

    private boolean isClosedField(Element element) {
        return Kind.isControl(element)
                && (!Kind.BUTTON.or(Kind.LINK).or(Kind.MENU).test(element) || Kind.isCheckable(element))
                && on.snapshot.find(element.id()).isEmpty();
    }

    private Verdict simple(Condition condition, JudgedScreen where) {
        ValueJudge values = new ValueJudge(where);
        if (condition instanceof Condition.Shows shows) {
            return values.shows(shows.subject(), shows.relation(), shows.value(), shows.negated());
        } else if (condition instanceof Condition.ShowsANumber number) {
            return values.showsANumber(number.subject());
        } else if (condition instanceof Condition.Compares comparison) {
            return values.compares(comparison);
        } else if (condition instanceof Condition.MarksUnsaved mark) {
            return values.marksUnsaved(mark);
        } else if (condition instanceof Condition.Reports report) {
            return values.reports(report);
        } else if (condition instanceof Condition.Says says) {
            return values.says(says);
        } else if (condition instanceof Condition.AllEntered) {
            return values.allEntered();
        } else if (condition instanceof Condition.Announces news) {
            return where.subjects.isGeneral(news.place()) ? announces(news, where) : Verdict.UNKNOWN;
        } else if (condition instanceof Condition.Describes loose) {
            return new DescriptionJudge(where).judge(loose.words());
        } else if (condition instanceof Condition.HasState state) {
            return new StateJudge(where).judge(state);
        } else if (condition instanceof Condition.Present present) {
            return new PresenceJudge(where).judge(present);
        } else if (condition instanceof Condition.Absent absent) {
            return new PresenceJudge(where).judge(absent);
        } else if (condition instanceof Condition.Matches matches) {
            return new CheckJudge(where).judge(matches.check());
        }
        String text = ((Condition.Mentions) condition).text();
        return where
                .screen
                .all(element -> !Kind.BUTTON.test(element)
                        && new Expected(text, true).occursIn(element.name() + " " + element.text()))
                .stream()
                .findFirst()
                .map(Verdict::shown)
                .orElse(Verdict.UNKNOWN);
    }

    private Verdict announces(Condition.Announces news, JudgedScreen where) {
        Messages messages = new Messages(where);
        Optional<Element> error = messages.error();
        if (news.tone() == Tone.GOOD) {
            return messages.success()
                    .map(Verdict::shown)
                    .or(() -> messages.setbacks().findFirst().map(setback -> Verdict.of(false, setback)))
                    .orElse(Verdict.UNKNOWN);
        }
        return error.map(found -> Verdict.of(news.holds(), found))
                .or(() -> messages.unreadAlert(isVouchedFor)
                        .map(alert -> Verdict.doubtful(
                                "it is new, and may be an error. Quote it in a criterion if it is good news", alert)))
                .or(where::doubtAboutAbsence)
                .or(() -> where.screen
                        .front()
                        .map(front -> news.holds()
                                ? Verdict.refuted(front, "shows no error")
                                : Verdict.lacking(front, "shows no error")))
                .or(() -> where.run.initial().elements().stream()
                        .findFirst()
                        .filter(window -> !news.holds())
                        .map(window -> PresenceJudge.went(window, where)))
                .orElse(Verdict.UNKNOWN);
    }

    private static Verdict guarded(Supplier<Verdict> judging) {
        try {
            return judging.get();
        } catch (Unsure lookalikes) {
            return Verdict.unmet(Answer.UNRESOLVED, String.valueOf(lookalikes.getMessage()), List.of());
        } catch (AmbiguousValueException twoWays) {
            return Verdict.doubtful(String.valueOf(twoWays.getMessage()));
        }
    }
}
