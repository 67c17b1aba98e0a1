package io.github.jevcua.client;

import static io.github.jevcua.client.Screen.goal;
import static io.github.jevcua.client.Screen.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Decision.Candidate;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The model's numbers are set by hand. The rows are e2 Save, e3 Send, e4 First and e5 Last. */
class ConfidenceTest {

    private final List<Questions> asked = new ArrayList<>();
    private final List<CompletableFuture<Answers>> pending = new ArrayList<>();
    private final CompletableFuture<Decision> decision = JevPolicy.of(new HeldClient())
            .decide(
                    new Screen()
                            .button("Save")
                            .button("Send")
                            .field("First", "")
                            .field("Last", "")
                            .with(goal("Work").input("a", "Ada").input("b", "Byron")),
                    Deadline.after(Duration.ofMinutes(1)));

    @Test
    void should_be_as_sure_as_the_weakest_answer_that_it_used() {
        answer(
                "click",
                0.9,
                answers -> answers.choice("click", "e3", Map.of("e3", 0.7, "e2", 0.3))
                        .choice("press_key", "TAB", Map.of("TAB", 0.1, "ENTER", 0.1)));

        assertThat(decision)
                .isCompletedWithValue(Decision.act(new Action.Click(id("Send")), 0.7)
                        .withCandidates(
                                List.of(new Candidate("button \"Send\"", 0.7), new Candidate("button \"Save\"", 0.3))));
    }

    @Test
    void should_not_click_a_confident_pick_when_nothing_fits() {
        answer("click", 0.1, answers -> answers.choice("click", "e2", Map.of("e2", 0.96)));

        assertThat(((Decision.HandBack) decision.getNow(null)).code()).isEqualTo(ReasonCode.NO_MATCH);
    }

    @Test
    void should_let_a_second_opinion_settle_a_thin_margin() {
        answer("click", 0.9, answers -> answers.choice("click", "e2", Map.of("e2", 0.55, "e3", 0.45)));
        answer("click", 0.9, answers -> answers.choice("click", "e3", Map.of("e2", 0.15, "e3", 0.85)));

        assertThat(((Decision.Act) decision.getNow(null)).action()).isEqualTo(new Action.Click(id("Send")));
        assertThat(((Decision.Act) decision.getNow(null)).confidence()).isEqualTo(0.65);
    }

    @Test
    void should_let_the_runner_up_win_head_to_head() {
        for (int round = 0; round < 2; round++) {
            answer("click", 0.9, answers -> answers.choice("click", "e2", Map.of("e2", 0.55, "e3", 0.45)));
        }
        duel("click", 0.4, 0.9);

        assertThat(((Decision.Act) decision.getNow(null)).action()).isEqualTo(new Action.Click(id("Send")));
    }

    @Test
    void should_not_hesitate_between_two_fields_that_both_need_filling() {
        answer(
                "type_text",
                0.9,
                answers -> answers.choice("type_text", "e4 <- a", Map.of("e4 <- a", 0.5, "e5 <- b", 0.5)));

        assertThat(((Decision.Act) decision.getNow(null)).action()).isEqualTo(new Action.Type(id("First"), "a"));
    }

    @Test
    void should_not_guess_which_of_two_fields_takes_one_input() {
        for (int round = 0; round < 2; round++) {
            answer(
                    "type_text",
                    0.9,
                    answers -> answers.choice("type_text", "e4 <- a", Map.of("e4 <- a", 0.5, "e5 <- a", 0.5)));
        }
        duel("type_text", 0.9, 0.9);

        assertThat(((Decision.HandBack) decision.getNow(null)).code()).isEqualTo(ReasonCode.AMBIGUOUS);
    }

    @Test
    void should_not_claim_a_criterion_that_is_only_likely() {
        answer("done", 0.9, answers -> answers.yes("met_1", 0.69).choice("proof_1", "e4", Map.of("e4", 1.0)));

        assertThat(((Decision.Complete) decision.getNow(null)).claims())
                .singleElement()
                .isInstanceOf(Claim.Unmet.class);
    }

    @Test
    void should_fail_when_an_answer_that_it_needs_is_missing() {
        answer("click", 0.9, answers -> {});

        assertThat(decision).failsWithin(Duration.ZERO).withThrowableThat().withMessageContaining("'click' is missing");
    }

    @Test
    void should_cancel_the_request_under_way() {
        answer("click", 0.9, answers -> answers.choice("click", "e2", Map.of("e2", 0.5, "e3", 0.5)));

        decision.cancel(true);

        assertThat(pending).hasSize(2);
        assertThat(pending.get(1)).isCancelled();
    }

    /** Answers both orders of a duel, giving each one's first option this probability. */
    private void duel(String id, double leaderFirst, double rivalFirst) {
        Questions questions = asked.get(2);
        Answers.Builder answers = Answers.to(questions);
        Map.of(id, leaderFirst, id + "_turned", rivalFirst).forEach((question, first) -> {
            List<String> two = List.copyOf(
                    ((Question.Choice) questions.byId().get(question)).options().keySet());
            answers.choice(question, two.get(first >= 0.5 ? 0 : 1), Map.of(two.get(0), first, two.get(1), 1 - first));
        });
        assertThat(pending.get(2).complete(answers.build())).isTrue();
    }

    private void answer(String operation, double fits, Consumer<Answers.Builder> more) {
        int last = asked.size() - 1;
        Answers.Builder answers = Answers.to(asked.get(last))
                .choice("operation", operation, Map.of(operation, 0.95))
                .yes("anything_fits", fits);
        more.accept(answers);
        assertThat(pending.get(last).complete(answers.build())).isTrue();
    }

    private final class HeldClient implements DecisionClient {
        @Override
        public String name() {
            return "held";
        }

        @Override
        public Limits limits() {
            return Limits.JEV;
        }

        @Override
        public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
            asked.add(questions);
            pending.add(new CompletableFuture<>());
            return pending.get(pending.size() - 1);
        }
    }
}
