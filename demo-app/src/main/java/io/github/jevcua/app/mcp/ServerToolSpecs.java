package io.github.jevcua.app.mcp;

import static io.github.jevcua.langchain4j.internal.tools.ToolSpecs.tool;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import io.github.jevcua.runtime.Mode;
import java.util.List;

/** The tools that only the MCP server has. In Java, the host does these things itself. */
public final class ServerToolSpecs {
    static final String AWAIT = "awaitCall";
    static final String CANCEL = "cancelCall";
    static final String RESUME = "resumeSession";
    static final String CALL_ID = "call_id";
    static final String USER_AGREED = "user_agreed";

    private ServerToolSpecs() {}

    public static List<ToolSpecification> in(Mode mode) {
        ToolSpecification await = tool(AWAIT, "Waits for a call that replied RUNNING, and gives its result.", callId());
        ToolSpecification cancel = tool(CANCEL, "Stops a call that replied RUNNING, and says what it did.", callId());
        ToolSpecification resume = tool(
                RESUME,
                "Goes on after a pause or a stop. Observe again afterwards.",
                JsonObjectSchema.builder()
                        .addBooleanProperty(USER_AGREED, "True only if the user has since told you to go on.")
                        .required(USER_AGREED));
        return mode == Mode.NATIVE ? List.of(await, cancel, resume) : List.of(await, cancel);
    }

    private static JsonObjectSchema.Builder callId() {
        return JsonObjectSchema.builder().addStringProperty(CALL_ID).required(CALL_ID);
    }
}
