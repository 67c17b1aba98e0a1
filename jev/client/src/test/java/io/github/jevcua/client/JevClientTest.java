package io.github.jevcua.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.github.jevcua.client.internal.http.Backoff;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import io.github.jevcua.testkit.JevRequest;
import io.github.jevcua.testkit.MockJev;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JevClientTest {

    private static final MockJev JEV = MockJev.start();
    private static final Duration LONG = Duration.ofSeconds(60);
    private static final String SCREEN_TEXT = "private words on screen";
    private static final Questions PICK = ask("q", new Question.Choice("Which?", Map.of("a", "", "b", "")));

    private final JevClient client = builder().build();

    @AfterEach
    void reset() {
        client.close();
        JEV.reset();
    }

    @AfterAll
    static void stop() {
        JEV.close();
    }

    @Test
    void should_send_and_read_what_a_recorded_exchange_holds() throws IOException {
        Map<String, String> teams = new LinkedHashMap<>();
        teams.put("billing", "Payments, invoicing, refunds");
        teams.put("sales", "");
        teams.put("technical", "Bugs, outages, integrations");
        Questions triage = new Questions(
                PICK.state(),
                Map.of(
                        "department", new Question.Choice("Which team should handle this?", teams),
                        "is_urgent",
                                new Question.YesNo(
                                        "Does this convey urgency?",
                                        "Explicitly time-sensitive",
                                        "No urgency expressed")));
        JEV.replyNext(200, recorded("triage.response").path("body").toString());

        Answers answers = client.ask(triage, Deadline.after(LONG)).join();

        JsonNode sent = JEV.requests().get(0).body();
        JsonNode real = recorded("triage.request");
        for (String part : new String[] {"/model", "/questions/department", "/questions/is_urgent"}) {
            assertThat(sent.at(part)).isEqualTo(real.at(part));
        }
        assertThat(JEV.requests().get(0).header("Authorization")).hasValue("Bearer " + JEV.apiKey());
        assertThat(answers.choice("department").ranked()).containsExactly("billing", "technical");
        assertThat(answers.choice("department").probability()).isEqualTo(0.83);
        assertThat(answers.yes("is_urgent")).isEqualTo(0.95);
    }

    @Test
    void should_read_a_reply_recorded_from_a_later_model() throws IOException {
        JEV.replyNext(200, recorded("probe-jev-decisions").path("response_body").toString());
        Questions queue =
                ask("queue", new Question.Choice("Which?", Map.of("billing", "", "replacements", "", "general", "")));

        assertThat(client.ask(queue, Deadline.after(LONG))
                        .join()
                        .choice("queue")
                        .chosen())
                .isEqualTo("replacements");
    }

    @ParameterizedTest
    @CsvSource({
        "missing_key.response, 403, REFUSED, refused the key",
        "unknown_model.response, 400, REFUSED, does not know the model jev-latest",
        "openrouter-tokens, 400, TOO_LARGE, too large",
        "openrouter-validation, 400, REFUSED, refused the request"
    })
    void should_explain_recorded_errors_and_not_retry_them(String file, int status, Kind kind, String words)
            throws IOException {
        JsonNode recording = recorded(file);
        JEV.replyNext(status, (recording.has("body") ? recording.get("body") : recording).toString());

        DecisionException failure = failure(client, LONG);

        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure).hasMessageContaining(words);
        assertThat(JEV.requests()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"402, {}, no credit", "403, <html>Blocked</html>, firewall", "404, '', base URL", "413, '', too large"})
    void should_name_the_remedy_for_other_refusals(int status, String body, String words) {
        JEV.replyNext(status, body);

        assertThat(failure(client, LONG)).hasMessageContaining(words).hasMessageContaining("HTTP " + status);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 502, 503, 524, 529})
    void should_retry_a_passing_failure(int status) {
        JEV.replyNext(status, "").replyNext(status, "");

        assertThat(client.ask(PICK, Deadline.after(LONG)).join().has("q")).isTrue();
        assertThat(JEV.requests())
                .extracting(request -> request.header("X-TypeSafe-Retry-Count").orElse("none"))
                .containsExactly("none", "1", "2");
    }

    @Test
    void should_give_up_after_two_retries() {
        JEV.replyNext(529, "").replyNext(529, "").replyNext(529, "");

        assertThat(failure(client, LONG).kind()).isEqualTo(Kind.UNAVAILABLE);
        assertThat(JEV.requests()).hasSize(3);
    }

    @Test
    void should_retry_a_broken_body() {
        JEV.breakNext();

        assertThat(client.ask(PICK, Deadline.after(LONG)).join().has("q")).isTrue();
        assertThat(JEV.requests()).hasSize(2);
    }

    @Test
    void should_retry_an_attempt_that_times_out() {
        try (MockJev stalling = MockJev.start().stallNext(LONG);
                JevClient impatient = builder()
                        .baseUrl(stalling.baseUrl())
                        .timeout(Duration.ofSeconds(1))
                        .maxRetries(10)
                        .build()) {
            assertThat(impatient
                            .ask(PICK, Deadline.after(LONG.dividedBy(2)))
                            .join()
                            .has("q"))
                    .isTrue();
        }
    }

    @Test
    void should_stop_at_the_deadline() {
        // A server of its own, where a request that arrives late cannot reach the next test.
        try (MockJev slow = MockJev.start().latency(LONG);
                JevClient waiting = builder().baseUrl(slow.baseUrl()).build()) {
            assertThat(failure(waiting, Duration.ofMillis(300)).kind()).isEqualTo(Kind.TIMEOUT);
        }
    }

    @Test
    void should_fail_at_once_when_asked_to_wait_past_the_deadline() {
        JEV.replyNext(429, "", Map.of("Retry-After", "55"));

        assertThat(failure(client, Duration.ofSeconds(50))).hasMessageContaining("rate");
        assertThat(JEV.requests()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "Retry-After, 7, 0, 7000, 7000",
        "retry-after-ms, 12.4, 0, 12, 12",
        "Retry-After, 61, 0, 375, 500",
        "Retry-After, soon, 1, 750, 1000",
        "Retry-After, 'Wed, 21 Oct 2015 07:28:00 GMT', 9, 3750, 5000"
    })
    void should_back_off_as_the_server_asks_within_reason(String name, String value, int attempt, long min, long max) {
        Duration delay = new Backoff(2, Duration.ofMillis(500)).after(attempt, Headers.of(name, value));

        assertThat(delay.toMillis()).isBetween(min, max);
    }

    @Test
    void should_free_the_connection_of_a_cancelled_request() {
        // OkHttp runs five calls to a host at once, so a sixth is answered only if these really end.
        for (int sent = 1; sent <= 5; sent++) {
            JEV.stallNext(LONG);
            CompletableFuture<Answers> pending = client.ask(PICK, Deadline.after(LONG));
            int expected = sent;
            await().pollInterval(Duration.ofMillis(10))
                    .until(() -> JEV.requests().size() == expected);
            pending.cancel(true);
        }

        assertThat(client.ask(PICK, Deadline.after(LONG))).succeedsWithin(LONG.dividedBy(2));
        assertThat(JEV.requests()).hasSize(6);
    }

    @Test
    void should_not_follow_a_redirect() {
        JEV.replyNext(307, "", Map.of("Location", JEV.baseUrl() + "/elsewhere/v1/systemone"));

        assertThat(failure(client, LONG)).hasMessageContaining("Redirects are not followed");
        assertThat(JEV.requests()).extracting(JevRequest::path).containsExactly("/v1/systemone");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "422|{\"detail\":[{\"type\":\"ECHO\",\"msg\":\"ECHO\",\"loc\":[\"ECHO\"],\"input\":\"ECHO\"}]}",
                "401|{\"error\":{\"message\":\"Wrong key ECHO\"}}",
                "400|{\"detail\":\"ECHO\"}",
                "400|{\"detail\":{\"error_type\":\"ECHO\",\"message\":\"Unknown model ECHO\"}}",
                "200|ECHO",
                "200|{\"answers\":{\"q\":{\"choice\":\"ECHO\"}}}"
            })
    void should_never_repeat_the_key_or_the_screen_from_a_reply(int status, String body) {
        JEV.replyNext(status, body.replace("ECHO", JEV.apiKey() + " " + SCREEN_TEXT));
        StringWriter trace = new StringWriter();

        failure(client, LONG).printStackTrace(new PrintWriter(trace));

        assertThat(trace + " " + client + " " + PICK).doesNotContain(JEV.apiKey(), SCREEN_TEXT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "{'choice':'c','probabilities':{'a':0.5,'b':0.5}}",
                "{'choice':'a','probabilities':{'a':0.2,'b':0.8}}",
                "{'choice':'a','probabilities':{'a':0.9,'b':0.8}}",
                "{'choice':'a','probabilities':{'a':0.3,'b':0.1}}",
                "{'choice':'a','probabilities':{'a':1.5,'b':-0.5}}",
                "{'choice':'a','probabilities':{'a':'high','b':0}}",
                "{'choice':'a','probabilities':{'a':0.6,'c':0.4}}",
                "{'noul':0.9}"
            })
    void should_refuse_an_answer_that_does_not_fit_its_question(String answer) {
        replyWith(answer);

        assertThat(failure(client, LONG).kind()).isEqualTo(Kind.INVALID_REPLY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'choice':'a','probabilities':{'a':0.49,'b':0.50}}|0.49",
                "{'choice':'a','confidence':0.6}|0.8",
                "{'choice':'a','provider':'x'}|0.5"
            })
    void should_accept_rounding_and_what_gateways_leave_out(String answer, double probability) {
        replyWith(answer);

        assertThat(client.ask(PICK, Deadline.after(LONG)).join().choice("q").probability())
                .isCloseTo(probability, within(1e-9));
    }

    @Test
    void should_accept_a_long_tail_that_rounds_to_nothing() {
        Map<String, String> options = new HashMap<>();
        IntStream.range(0, 255).forEach(i -> options.put("o" + i, ""));
        replyWith("{'choice':'o1','probabilities':{'o1':0.55,'o2':0.01,'o3':0.0}}");

        Answers answers = client.ask(ask("q", new Question.Choice("Which?", options)), Deadline.after(LONG))
                .join();

        assertThat(answers.choice("q").chosen()).isEqualTo("o1");
    }

    @Test
    void should_refuse_a_reply_past_the_size_limit() {
        JEV.replyNext(200, " ".repeat(5 << 20));

        assertThat(failure(client, LONG)).hasMessageContaining("over 4 MiB");
    }

    @Test
    void should_not_trust_answers_about_a_state_that_the_server_cut() {
        JEV.replyNext(200, "{\"answers\":{\"q\":{\"choice\":\"a\"}},\"usage\":{\"truncated\":true}}");

        assertThat(failure(client, LONG).kind()).isEqualTo(Kind.TOO_LARGE);
    }

    @Test
    void should_send_valid_text_when_the_screen_holds_half_a_character() {
        Questions broken = new Questions(JsonNodeFactory.instance.objectNode().put("text", "a\ud83d"), PICK.byId());

        client.ask(broken, Deadline.after(LONG)).join();

        assertThat(JEV.requests().get(0).body().at("/state/text").asText()).isEqualTo("a?");
    }

    @Test
    void should_say_so_when_used_after_closing() {
        client.close();

        assertThat(failure(client, LONG)).hasMessageContaining("closed");
    }

    private static JevClient.Builder builder() {
        return JevClient.builder().environment(JEV.environment()).timeout(LONG).retryDelay(Duration.ofMillis(1));
    }

    private static Questions ask(String id, Question question) {
        return new Questions(JsonNodeFactory.instance.objectNode().put("screen", SCREEN_TEXT), Map.of(id, question));
    }

    private static void replyWith(String answer) {
        JEV.replyNext(200, ("{'answers':{'q':" + answer + "}}").replace('\'', '"'));
    }

    private static DecisionException failure(JevClient client, Duration limit) {
        Throwable thrown =
                catchThrowable(() -> client.ask(PICK, Deadline.after(limit)).join());
        assertThat(thrown).hasCauseInstanceOf(DecisionException.class);
        return (DecisionException) thrown.getCause();
    }

    private static JsonNode recorded(String name) throws IOException {
        try (InputStream file = JevClientTest.class.getResourceAsStream("/recorded/" + name + ".json")) {
            return Json.MAPPER.readTree(file);
        }
    }
}
