package io.github.jevcua.app.config;

import io.github.jevcua.app.output.RunPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.app.output.TerminalApprover;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;

/** The beans that come from the person's files, and the runtime of {@code jev ask}. */
@Singleton
public final class UserBeans {
    private final UserFiles files = new UserFiles(System.getenv());
    private volatile boolean lastSubtaskFailed;

    @Produces
    @Singleton
    CuaEnvironment environment() {
        return new CuaEnvironment(files.variables(warning -> Terminal.error().line("jev: " + warning)));
    }

    /** The agent's runtime: the extension's own, but within the person's saved choice of apps, and printing as it goes. */
    @Produces
    @Singleton
    JevRuntime runtime(RuntimeBuilders runtimes, CuaConfig config) {
        JevRuntime.Builder runtime =
                runtimes.builder(List.of(), config.mode(), List.of()).listener(new RunPrinter(Terminal.output()));
        TerminalApprover.ifInteractive().ifPresent(runtime::approver);
        return RuntimeBuilders.start(runtime);
    }

    void remember(@Observes RunEvent.Finished finished) {
        lastSubtaskFailed = !finished.result().complete();
    }

    public boolean lastSubtaskFailed() {
        return lastSubtaskFailed;
    }

    @Produces
    @Singleton
    AccessStore access(CuaConfig config) {
        return new AccessStore(
                files.accessFile(),
                config.access().orElse(null),
                config.allowedApps().orElse(List.of()));
    }
}
