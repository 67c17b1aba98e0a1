package io.github.jevcua.app.command;

import io.github.jevcua.app.config.Fleets;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Offers this desktop and browser to the tasks on a Temporal server.",
        sortOptions = false)
class WorkerCommand implements Callable<Integer> {
    private static final int MOST_DESKTOPS = 64;

    @Option(names = "--temporal", paramLabel = "HOST:PORT", required = true, description = "The server.")
    String temporal = "";

    @Option(
            names = "--desktops",
            paramLabel = "N",
            description = "Linux: start this many private desktops, and offer those.")
    @Nullable
    Integer desktops;

    @Option(names = "--allow", paramLabel = "APP|ORIGIN", description = "Allow this app or site too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Option(
            names = "--allow-risk",
            paramLabel = "KIND",
            split = ",",
            description = "send, submit, delete, overwrite or close.")
    List<String> risks = new ArrayList<>();

    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "The ceiling on one task's actions; 500 by default.")
    @Nullable
    Integer maxActions;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The ceiling on one task's running time; 1800 by default.")
    @Nullable
    Long timeout;

    @Mixin
    BrowserFlags browser = new BrowserFlags();

    @Mixin
    DeciderOption decider = new DeciderOption();

    private final RuntimeBuilders runtimes;
    private final CuaBeans beans;
    private final CuaEnvironment environment;

    WorkerCommand(RuntimeBuilders runtimes, CuaBeans beans, CuaEnvironment environment) {
        this.runtimes = runtimes;
        this.beans = beans;
        this.environment = environment;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (desktops != null && (desktops < 1 || desktops > MOST_DESKTOPS)) {
            throw new IllegalArgumentException("--desktops is " + desktops + ". Give 1 to " + MOST_DESKTOPS + ".");
        }
        Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
        // The fleet first, so that each task is handed back before its desktop goes.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> closers.forEach(Runnable::run), "jev-stop"));
        Fleet fleet = Fleets.connect(temporal, environment.variables());
        List<Fleet.Desktop> offered = new ArrayList<>();
        for (int left = Objects.requireNonNullElse(desktops, 1); left > 0; left--) {
            JevRuntime.Builder runtime = runtime();
            if (desktops != null) {
                Sandbox sandbox = Sandbox.start();
                closers.push(sandbox::close);
                runtime.desktop(sandbox.environment());
            }
            JevRuntime jev = runtime.build();
            closers.push(jev::close);
            offered.add(told(ForegroundTasks.withCeilings(beans.taskBuilder(jev), maxActions, timeout)
                    .buildDesktop()));
        }
        closers.push(fleet::close);
        fleet.offer(offered);
        Terminal.output()
                .line("Offering " + offered.size() + (offered.size() == 1 ? " desktop" : " desktops") + " to "
                        + temporal + ". Ctrl-C stops.");
        new CountDownLatch(1).await();
        return ExitStatus.COMPLETE;
    }

    private JevRuntime.Builder runtime() {
        JevRuntime.Builder runtime = ForegroundTasks.allowing(runtimes, decider, allowed, risks);
        return browser.applyTo(runtime, runtimes.browser());
    }

    private static Fleet.Desktop told(Fleet.Desktop desktop) {
        return (id, log, lease) -> {
            Terminal.output().line("task " + id);
            return desktop.work(id, log, lease);
        };
    }
}
