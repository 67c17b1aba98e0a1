package io.github.jevcua.app.command;

import io.github.jevcua.app.agent.DesktopAgent;
import io.github.jevcua.app.config.UserBeans;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "ask",
        description =
                "Gives a request to an agent that hands over subtasks as it goes, within the apps of `jev access`.")
class AskCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "REQUEST", description = "What you want, in plain words.")
    List<String> words = new ArrayList<>();

    private final Provider<DesktopAgent> agent;
    private final Provider<JevRuntime> runtime;
    private final PlannerModels models;
    private final UserBeans beans;

    AskCommand(Provider<DesktopAgent> agent, Provider<JevRuntime> runtime, PlannerModels models, UserBeans beans) {
        this.agent = agent;
        this.runtime = runtime;
        this.models = models;
        this.beans = beans;
    }

    @Override
    public Integer call() {
        String planner = models.require().name();
        String request = runtime.get().mask(Require.text(String.join(" ", words), "The request"));
        try {
            Objects.requireNonNullElse(agent.get().ask(request), "").lines().forEach(Terminal.output()::line);
            return ExitStatus.of(!beans.lastSubtaskFailed());
        } catch (RuntimeException e) {
            // Neither that limit nor a server out of reach has an exception of its own.
            return String.valueOf(e.getMessage()).contains("sequential tool")
                    ? ExitStatus.fail(
                            ExitStatus.NOT_COMPLETE,
                            "The agent used all its rounds of tool calls. Split the request, or raise"
                                    + " quarkus.langchain4j.ai-service.max-tool-executions. Actions shown above did happen.")
                    : ExitStatus.plannerFailed(planner, e);
        }
    }
}
