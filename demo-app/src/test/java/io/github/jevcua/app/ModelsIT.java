package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.quarkus.internal.PlannerProvider;
import io.github.jevcua.testkit.MockJev;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged command, with each provider's default model on a mock. */
class ModelsIT {

    @ParameterizedTest
    @EnumSource
    void should_keep_the_request_and_the_reasoning_through_thirty_rounds(PlannerProvider provider) throws Exception {
        try (MockProvider model = new MockProvider(provider, 30)) {
            Jev.Ended ended = Jev.run(model.environment(), "ask", "Count the sheep");

            assertThat(ended.out()).as(ended.err()).contains("All done.");
            assertThat(ended.err()).isEmpty();
            assertThat(model.requests).hasSize(31).last().asString().contains("Count the sheep");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DEEPSEEK, QUARKUS_CUA_PLANNER_MODEL, deepseek-chat, quarkus.cua.planner.model",
        "GEMINI, QUARKUS_CUA_PLANNER_MODEL, gemini-2.5-flash, quarkus.cua.planner.model",
        "OPENAI, QUARKUS_CUA_PLANNER_MODEL, gpt-5.6-terra, quarkus.cua.planner.reasoning-effort",
        "OLLAMA, QUARKUS_LANGCHAIN4J_AI_SERVICE_MAX_TOOL_EXECUTIONS, 2, max-tool-executions"
    })
    void should_name_the_property_to_set_in_one_line(
            PlannerProvider provider, String variable, String value, String property) throws Exception {
        try (MockProvider model = new MockProvider(provider, 5)) {
            Map<String, String> environment = new HashMap<>(model.environment());
            environment.put(variable, value);

            Jev.Ended ended = Jev.run(environment, "ask", "Count the sheep");

            assertThat(ended.status()).isOne();
            assertThat(ended.err()).hasLineCount(1).contains(property).doesNotContain("planted");
        }
    }

    @Test
    void should_call_each_model_once_and_only_when_asked() throws Exception {
        try (MockProvider model = new MockProvider(PlannerProvider.OPENROUTER, 0);
                MockJev jev = MockJev.start().imitate(MockJev.Server.LAYA)) {
            Map<String, String> environment = new HashMap<>(model.environment());
            environment.putAll(Map.of(
                    "QUARKUS_CUA_JEV_SERVICE", "laya",
                    "QUARKUS_CUA_JEV_BASE_URL", jev.baseUrl(),
                    "QUARKUS_CUA_DECIDER_LIMITS_STATE_TOKENS", "4000"));
            assertThat(Jev.run(environment, "status").out()).doesNotContain("live");

            assertThat(Jev.run(environment, "status", "--live").out())
                    .contains("/v1/systemone answers", "deepseek-flash-latest answers");
            assertThat(model.requests).hasSize(1);
            assertThat(jev.requests()).singleElement().satisfies(request -> {
                assertThat(request.body().path("max_len").asInt()).isEqualTo(4000);
                assertThat(request.header("Authorization")).isEmpty();
            });

            environment.put("QUARKUS_CUA_PLANNER_MODEL", "deepseek/gone");
            jev.replyNext(402, "{}");
            assertThat(Jev.run(environment, "status", "--live", "--json").json().findValuesAsText("remedy"))
                    .anyMatch(remedy -> remedy.contains("Add credit"))
                    .anyMatch(remedy -> remedy.contains("quarkus.cua.planner.model"));
        }
    }
}
