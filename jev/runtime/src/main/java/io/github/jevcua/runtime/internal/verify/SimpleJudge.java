package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.internal.screen.Verdict.Answer;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.Expected;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Gives a condition that has no parts to the judge of its kind. */
final class SimpleJudge {
    private final Predicate<Element> isVouchedFor;

    /** @param isVouchedFor whether an alert is known to be no bad news */
    SimpleJudge(Predicate<Element> isVouchedFor) {
        this.isVouchedFor = isVouchedFor;
    }

    Verdict judge(Condition condition, JudgedScreen where) {
        return guarded(() -> simple(condition, where));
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
        AppMessages messages = new AppMessages(where);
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
                .or(where::doubtAboutTheTree)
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

    static Verdict guarded(Supplier<Verdict> judging) {
        try {
            return judging.get();
        } catch (Abstention lookalikes) {
            return Verdict.unmet(Answer.UNRESOLVED, String.valueOf(lookalikes.getMessage()), List.of());
        } catch (AmbiguousValueException twoWays) {
            return Verdict.doubtful(String.valueOf(twoWays.getMessage()));
        }
    }
}
