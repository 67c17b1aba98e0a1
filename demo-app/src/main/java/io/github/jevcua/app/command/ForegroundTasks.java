package io.github.jevcua.app.command;

import io.github.jevcua.app.config.Fleets;
import io.github.jevcua.app.config.RowFiles;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.BatchFollower;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.TaskPrinter;
import io.github.jevcua.app.output.TaskPrompter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.planner.internal.fleet.FleetTasks;
import io.github.jevcua.planner.task.TaskReply;
import io.github.jevcua.planner.task.TaskRequest;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a task in the foreground, with the rights that the person gave it, until it ends or nobody is there to ask. */
@Singleton
final class ForegroundTasks {
    /** What the command line allowed stays with the task, for when another command continues it. */
    private static final String APPS = "allowed_apps";

    private static final String LAUNCHES = "allowed_launches";
    private static final String ORIGINS = "allowed_origins";
    private static final String RISKS = "allowed_risks";

    private static final Duration TO_PROGRESS = Duration.ofSeconds(2);

    private final RuntimeBuilders runtimes;
    private final CuaBeans beans;
    private final CuaEnvironment environment;

    ForegroundTasks(RuntimeBuilders runtimes, CuaBeans beans, CuaEnvironment environment) {
        this.runtimes = runtimes;
        this.beans = beans;
        this.environment = environment;
    }

    /** @param named the apps and pages that the person's own flow opens */
    int start(TaskRequest.Builder request, List<AppSpec> named, TaskOptions options) {
        Map<String, String> facts = SubtaskOptions.pairs(options.facts, "--fact");
        Stream<String> inFlow = named.stream()
                .flatMap(app -> Stream.of(app.name(), app.launch(), app.process(), app.url()))
                .filter(Objects::nonNull)
                .map(name -> withFacts(name, facts))
                .map(name -> Origins.of(name.split("\\$\\{", -1)[0]).orElse(name))
                .filter(name -> !name.contains("${"));
        Map<String, String> rights = Map.of(
                APPS, Stream.concat(options.allowed.stream(), inFlow).distinct().collect(Collectors.joining("\n")),
                LAUNCHES, String.valueOf(named.stream().anyMatch(app -> app.launch() != null)),
                ORIGINS, String.join("\n", options.browser.origins),
                RISKS, String.join("\n", options.risks));
        if (options.place.temporal == null) {
            rights.forEach(request::context);
        } else {
            narrow(request, rights, options);
        }
        RowFiles.read(SubtaskOptions.pairs(options.rows, "--rows")).forEach(request::rows);
        facts.forEach(request::fact);
        secrets(options).forEach(request::secretFact);
        Optional.ofNullable(options.output).ifPresent(request::output);
        Optional.ofNullable(options.batch).ifPresent(name -> request.context(FleetTasks.BATCH, name));
        TaskRequest checked = request.build();
        if (options.each == null && options.batch == null) {
            return run(options, rights, tasks -> tasks.start(checked));
        } else if (options.each == null || options.place.temporal == null) {
            throw new IllegalArgumentException(
                    "One task a row needs --each and --temporal. On one desktop, --rows alone does them all.");
        }
        return runEach(checked, options.each, options);
    }

    /** On a fleet each worker's own rules bind, so these flags only take away. */
    private static void narrow(TaskRequest.Builder request, Map<String, String> rights, TaskOptions options) {
        if (!options.allowed.isEmpty() || !options.browser.origins.isEmpty()) {
            request.onlyApps(
                    Stream.concat(lines(rights, APPS), lines(rights, ORIGINS)).toList());
        }
        if (!options.risks.isEmpty()) {
            request.onlyRisks(options.risks.stream().map(Risk::parse).toList());
        }
        Optional.ofNullable(options.maxActions).ifPresent(request::maxActions);
        Optional.ofNullable(options.timeout).map(Duration::ofSeconds).ifPresent(request::timeout);
    }

    private int runEach(TaskRequest request, String rows, TaskOptions options) {
        RowFiles files = new RowFiles(SubtaskOptions.pairs(options.saves, "--save"));
        TaskPrinter printer = new TaskPrinter(options.json, options.place.temporal);
        return look(options.place, tasks -> {
            List<String> ids = tasks.startEach(request, rows);
            Terminal.progress(options.json)
                    .line(ids.size() + " rows are with the server. They go on if this command is stopped.");
            int status = BatchFollower.print(BatchFollower.follow(tasks, ids, printer), options.json, printer);
            if (status == ExitStatus.COMPLETE) {
                files.save(tasks, ids, Terminal.progress(options.json));
            } else if (!options.saves.isEmpty()) {
                Terminal.error().line("Nothing was saved, as not every row is done. Finish those, and run this again.");
            }
            return status;
        });
    }

    int resume(String id, TaskOptions options, boolean approve, TaskReply.@Nullable Outcome outcome) {
        if (options.output != null || !options.rows.isEmpty() || options.each != null || options.batch != null) {
            throw new IllegalArgumentException(
                    "A task keeps the output's shape and the rows that it began with. Leave those out.");
        }
        boolean raises = options.maxActions != null || options.timeout != null;
        TaskReply.Builder reply = TaskReply.builder().outcome(outcome);
        SubtaskOptions.pairs(options.facts, "--input").forEach(reply::input);
        secrets(options).forEach(reply::secretInput);
        Map<String, String> rights = new HashMap<>(
                options.place.temporal == null
                        ? look(options.place, tasks -> tasks.report(id).context())
                        : Map.of());
        Map.of(APPS, options.allowed, ORIGINS, options.browser.origins, RISKS, options.risks)
                .forEach((kind, more) ->
                        rights.merge(kind, String.join("\n", more), (old, added) -> old + "\n" + added));
        return run(options, rights, tasks -> {
            if (raises) {
                TaskView task = tasks.setBudget(
                        id,
                        options.maxActions,
                        Optional.ofNullable(options.timeout)
                                .map(Duration::ofSeconds)
                                .orElse(null));
                // Where there is one way on, a larger budget means to take it.
                if (outcome == null && task.outcomes().equals(List.of(TaskReply.Outcome.AGAIN))) {
                    reply.outcome(TaskReply.Outcome.AGAIN);
                }
            }
            return approve ? approve(tasks, id, options, reply.build()) : tasks.resume(id, reply.build());
        });
    }

