package io.github.jevcua.app.command;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.TaskPrinter;
import io.github.jevcua.app.output.TaskPrompter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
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
        rights.forEach(request::context);
        facts.forEach(request::fact);
        secrets(options).forEach(request::secretFact);
        Optional.ofNullable(options.output).ifPresent(request::output);
        return run(options, rights, tasks -> tasks.start(request.build()));
    }

    int resume(String id, TaskOptions options, boolean approve, TaskReply.@Nullable Outcome outcome) {
        if (options.output != null || options.maxActions != null || options.timeout != null) {
            throw new IllegalArgumentException(
                    "A task keeps the output's shape and the budgets that it began with. Leave those out.");
        }
        TaskReply.Builder reply = TaskReply.builder().outcome(outcome);
        SubtaskOptions.pairs(options.facts, "--input").forEach(reply::input);
        secrets(options).forEach(reply::secretInput);
        Map<String, String> rights =
                new HashMap<>(look(tasks -> tasks.report(id).context()));
        Map.of(APPS, options.allowed, ORIGINS, options.browser.origins, RISKS, options.risks)
                .forEach((kind, more) ->
                        rights.merge(kind, String.join("\n", more), (old, added) -> old + "\n" + added));
        return run(
                options,
                rights,
                tasks -> approve ? approve(tasks, id, options, reply.build()) : tasks.resume(id, reply.build()));
    }

    /** An approval lasts only as long as this program, so the secrets that the task asks for again must come with it. */
    private static TaskView approve(Tasks tasks, String id, TaskOptions options, TaskReply secrets) {
        tasks.approve(id, Approval.GRANT);
        TaskView task = tasks.await(id, options.secrets.isEmpty() ? Duration.ZERO : Duration.ofDays(1));
        return task.state() == TaskState.NEEDS_INPUT && !task.fields().isEmpty() && !options.secrets.isEmpty()
                ? tasks.resume(id, secrets)
                : task;
    }

    /** For a call that drives nothing. */
    <T> T look(Function<Tasks, T> call) {
        try (JevRuntime jev =
                        runtimes.builder(List.of(), Mode.SUBTASK, List.of()).build();
                Tasks tasks = beans.taskStore(jev).build()) {
            return call.apply(tasks);
        }
    }

    private int run(TaskOptions options, Map<String, String> rights, Function<Tasks, TaskView> first) {
        TaskPrinter printer = new TaskPrinter(options.json);
        try (JevRuntime jev = RuntimeBuilders.start(runtime(options, rights).listener(printer::progress))) {
            Tasks.Builder configured = beans.taskBuilder(jev);
            Optional.ofNullable(options.maxActions).ifPresent(configured::maxActions);
            Optional.ofNullable(options.timeout).map(Duration::ofSeconds).ifPresent(configured::timeout);
            try (Tasks tasks = configured.build()) {
                TaskView task = first.apply(tasks);
                printer.begun(task);
                Optional<TaskPrompter> person = Terminal.console()
                        .filter(console -> !options.json)
                        .map(console -> new TaskPrompter(console, tasks));
                while (true) {
                    task = tasks.await(task.id(), Duration.ofDays(1));
                    int status = printer.view(task);
                    if (person.isEmpty() || !person.get().answer(task)) {
                        return status;
                    }
                }
            }
        }
    }

    private JevRuntime.Builder runtime(TaskOptions options, Map<String, String> rights) {
        List<String> apps =
                lines(rights, APPS).filter(name -> Origins.of(name).isEmpty()).toList();
        JevRuntime.Builder runtime = runtimes.builder(options.decider.choice, Mode.SUBTASK, apps);
        lines(rights, APPS).flatMap(name -> Origins.of(name).stream()).forEach(runtime::allowOrigins);
        lines(rights, ORIGINS).forEach(runtime::allowOrigins);
        if (Boolean.parseBoolean(rights.get(LAUNCHES))) {
            runtime.allowLaunchArguments(true);
        }
        lines(rights, RISKS).map(Risk::parse).forEach(risk -> {
            if (risk == Risk.PURCHASE) {
                throw new IllegalArgumentException(
                        "A task always stops before a purchase. Approve it at its checkpoint.");
            }
            runtime.allowRisks(risk);
        });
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
