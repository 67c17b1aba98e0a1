package io.github.jevcua.app.demo;

import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;

import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import io.github.jevcua.app.output.RunPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The demo's job, on whichever desktop a runtime has: a sum in the calculator, and its result saved with the editor. */
public final class DemoRun {
    interface Assistant {
        String chat(String request);
    }

    public final DemoDocument document;
    public final List<SubtaskResult> subtasks = new CopyOnWriteArrayList<>();
    private final AtomicInteger plannerCalls = new AtomicInteger();
    private final Platform platform;
    private final Terminal terminal;

    /** @param screenshot null if the desktop gave none */
    public record Ending(
            String answer, int plannerCalls, @Nullable Path screenshot) {}

    public DemoRun(Platform platform, Path folder, Terminal terminal) throws IOException {
        this.platform = platform;
        this.terminal = terminal;
        document = new DemoDocument(folder, platform.editor);
    }

    public String request() {
        return "Work out 6 + 7 in %s and read the result. Then type only that result into the %s window \"%s\", and save it."
                .formatted(platform.calculator, platform.editor, document.title);
    }

    public JevRuntime.Builder configure(JevRuntime.Builder runtime) {
        return document.guard(runtime)
                .accessFrom(() -> new AccessList(Access.ALLOWLIST, List.of(platform.calculator, platform.editor)))
                .listener(new RunPrinter(terminal))
                .listener(event -> {
                    if (event instanceof RunEvent.Finished finished) {
                        subtasks.add(finished.result());
                    }
                });
    }

    /** @param sandbox the private desktop that the runtime is on, if any */
    public Ending run(JevRuntime jev, ChatModel planner, @Nullable Sandbox sandbox) throws IOException {
        Session editor = document.open(jev);
        // A new one, as the person's own may hold a sum of theirs.
        jev.open(SessionOptions.defaults()).observe(AppSpec.launching(platform.calculator), RunOptions.defaults());
        String answer = ask(watched(planner, plannerCalls, terminal), jev, request());
        return new Ending(Objects.requireNonNullElse(answer, ""), plannerCalls.get(), screenshot(editor, sandbox));
    }

    /** The job is done by now, and a picture may need a permission that it did not. */
    private @Nullable Path screenshot(Session editor, @Nullable Sandbox sandbox) throws IOException {
        Path file = document.file.resolveSibling("screenshot.png");
        if (sandbox != null) {
            sandbox.screenshot(file);
            return file;
        }
        try {
            return Files.write(file, editor.surround().screenshot().png());
        } catch (DesktopException e) {
            terminal.line(BOLD.of("screen   "), PLAIN.of("none. " + e.getMessage()));
            return null;
        }
    }

    /** Counts the calls to a planner, and prints each outline that it is given. */
    private static ChatModel watched(ChatModel model, AtomicInteger calls, Terminal terminal) {
        return new ChatModel() {
            @Override
            public ChatResponse chat(ChatRequest request) {
                calls.incrementAndGet();
                if (request.messages().get(request.messages().size() - 1) instanceof ToolExecutionResultMessage reply
                        && "observe".equals(reply.toolName())) {
                    terminal.line(BOLD.of("look"));
                    reply.text().lines().forEach(line -> terminal.line(DIM.of("  " + Text.cut(line, 110))));
                }
                return model.chat(request);
            }
        };
    }

    private static String ask(ChatModel planner, JevRuntime jev, String request) {
        return AiServices.builder(Assistant.class)
                .chatModel(planner)
                .chatMemory(MessageWindowChatMemory.withMaxMessages(100))
                .toolProvider(CuaToolProvider.builder().runtime(jev).build())
                .build()
                .chat(request);
    }
}
