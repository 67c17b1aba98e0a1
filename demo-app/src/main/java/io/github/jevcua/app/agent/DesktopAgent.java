package io.github.jevcua.app.agent;

import dev.langchain4j.service.SystemMessage;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.github.jevcua.quarkus.PlannerModelSupplier;
import io.quarkiverse.langchain4j.RegisterAiService;
import jakarta.enterprise.context.ApplicationScoped;

/**
 * The planner. It reads the request and calls {@code executeSubtask} once for each piece of work; the executor behind
 * that tool does the clicking, and answers with a short result.
 */
@ApplicationScoped
@RegisterAiService(
        chatLanguageModelSupplier = PlannerModelSupplier.class,
        toolProviderSupplier = CuaToolProviderSupplier.class)
public interface DesktopAgent {

    @SystemMessage("""
            You do the user's work on their desktop. Today is {current_date}. See which apps you may use, look at \
            the window, then hand over all its steps as one subtask. Tell the user what was done, and plainly what was not.""")
    String ask(String request);
}
