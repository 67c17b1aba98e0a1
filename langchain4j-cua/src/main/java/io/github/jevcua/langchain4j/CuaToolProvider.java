package io.github.jevcua.langchain4j;

import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.langchain4j.internal.nativemode.ActTool;
import io.github.jevcua.langchain4j.internal.nativemode.DesktopControlTool;
import io.github.jevcua.langchain4j.internal.nativemode.NativeToolSpecs;
import io.github.jevcua.langchain4j.internal.nativemode.ObserveTool;
import io.github.jevcua.langchain4j.internal.nativemode.PageTool;
import io.github.jevcua.langchain4j.internal.nativemode.WindowTool;
import io.github.jevcua.langchain4j.internal.tools.ConversationSessions;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool;
import io.github.jevcua.langchain4j.internal.tools.ListAppsTool;
import io.github.jevcua.langchain4j.internal.tools.OutlineTool;
import io.github.jevcua.langchain4j.internal.tools.ServiceSetup;
import io.github.jevcua.langchain4j.internal.tools.SubtaskTool;
import io.github.jevcua.langchain4j.internal.tools.ToolSpecs;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives an AI service the desktop: {@code observe} and {@code executeSubtask}, or in native mode the tools to act step by step. Each
 * conversation has a {@link Session}. Services and threads may share one provider: their calls take turns. What the
 * tools may do is set on the runtime, out of the model's reach.
 *
 * <pre>{@code
 * CuaToolProvider tools = CuaToolProvider.builder().runtime(jev).build();
 * Assistant assistant = tools.serviceBuilder(Assistant.class).chatModel(chatModel).build();
 * }</pre>
 */
public final class CuaToolProvider implements ToolProvider {

    /** The name under which approvers and listeners find the chat memory id in a run's context. */
    public static final String MEMORY_ID = DesktopTool.MEMORY_ID;

    /** The memory id of an AI service that has none. */
    private static final String DEFAULT_MEMORY = "default";

    private final JevRuntime runtime;
    private final ConversationSessions conversations;
    private final boolean images;

    private CuaToolProvider(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;

        SessionOptions options = builder.sessionOptions;
        this.conversations = new ConversationSessions(() -> runtime.open(options));
        this.images = builder.images;
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@code AiServices.builder(type)} with these tools, set up so that cancelling a call of the service stops its
     * subtask, and the calls of one reply keep their order. It also sets the two error handlers that LangChain4j warns
     * about. They concern only your other tools, since these throw nothing: wrong arguments go back to the model, and
     * any other exception ends the call.
     */
    public <T> AiServices<T> serviceBuilder(Class<T> type) {
        return ServiceSetup.builder(type).toolProvider(this);
    }

    /** A conversation's session, for the host to pause, resume, stop, or switch to another mode. */
    public Session session(@Nullable Object memoryId) {
        return conversations.session(Objects.requireNonNullElse(memoryId, DEFAULT_MEMORY));
    }

    /** Gives a conversation a new session at its next call, as it needs after a stop. */
    public void forget(@Nullable Object memoryId) {
        conversations.forget(Objects.requireNonNullElse(memoryId, DEFAULT_MEMORY));
    }

    @Override
    public ToolProviderResult provideTools(@Nullable ToolProviderRequest request) {

        ToolProviderResult.Builder tools = ToolProviderResult.builder();
        if (session(request == null ? null : request.chatMemoryId()).mode() == Mode.SUBTASK) {
            tools.add(ToolSpecs.executeSubtask(runtime.guidance()), tool(SubtaskTool::read))
                    .add(ToolSpecs.observe(), tool(arguments -> OutlineTool.read(arguments, runtime)));
        } else {
            tools.add(NativeToolSpecs.observe(), tool(ObserveTool::read))
                    .add(NativeToolSpecs.act(), tool(ActTool::read))
                    .add(NativeToolSpecs.window(), tool(arguments -> WindowTool.read(arguments, images)))
                    .add(NativeToolSpecs.desktop(), tool(DesktopControlTool::read));
            runtime.browser()
                    .ifPresent(
                            browser -> tools.add(NativeToolSpecs.page(browser.allowsScripts()), tool(PageTool::read)));
        }
        return tools.add(ToolSpecs.listApps(), tool(arguments -> ListAppsTool.read(arguments, runtime)))
                .build();
    }

    private DesktopTool tool(Function<String, DesktopTool.Call> reader) {
        return new DesktopTool(this::session, reader);
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;

        private SessionOptions sessionOptions = SessionOptions.defaults();
        private boolean images;

        private Builder() {}

        /** Required. It stays yours to close. */
        public Builder runtime(JevRuntime runtime) {
            this.runtime = Objects.requireNonNull(runtime, "runtime");
            return this;
        }

        /** How each conversation's session begins: its mode, app and budget. */
        public Builder sessionOptions(SessionOptions options) {
            this.sessionOptions = options;
            return this;
        }

        /** Returns screenshots as image content, which some clients throw on, and not as files. */
        public Builder images(boolean images) {
            this.images = images;
            return this;
        }

        public CuaToolProvider build() {
            if (runtime == null) {
                throw new IllegalStateException(
                        "The tools need a runtime. Call runtime(JevRuntime.builder().allowApps(...).build()).");
            }
            return new CuaToolProvider(runtime, this);
        }
    }
}