    /** An approval lasts only as long as this program, so the secrets that the task asks for again must come with it. */
    private static TaskView approve(Tasks tasks, String id, TaskOptions options, TaskReply secrets) {
        tasks.approve(id, Approval.GRANT);
        TaskView task = tasks.await(id, options.secrets.isEmpty() ? Duration.ZERO : Duration.ofDays(1));
        return task.state() == TaskState.NEEDS_INPUT && !task.fields().isEmpty() && !options.secrets.isEmpty()
                ? tasks.resume(id, secrets)
                : task;
    }

    /** For a call that drives nothing here. */
    <T> T look(TaskOptions.Place place, Function<Tasks, T> call) {
        try (JevRuntime jev =
                        runtimes.builder(List.of(), Mode.SUBTASK, List.of()).build();
                Fleet fleet = place.temporal == null ? null : Fleets.connect(place.temporal, environment.variables());
                Tasks tasks = (fleet == null
                                ? beans.taskStore(jev)
                                : Tasks.builder().runtime(jev).fleet(fleet))
                        .build()) {
            return call.apply(tasks);
        }
    }

    private int run(TaskOptions options, Map<String, String> rights, Function<Tasks, TaskView> first) {
        RowFiles files = new RowFiles(SubtaskOptions.pairs(options.saves, "--save"));
        TaskPrinter printer = new TaskPrinter(options.json, options.place.temporal);
        Function<Tasks, Integer> work = tasks -> follow(tasks, first.apply(tasks), printer, files, options.json);
        if (options.place.temporal != null) {
            return look(options.place, work);
        }
        try (JevRuntime jev = RuntimeBuilders.start(runtime(options, rights).listener(printer::progress));
                Tasks tasks = withCeilings(beans.taskBuilder(jev), options.maxActions, options.timeout)
                        .build()) {
            return work.apply(tasks);
        }
    }

    private static int follow(Tasks tasks, TaskView first, TaskPrinter printer, RowFiles files, boolean json) {
        printer.begun(first);
        Optional<TaskPrompter> person =
                Terminal.console().filter(console -> !json).map(console -> new TaskPrompter(console, tasks));
        while (true) {
            TaskView task = tasks.await(first.id(), TO_PROGRESS);
            if (task.state() == TaskState.RUNNING) {
                printer.progress(task.progress());
                continue;
            }
            int status = printer.view(task);
            if (task.state() == TaskState.DONE) {
                files.save(tasks, List.of(task.id()), Terminal.progress(json));
            }
            if (person.isEmpty() || !person.get().answer(task)) {
                return status;
            }
        }
    }

    static Tasks.Builder withCeilings(Tasks.Builder tasks, @Nullable Integer maxActions, @Nullable Long seconds) {
        Optional.ofNullable(maxActions).ifPresent(tasks::maxActions);
        Optional.ofNullable(seconds).map(Duration::ofSeconds).ifPresent(tasks::timeout);
        return tasks;
    }

    /** Under the person's choice of apps, with these apps, origins and risks too. */
    static JevRuntime.Builder allowing(
            RuntimeBuilders runtimes, DeciderOption decider, List<String> names, List<String> risks) {
        JevRuntime.Builder runtime = runtimes.builder(
                decider.choice,
                Mode.SUBTASK,
                names.stream().filter(name -> Origins.of(name).isEmpty()).toList());
        names.stream().flatMap(name -> Origins.of(name).stream()).forEach(runtime::allowOrigins);
        risks.stream().map(Risk::parse).forEach(risk -> {
            if (risk == Risk.PURCHASE) {
                throw new IllegalArgumentException(
                        "A task always stops before a purchase. Approve it at its checkpoint.");
            }
            runtime.allowRisks(risk);
        });
        return runtime;
    }

    private JevRuntime.Builder runtime(TaskOptions options, Map<String, String> rights) {
        JevRuntime.Builder runtime = allowing(
                runtimes,
                options.decider,
                lines(rights, APPS).toList(),
                lines(rights, RISKS).toList());
        lines(rights, ORIGINS).forEach(runtime::allowOrigins);
        if (Boolean.parseBoolean(rights.get(LAUNCHES))) {
            runtime.allowLaunchArguments(true);
        }
        return options.browser
                .applyTo(runtime, runtimes.browser())
                .desktop(runtimes.desktopWithout(SubtaskOptions.secretVariables(options.secrets)));
    }

    private Map<String, String> secrets(TaskOptions options) {
        return SubtaskOptions.secrets(options.secrets, environment.variables());
    }

    private static Stream<String> lines(Map<String, String> rights, String kind) {
        return rights.getOrDefault(kind, "").lines().filter(line -> !line.isBlank());
    }

    /** An address that is given as a fact was named on the command line. */
    private static String withFacts(String name, Map<String, String> facts) {
        Matcher first = Pattern.compile("\\$\\{([^}]*)}").matcher(name);
        return !first.lookingAt()
                ? name
                : facts.entrySet().stream()
                        .filter(fact -> Text.letters(fact.getKey()).equals(Text.letters(first.group(1))))
                        .findFirst()
                        .map(fact -> fact.getValue().strip() + name.substring(first.end()))
                        .orElse(name);
    }
}
