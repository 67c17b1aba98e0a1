package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import java.util.Map;

/** Runs a caller's script in a page's own world. */
public final class ScriptRunner {
    private static final int LIMIT_MILLIS = 5000;

    private ScriptRunner() {}

    /** The value as JSON, or what the script threw, with the text of the page's password fields taken out. */
    public static String run(String script, Tab tab, Deadline deadline) {
        try {
            return evaluate(script, tab, deadline);
        } catch (DevTools.Rejected e) {
            throw new DesktopException(
                    ReasonCode.ACTION_FAILED,
                    "The script gave no value (" + e.getMessage() + "). It must end within " + LIMIT_MILLIS / 1000
                            + " s, stay on the page, and return what JSON can hold.",
                    e);
        }
    }

    private static String evaluate(String script, Tab tab, Deadline deadline) {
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
        JsonNode value = reply.at(
                reply.path("result").has("unserializableValue") ? "/result/unserializableValue" : "/result/value");
        String result = reply.has("exceptionDetails")
                ? Json.write(Map.of(
                        "thrown",
                        reply.at("/exceptionDetails/exception/description").asText(value.asText())))
                : value.isMissingNode() ? "null" : value.toString();
        for (IsolatedWorld world : tab.worlds()) {
            result = world.channel == tab.channel
                    ? world.call(deadline, "withoutPasswords", result).asText()
                    : result;
        }
        return result;
    }
}
