package io.github.jevcua.app;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.testkit.MockJev;
import java.util.Map;

/** An OpenAI-compatible server on WireMock that gives queued replies. */
final class MockPlanner implements AutoCloseable {
    final MockJev server = MockJev.start();

    Map<String, String> environment() {
        return Map.of("DEEPSEEK_API_KEY", "sk-planner", "QUARKUS_CUA_PLANNER_BASE_URL", server.baseUrl());
    }

    void says(String text) {
        reply("\"content\":" + Json.write(text));
    }

    void calls(String tool, String arguments) {
        reply("\"tool_calls\":[{\"id\":\"1\",\"type\":\"function\",\"function\":{\"name\":\"%s\",\"arguments\":%s}}]"
                .formatted(tool, Json.write(arguments)));
    }

    private void reply(String message) {
        server.replyNext(200, """
                {"id":"1","model":"m","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant",%s}}],\
                "usage":{"prompt_tokens":90,"completion_tokens":10,"total_tokens":100}}""".formatted(message), Map.of("Content-Type", "application/json"));
    }

    @Override
    public void close() {
        server.close();
    }
}
