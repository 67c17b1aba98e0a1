package io.github.jevcua.client;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.Questions;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** The requests of one decision, one after another. Usually there is one. */
final class Deliberation {

    private static final int MAX_PAGES = 12;

    private final CompletableFuture<Decision> result = new CompletableFuture<>();
    private final DecisionClient client;
    private final Situation situation;
    private final Deadline deadline;
    private final Ranking ranking;
    private final Set<ElementId> shown = new HashSet<>();
    private Budget budget;
    private boolean halved;
    private int pages;

    Deliberation(DecisionClient client, Situation situation, Deadline deadline) {
        this.client = client;
        this.situation = situation;
        this.deadline = deadline;
        this.ranking = new Ranking(situation);
        this.budget = Budget.of(client.limits());
    }

    CompletableFuture<Decision> start() {
        guarded(this::askAboutNextPage);
        return result;
    }

    private void askAboutNextPage() {
        Survey survey = budget.fit(rows ->
                new Survey(situation, ranking, Page.of(ranking, shown, rows, budget.options()), budget.options()));
        ask(survey.questions(), first -> {
            Reading reading = new Reading(survey, Rounds.of(first));
            if (reading.thin()) {
                ask(
                        SecondOpinion.questions(survey.questions(), first),
                        second -> weigh(survey, Rounds.of(first, second)));
            } else {
                conclude(survey, reading);
            }
        });
    }

    private void weigh(Survey survey, Rounds rounds) {
        Reading reading = new Reading(survey, rounds);
        reading.duel()
                .ifPresentOrElse(
                        duel -> ask(
                                duel.questions(survey.questions()),
                                answers -> conclude(survey, new Reading(survey, rounds.with(duel.outcome(answers))))),
                        () -> conclude(survey, reading));
    }

    private void conclude(Survey survey, Reading reading) {
        Decision decision = reading.decision();
        if (!(decision instanceof Decision.HandBack back) || back.code() != ReasonCode.NO_MATCH) {
            result.complete(decision);
            return;
        }
        boolean sawMore = shown.addAll(survey.page().ids());
        long unseen = situation.space().reachable().stream()
                .filter(element -> !element.actions().isEmpty() && !shown.contains(element.id()))
                .count();
        if (unseen == 0) {
            result.complete(decision);
        } else if (sawMore && ++pages < MAX_PAGES) {
            askAboutNextPage();
        } else {
            result.complete(Decision.handBack(
                            ReasonCode.NO_MATCH,
                            "No control that was weighed serves the goal, and " + unseen
                                    + " more were left out; name the control in the words on its label.")
                    .about(back.relevant()));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Every outcome reaches the caller through the result.
    private void ask(Questions questions, Consumer<Answers> next) {
        if (result.isDone()) {
            return;
        }
        CompletableFuture<Answers> pending = client.ask(questions, deadline);
        Futures.whenCancelled(result, () -> pending.cancel(true));
        pending.whenComplete((answers, failure) -> guarded(() -> {
            if (failure == null) {
                next.accept(answers);
            } else {
                recover(questions, failure);
            }
        }));
    }

    private void recover(Questions refused, Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (!halved && cause instanceof DecisionException known && known.kind() == DecisionException.Kind.TOO_LARGE) {
            halved = true;
            budget = budget.halfOf(refused);
            askAboutNextPage();
        } else {
            result.completeExceptionally(cause);
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            result.completeExceptionally(e);
        }
    }
}
