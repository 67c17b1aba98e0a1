package io.github.jevcua.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.testkit.MockJev;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfHostedTest extends AgainstMockJev {

    @ParameterizedTest
    @CsvSource({"OLLAMA,27", "OLLAMA,120", "LAYA,27", "LAYA,120"})
    void should_reach_every_key_within_the_servers_limits(JevService service, int keys) {
        jev.imitate(MockJev.Server.valueOf(service.name())).script().click("k" + keys);

        assertThat(clickAmong(keys, JevClient.builder().service(service))).isEqualTo("k" + keys);
        assertThat(jev.problems()).noneMatch(problem -> problem.startsWith("Refused"));
    }

    @ParameterizedTest
    @CsvSource({"OLLAMA,27", "LAYA,120"})
    void should_name_the_limits_when_the_server_takes_less_than_was_sent(MockJev.Server server, int keys) {
        jev.imitate(server).script().click("k" + keys);

        assertThatThrownBy(() -> clickAmong(keys, JevClient.builder())).hasMessageContaining("decider-limits");
    }

    @Test
    void should_read_ollamas_overflow_as_a_request_that_is_too_large() {
        jev.imitate(MockJev.Server.OLLAMA).tokenLimit(10);

        assertThatThrownBy(() -> clickAmong(20, JevClient.builder().service(JevService.OLLAMA)))
                .hasMessageContaining("too large");
    }

    @Test
    void should_name_the_property_for_a_model_that_was_not_pulled() {
        jev.replyNext(404, "{\"error\":\"model \\\"nimble\\\" not found, try pulling it first\"}");

        assertThatThrownBy(() -> clickAmong(3, JevClient.builder().service(JevService.OLLAMA)))
                .hasMessageContainingAll("does not know the model nimble", "quarkus.cua.jev.model");
    }

    @Test
    void should_not_act_on_a_reply_that_says_at_its_top_that_the_state_was_cut() {
        String cut = "{\"answers\":{},\"truncated\":true}";
        jev.replyNext(200, cut).replyNext(200, cut);

        assertThatThrownBy(() -> clickAmong(200, JevClient.builder())).hasMessageContaining("whole screen");
    }

    @Test
    void should_be_chosen_by_name_alone_and_stay_on_this_machine() {
        Map<String, String> hosted = Map.of("TYPESAFE_BASE_URL", "https://gateway.example", "TYPESAFE_API_KEY", "k");

        assertThat(JevClient.builder()
                        .environment(Map.of("OLLAMA_API_KEY", "k"))
                        .buildIfConfigured())
                .isEmpty();
        try (JevClient client = JevClient.builder()
                .service(JevService.OLLAMA)
                .adjustLimits(limits -> limits.withRequestTokens(4_000))
                .environment(hosted)
                .build()) {
            assertThat(client).hasToString("nimble at http://localhost:11434/v1/systemone");
            assertThat(List.of(client.limits().options(), client.limits().requestTokens()))
                    .containsExactly(26, 4_000);
        }
    }

    private String clickAmong(int keys, JevClient.Builder client) {
        ElementId window = new ElementId("w");
        List<Element> elements = new ArrayList<>(
                List.of(Element.builder(window, Role.WINDOW).name("Keys").build()));
        for (int key = 1; key <= keys; key++) {
            elements.add(Element.builder(new ElementId("k" + key), Role.BUTTON)
                    .parent(window)
                    .name("k" + key)
                    .actions(Operation.CLICK)
                    .build());
        }
        Situation situation = Situation.of(
                Subtask.builder().goal("Press the last one").verify("It shows").build(),
                Snapshot.of("App", 1, elements));
        try (DecisionPolicy decider =
                JevPolicy.of(client.baseUrl(jev.baseUrl()).timeout(LONG).build())) {
            Decision.Act act = (Decision.Act)
                    decider.decide(situation, Deadline.after(LONG)).join();
            return ((Action.Click) act.action()).target().toString();
        }
    }
}
