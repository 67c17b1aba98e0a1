package io.github.jevcua.langchain4j;

import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives an AI service the desktop: {@code executeSubtask}, or in native mode the tools to act step by step. Each
 * conversation has a {@link Session}. Services and threads may share one provider: their calls take turns. What the
 * tools may do is set on the runtime, out of the model's reach.
 *
 * <pre>{@code
 * Assistant assistant = AiServices.builder(Assistant.class)
 *         .chatModel(chatModel)
 *         .toolProvider(CuaToolProvider.builder().runtime(jev).build())
 *         .build();
 * }</pre>
 */
public final class CuaToolProvider implements ToolProvider {

    /** The name under which approvers and listeners find the chat memory id in a run's context. */
    public static final String MEMORY_ID = "memory_id";

    /** The name of an invocation parameter that may hold a {@link Cancellation} for the call's runs. */
    public static final String CANCELLATION = "jev.cancellation";

    /** The memory id of an AI service that has none. */
    private static final String DEFAULT_MEMORY = "default";

    private final JevRuntime runtime;
    private final Conversations conversations;
    private final boolean images;

    private CuaToolProvider(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;
        Session shared = builder.session;
        SessionOptions options = builder.sessionOptions;
        this.conversations = new Conversations(() -> shared != null ? shared : runtime.open(options));
        this.images = builder.images;
    }

    public static Builder builder() {
        return new Builder();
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
        Function<@Nullable Object, Session> sessions = this::session;
        ToolProviderResult.Builder tools = ToolProviderResult.builder();
        if (session(request == null ? null : request.chatMemoryId()).mode() == Mode.SUBTASK) {
            tools.add(ToolSpecs.executeSubtask(runtime.guidance()), new ExecuteSubtask(sessions));
        } else {
            tools.add(NativeToolSpecs.observe(), new Observe(sessions))
                    .add(NativeToolSpecs.act(), new Act(sessions))
                    .add(NativeToolSpecs.window(), new ManageWindow(sessions, images))
                    .add(NativeToolSpecs.desktop(), new ManageDesktop(sessions));
            runtime.browser()
                    .ifPresent(browser ->
                            tools.add(NativeToolSpecs.page(browser.allowsScripts()), new ManagePage(sessions)));
        }
        return tools.add(ToolSpecs.listApps(), new ListApps(sessions, runtime)).build();
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private @Nullable Session session;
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

        /** One session of the runtime's for every conversation, in place of one each. */
        public Builder session(Session session) {
            this.session = session;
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
