package io.github.jevcua.testkit;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/**
 * A stand-in for Jev on loopback. It refuses what Jev documents that it refuses, and follows a script from the request
 * alone, so a question that leaves out the right element fails. It proves the wire and the loop, and says nothing of
 * Jev's accuracy.
 *
 * <pre>{@code
 * try (MockJev jev = MockJev.start()) {
 *     jev.whenGoalContains("6 + 7").click("6").click("+").click("7").click("=")
 *             .complete(showing("13")).read(showing("13"));
 *     DecisionPolicy policy = JevPolicy.of(JevClient.builder().environment(jev.environment()).build());
 * }
 * }</pre>
 */
public final class MockJev implements AutoCloseable {

    private static final String KEY = "mock-jev-key";
    private static final int JEV_STATE_TOKENS = 32_000;

    private final List<Map.Entry<String, JevScript>> scripts = new CopyOnWriteArrayList<>();
    private final Queue<UnaryOperator<ResponseDefinitionBuilder>> faults = new ConcurrentLinkedQueue<>();
    private final List<JevRequest> requests = new CopyOnWriteArrayList<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();
    private final WireMockServer server;
    private volatile Duration latency = Duration.ZERO;
    private volatile int stateTokens = JEV_STATE_TOKENS;

    private volatile Server imitated = Server.JEV;

    /** Whose rules it keeps. More may be added. */
    public enum Server {
        JEV,
        OLLAMA,
        LAYA
    }

    private MockJev() {
        server = new WireMockServer(options()
                .bindAddress("127.0.0.1")
                .dynamicPort()
                .http2PlainDisabled(true)
                .disableRequestJournal()
                .templatingEnabled(false)
                .asynchronousResponseEnabled(true)
                .extensions(new Responder()));
    }

    public static MockJev start() {
        MockJev jev = new MockJev();
        jev.server.start();
        jev.server.stubFor(any(anyUrl()).willReturn(aResponse()));
        return jev;
    }

    public String baseUrl() {
        return "http://127.0.0.1:" + server.port();
    }

    /** The only key that it accepts. */
    public String apiKey() {
        return KEY;
    }

    /** The variables that point a runtime or the {@code jev} command at this server. */
    public Map<String, String> environment() {
        return Map.of("TYPESAFE_API_KEY", KEY, "TYPESAFE_BASE_URL", baseUrl());
    }

    /** A new script for the subtasks whose goal holds this text. The earliest script that applies is followed. */
    public JevScript whenGoalContains(String text) {
        JevScript script = new JevScript();
        scripts.add(Map.entry(text, script));
        return script;
    }

    /** A new script for every goal. */
    public JevScript script() {
        return whenGoalContains("");
    }

    /** Refuses what that server refuses, in its words. Ollama and Laya ask for no key. */
    public MockJev imitate(Server server) {
        this.imitated = server;
        return this;
    }

    /** Delays every reply. */
    public MockJev latency(Duration latency) {
        this.latency = latency;
        return this;
    }

    /** Lowers the limit on the state and the longest question from 32,000 tokens. */
    public MockJev tokenLimit(int tokens) {
        this.stateTokens = tokens;
        return this;
    }

    /** Queues this reply for one request, in place of the scripted one. */
    public MockJev replyNext(int status, String body) {
        return replyNext(status, body, Map.of());
    }

    public MockJev replyNext(int status, String body, Map<String, String> headers) {
        faults.add(scripted -> {
            ResponseDefinitionBuilder reply = aResponse().withStatus(status).withBody(body);
            headers.forEach(reply::withHeader);
            return reply;
        });
        return this;
    }

    /** Queues a delay for one request. */
    public MockJev stallNext(Duration delay) {
        faults.add(scripted -> scripted.withFixedDelay(Math.toIntExact(delay.toMillis())));
        return this;
    }

    /** Queues, for one request, a reply that breaks off in its body. */
    public MockJev breakNext() {
        faults.add(scripted -> aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK));
        return this;
    }

    /** Oldest first. */
    public List<JevRequest> requests() {
        return List.copyOf(requests);
    }

    /** Why requests were refused, and what a script wanted that was not offered. Look here when a test fails. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** Forgets scripts, faults, limits and requests, so that tests can share a server. */
    public void reset() {
        scripts.clear();
        faults.clear();
        requests.clear();
        problems.clear();
        latency = Duration.ZERO;
        stateTokens = JEV_STATE_TOKENS;
        imitated = Server.JEV;
    }

    @Override
    public void close() {
        server.stop();
    }

    private ResponseDefinitionBuilder answer(JevRequest request) {
        if (!request.path().matches(".*/(v1/systemone|decisions)")) {
            problems.add("No endpoint at " + request.path());
            return aResponse().withStatus(404);
        }
        Optional<JevRules.Refusal> refusal = switch (imitated) {
            case JEV -> JevRules.check(request, KEY, stateTokens);
            case OLLAMA -> SelfHostedRules.ollama(request, stateTokens);
            case LAYA -> SelfHostedRules.laya(request);
        };
        if (refusal.isPresent()) {
            JsonNode detail = refusal.get().body().path("detail");
            problems.add("Refused: " + detail.path("error_type").asText()
                    + detail.at("/0/msg").asText() + detail.asText()
                    + refusal.get().body().path("error").asText());
            return json(refusal.get().status(), refusal.get().body());
        }
        JevReply reply = new JevReply(
                request, scriptFor(request.body().at("/state/task/goal").asText()));
        problems.addAll(reply.misses());
        ObjectNode body = reply.body();
        if (imitated == Server.LAYA) {
            body.withObjectProperty("usage").put("truncated", SelfHostedRules.layaCuts(request));
        }
        return json(200, body);
    }

    private JevScript scriptFor(String goal) {
        for (Map.Entry<String, JevScript> script : scripts) {
            if (goal.contains(script.getKey())) {
                return script.getValue();
            }
        }
        problems.add("No script for the goal: " + goal);
        return new JevScript();
    }

    private ResponseDefinitionBuilder json(int status, JsonNode body) {
        return aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withHeader("x-typesafe-request-id", "req_%032x".formatted(requests.size()))
                .withFixedDelay(Math.toIntExact(latency.toMillis()))
                .withBody(body.toString());
    }

    private static JevRequest read(Request http) {
        Map<String, String> headers = new HashMap<>();
        http.getAllHeaderKeys().forEach(name -> headers.put(name.toLowerCase(Locale.ROOT), http.getHeader(name)));
        try {
            return new JevRequest(http.getUrl(), headers, Json.MAPPER.readTree(http.getBody()));
        } catch (IOException notJson) {
            return new JevRequest(http.getUrl(), headers, MissingNode.getInstance());
        }
    }

    private final class Responder implements ResponseDefinitionTransformerV2 {
        @Override
        public ResponseDefinition transform(ServeEvent event) {
            JevRequest request = read(event.getRequest());
            UnaryOperator<ResponseDefinitionBuilder> fault = faults.poll();
            ResponseDefinitionBuilder reply = answer(request);
            // Recorded last, so that a test which sees the request may reset the server at once.
            requests.add(request);
            return (fault == null ? reply : fault.apply(reply)).build();
        }

        @Override
        public String getName() {
            return "mock-jev";
        }
    }
}
