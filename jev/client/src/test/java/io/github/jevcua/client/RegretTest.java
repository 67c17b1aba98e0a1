package io.github.jevcua.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model's numbers are set by hand. The rows are e2 Wrap and e3 Send. */
class RegretTest {
    private static final Action WRAP = new Action.Click(Screen.id("Wrap"));

    private final List<Questions> asked = new ArrayList<>();
    private final Situation start = new Screen().button("Wrap").button("Send").with(Screen.goal("Work"));

    @Test
    void should_undo_what_the_model_calls_a_mistake_with_no_further_request() {
        Element wrap = start.snapshot().find(Screen.id("Wrap")).orElseThrow();
        Change ticked =
                new Change(wrap, wrap.toBuilder().state(State.CHECKED, true).build());

        assertThat(decide(start.space().withUndo(), List.of(step(List.of(ticked))), "e3", 0.9))
                .isEqualTo(Decision.undo(0.8));
        assertThat(asked).hasSize(1);
    }

    @Test
    void should_give_up_an_action_that_changes_nothing_rather_than_repeat_it() {
        assertThat(decide(start.space().withUndo(), List.of(step(List.of())), "e2", 0.9))
                .isInstanceOf(Decision.Undo.class);
    }

    @Test
    void should_not_offer_a_banned_action() {
        decide(start.space().without(Set.of(WRAP)), List.of(), "e3", 0.9);

        assertThat(((Question.Choice) asked.get(0).byId().get("click")).options())
                .containsOnlyKeys("e3", "none");
    }

    @ParameterizedTest
    @CsvSource({"e3, false, 0.7, 1", "e3, true, 0.7, 2", "e3, true, 0.9, 1", "e2, false, 0.7, 2", "e2, false, 0.9, 1"})
    void should_want_a_wider_lead_for_a_risky_action_or_the_first_option(
            String row, boolean risky, double probability, int requests) {
        assertThat(decide(start.space().withRisks(action -> risky), List.of(), row, probability))
                .isInstanceOf(Decision.Act.class);
        assertThat(asked).hasSize(requests);
    }

    private Step step(List<Change> changes) {
        return new Step(WRAP, start.snapshot(), Effect.CONFIRMED, changes, "");
    }

    private Decision decide(ActionSpace space, List<Step> steps, String row, double probability) {
        DecisionClient model = new DecisionClient() {
            @Override
            public String name() {
                return "fixed";
            }

            @Override
            public Limits limits() {
                return Limits.JEV;
            }

            @Override
            public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
                asked.add(questions);
                Answers.Builder answers = Answers.to(questions)
                        .choice("operation", "click", Map.of("click", 0.95))
                        .yes("anything_fits", 0.9)
                        .choice("click", row, Map.of(row, probability, "none", 1 - probability));
                return CompletableFuture.completedFuture(
                        (questions.byId().containsKey("mistake") ? answers.yes("mistake", 0.8) : answers).build());
            }
        };
        return JevPolicy.of(model)
                .decide(
                        new Situation(
                                start.subtask(),
                                start.snapshot(),
                                start.snapshot(),
                                space,
                                steps,
                                List.of(),
                                false,
                                Judge.NONE),
                        Deadline.after(Duration.ofMinutes(1)))
                .join();
    }
}
