package io.github.jevcua.app.mcp;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.AiServiceTool;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.task.TaskToolProvider;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.ArrayList;
import java.util.List;

/** The client's one session and its tools. A stopped session can be followed by another, within the same budget. */
public final class Conversation {
    private final CuaToolProvider.Builder providers;
    private final SessionOptions.Builder options;
    private final TaskToolProvider tasks;
    private CuaToolProvider provider;
    private int budget;

    /** @param budget the most actions of all its sessions together */
    public Conversation(
            CuaToolProvider.Builder providers, SessionOptions.Builder options, int budget, TaskToolProvider tasks) {
        this.providers = providers;
        this.options = options;
        this.budget = budget;
        this.tasks = tasks;
        this.provider = nextProvider();
    }

    Mode mode() {
        return session().mode();
    }

    boolean isActive() {
        return session().phase() == Session.Phase.ACTIVE;
    }

    List<ToolSpecification> specifications() {
        return tools().stream().map(AiServiceTool::toolSpecification).toList();
    }

    CallToolResult call(String name, String arguments, InvocationContext context) {
        AiServiceTool tool = tools().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        CallToolResult reply = Replies.of(tool.toolExecutor()
                .executeWithContext(
                        ToolExecutionRequest.builder()
                                .name(name)
                                .arguments(arguments)
                                .build(),
                        context));
        return isActive() ? reply : Replies.noted(reply, "Once the user tells you to go on, call resumeSession.");
    }

    /** False if the session was stopped with its budget spent. */
    synchronized boolean resume() {
        Session session = session();
        if (session.phase() != Session.Phase.STOPPED) {
            session.resume();
            return true;
        }
        if (session.actionsTaken() >= budget) {
            return false;
        }
        budget -= session.actionsTaken();
        options.after(session);
        provider = nextProvider();
        return true;
    }

    private CuaToolProvider nextProvider() {
        return providers.sessionOptions(options.maxActions(budget).build()).build();
    }

    synchronized Session session() {
        return provider.session(null);
    }

    private synchronized List<AiServiceTool> tools() {
        List<AiServiceTool> tools = new ArrayList<>(provider.provideTools(null).aiServiceTools());
        if (mode() == Mode.SUBTASK) {
            tools.addAll(tasks.provideTools(null).aiServiceTools());
        }
        return tools;
    }
}
