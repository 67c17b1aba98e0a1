package io.github.jevcua.client.internal.answers;

import io.github.jevcua.client.internal.http.Futures;
import io.github.jevcua.client.internal.questions.ElementRanking;
import io.github.jevcua.client.internal.questions.RequestBudget;
import io.github.jevcua.client.internal.questions.Rewording;
import io.github.jevcua.client.internal.questions.ScreenPart;
import io.github.jevcua.client.internal.questions.StepQuestions;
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
import java.util.function.LongConsumer;

/** Makes one decision, in as many requests as it takes. Usually that is one. */
public final class DecisionRequests {

    private static final int MAX_PARTS = 12;

    private final CompletableFuture<Decision> result = new CompletableFuture<>();
    private final DecisionClient client;
    private final Situation situation;
    private final Deadline deadline;
    private final LongConsumer onTokens;
    private final ElementRanking ranking;
    private final Set<ElementId> shown = new HashSet<>();
    private RequestBudget budget;
    private boolean halved;
    private int parts;

    public DecisionRequests(DecisionClient client, Situation situation, Deadline deadline, LongConsumer onTokens) {
        this.client = client;
        this.situation = situation;
        this.deadline = deadline;
        this.onTokens = onTokens;
        this.ranking = new ElementRanking(situation);
        this.budget = RequestBudget.of(client.limits());
    }

    public CompletableFuture<Decision> start() {
        guarded(this::askAboutNextPart);
        return result;
    }

    private void askAboutNextPart() {
        StepQuestions asked = budget.fit(rows -> new StepQuestions(
                situation, ranking, ScreenPart.of(ranking, shown, rows, budget.options()), budget.options()));
        ask(asked.questions, first -> {
            AnswerReader reader = new AnswerReader(asked, AveragedAnswers.of(first));
            if (reader.thin()) {
                ask(
                        Rewording.questions(asked.questions, first),
                        second -> weigh(asked, AveragedAnswers.of(first, second)));
            } else {
                conclude(asked, reader);
            }
        });
    }

    private void weigh(StepQuestions asked, AveragedAnswers averaged) {
        AnswerReader reader = new AnswerReader(asked, averaged);
        reader.tieBreak()
                .ifPresentOrElse(
                        tieBreak -> ask(
                                tieBreak.questions(asked.questions),
                                answers -> conclude(
                                        asked, new AnswerReader(asked, averaged.with(tieBreak.outcome(answers))))),
                        () -> conclude(asked, reader));
    }

    private void conclude(StepQuestions asked, AnswerReader reader) {
        Decision decision = reader.decision();
        if (!(decision instanceof Decision.HandBack back) || back.code() != ReasonCode.NO_MATCH) {
            result.complete(decision);
            return;
        }
        boolean sawMore = shown.addAll(asked.part.ids());
        long unseen = situation.space().reachable().stream()
                .filter(element -> !element.actions().isEmpty() && !shown.contains(element.id()))
                .count();
        if (unseen == 0) {
            result.complete(decision);
        } else if (sawMore && ++parts < MAX_PARTS) {
            askAboutNextPart();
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
                onTokens.accept(answers.tokens());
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
            askAboutNextPart();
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
