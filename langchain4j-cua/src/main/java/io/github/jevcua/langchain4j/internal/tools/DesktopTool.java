package io.github.jevcua.langchain4j.internal.tools;

import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.service.tool.ToolExecutionResult;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.lang.System.Logger.Level;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a call in its conversation's session. It throws nothing, so the model always hears what went wrong. */
public final class DesktopTool extends JsonTool {
    /** The name under which a run's context holds the chat memory id. */
    public static final String MEMORY_ID = "memory_id";

    /** A call whose arguments have been read, so that every mistake in them is found before anything is done. */
    public interface Call {
        Record on(Session session, RunOptions.Builder options);
    }

    /** A reply that goes to the model with a picture. */
    public record WithImage(Record reply, Capture image) {}

    /** A reply that goes to the model as it is, since JSON would escape each of its quotes and lines. */
    record PlainText(String text) {}

    private final Function<@Nullable Object, Session> sessions;
    private final Function<String, Call> reader;

    /** @param reader throws {@link IllegalArgumentException} naming what the model must fix */
    public DesktopTool(Function<@Nullable Object, Session> sessions, Function<String, Call> reader) {
        this.sessions = sessions;
        this.reader = reader;
    }

    @Override
    protected ToolExecutionResult reply(String arguments, Caller caller) {
        Call call;
        try {
            call = reader.apply(arguments);
        } catch (IllegalArgumentException e) {
            return error(e.getMessage() + " Nothing was done: fix the arguments and call again.");
        }
        RunOptions.Builder options = RunOptions.builder().cancellation(caller.cancellation());
        if (caller.listener() != null) {
            options.listener(caller.listener());
        }
        Object memoryId = caller.memoryId();
        if (memoryId != null) {
            options.context(MEMORY_ID, memoryId.toString());
        }
        try {
            Record reply = call.on(sessions.apply(memoryId), options);
            if (reply instanceof PlainText plain) {
                return ToolExecutionResult.builder().resultText(plain.text).build();
            }
            return reply instanceof WithImage pictured ? withImage(pictured) : result(reply);
        } catch (DesktopException e) {
            return error(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            System.getLogger(DesktopTool.class.getName()).log(Level.ERROR, "A desktop tool failed", e);
            return error("The tool failed unexpectedly (" + e.getClass().getSimpleName()
                    + "), perhaps after acting. Do not repeat the call; tell the user.");
        }
    }

    private static ToolExecutionResult withImage(WithImage pictured) {
        ImageContent image = ImageContent.from(Base64.getEncoder().encodeToString(pictured.image.png()), "image/png");
        return ToolExecutionResult.builder()
                .resultContents(List.of(TextContent.from(Json.write(pictured.reply)), image))
                .build();
    }

    public static Payload fields(String arguments, String... known) {
        return Payload.parse(arguments, "the arguments").withFields(List.of(known));
    }

    public static String required(Payload fields, String name) {
        return Require.text(fields.get(name).text(), name);
    }

    public static int number(Payload fields, String name) {
        return fields.get(name)
                .integer()
                .orElseThrow(() -> new IllegalArgumentException(name + " is missing. Give a whole number."));
    }
}
