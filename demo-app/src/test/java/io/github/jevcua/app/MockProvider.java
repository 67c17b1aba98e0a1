package io.github.jevcua.app;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.quarkus.internal.PlannerProvider;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A provider's model that calls one tool a number of times, and refuses what that provider is reported to refuse. */
final class MockProvider implements AutoCloseable {
    private static final String KEY = "sk-planted";

    private record Reply(int status, String body) {}

    final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    private final PlannerProvider provider;
    private final int rounds;
    private final HttpServer server;

    MockProvider(PlannerProvider provider, int rounds) throws IOException {
        this.provider = provider;
        this.rounds = rounds;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    Map<String, String> environment() {
        return Map.of(
                "QUARKUS_CUA_PLANNER_PROVIDER",
                provider.name().toLowerCase(Locale.ROOT),
                "QUARKUS_CUA_PLANNER_BASE_URL",
                "http://127.0.0.1:" + server.getAddress().getPort(),
                provider.keyVariable,
                KEY);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
            requests.add(request);
            Reply reply = provider == PlannerProvider.GEMINI
                    ? gemini(exchange.getRequestURI().getPath(), request)
                    : refusal(request).orElseGet(this::completion);
            byte[] body = reply.body.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(reply.status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private Optional<Reply> refusal(JsonNode request) {
        List<String> served = switch (provider) {
            case DEEPSEEK -> List.of("deepseek-flash");
            case OPENROUTER -> List.of("~deepseek/deepseek-flash-latest");
            case OPENAI -> List.of("gpt-6-luna", "gpt-5.6-terra");
            case ANTHROPIC -> List.of("claude-sonnet-5-5");
            default -> List.of("llama3.2");
        };
        if (!served.contains(request.path("model").asText())) {
            return Optional.of(
                    switch (provider) {
                        case DEEPSEEK -> error(400, "Model Not Exist");
                        case OPENROUTER -> error(400, "That is not a valid model ID");
                        default -> error(404, "No such thing");
                    });
        }
        boolean reasons = !request.path("reasoning_effort").asText().equals("none");
        if (provider == PlannerProvider.OPENAI && reasons && request.has("tools")) {
            return Optional.of(error(400, "Function tools with reasoning_effort are not supported"));
        }
        boolean dropped = request.path("messages").findParents("tool_calls").stream()
                .anyMatch(message -> message.path("reasoning_content").asText().isEmpty());
        boolean wantsItBack = provider == PlannerProvider.DEEPSEEK || provider == PlannerProvider.OPENROUTER;
        return wantsItBack && reasons && dropped
                ? Optional.of(error(400, "The reasoning_content must be passed back"))
                : Optional.empty();
    }

    private Reply completion() {
        int round = requests.size();
        // DeepSeek does not reason before every call.
        String reasoning = provider == PlannerProvider.DEEPSEEK
                ? "'reasoning_content':'" + (round % 2 == 1 ? "" : "Thought " + round) + "',"
                : "";
        String said = round > rounds
                ? "'content':'All done.'"
                : "'tool_calls':[{'id':'c" + round
                        + "','type':'function','function':{'name':'listApps','arguments':'{}'}}]";
        return new Reply(
                200,
                "{'id':'1','model':'m','choices':[{'index':0,'finish_reason':'stop','message':{'role':'assistant',"
                        + reasoning + said
                        + "}}],'usage':{'prompt_tokens':9,'completion_tokens':1,'total_tokens':10}}");
    }

    private Reply gemini(String path, JsonNode request) {
        if (!path.equals("/models/gemini-3.8-flash:generateContent")) {
            return error(404, "No such thing");
        }
        if (request.path("contents").findParents("functionCall").stream()
                .anyMatch(part -> !part.path("thoughtSignature").asText().equals("c2ln"))) {
            return error(400, "Function call is missing a thought_signature");
        }
        String part = requests.size() > rounds
                ? "{'text':'All done.'}"
                : "{'functionCall':{'id':'c1','name':'listApps','args':{}},'thoughtSignature':'c2ln'}";
        return new Reply(
                200,
                "{'candidates':[{'finishReason':'STOP','content':{'role':'model','parts':[" + part
                        + "]}}],'usageMetadata':{'promptTokenCount':9,'candidatesTokenCount':1,'totalTokenCount':10}}");
    }

    private static Reply error(int status, String message) {
        return new Reply(status, "{'error':{'message':'" + message + " (" + KEY + ")'}}");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
