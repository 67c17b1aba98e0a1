package io.github.jevcua.browser;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import java.util.Map;

/** Runs a caller's script in a page's own world. */
final class Script {
    private static final int LIMIT_MILLIS = 5000;

    private Script() {}

    /** The value as JSON, or what the script threw, with the text of the page's password fields taken out. */
    static String run(String script, Tab tab, Deadline deadline) {
        JsonNode reply = tab.await(
                tab.channel.ask(
                        "Runtime.evaluate",
                        Map.of(
                                "expression",
                                script,
                                "returnByValue",
                                true,
                                "awaitPromise",
                                true,
                                "timeout",
                                LIMIT_MILLIS)),
                deadline);
        JsonNode value = reply.at("/result/value");
        String result = reply.has("exceptionDetails")
                ? Json.write(Map.of(
                        "thrown",
                        reply.at("/exceptionDetails/exception/description").asText(value.asText())))
                : value.isMissingNode() ? "null" : value.toString();
        for (World world : tab.worlds()) {
            result = world.channel == tab.channel
                    ? world.call(deadline, "withoutPasswords", result).asText()
                    : result;
        }
        return result;
    }
}
