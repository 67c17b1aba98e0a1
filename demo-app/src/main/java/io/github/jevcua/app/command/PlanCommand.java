package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.PlanPrinter;
import io.github.jevcua.app.output.RunPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.app.output.TerminalApprover;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.planner.Plan;
import io.github.jevcua.planner.PlanResult;
import io.github.jevcua.planner.PlanRunner;
import io.github.jevcua.planner.PlanRunner.Choice;
import io.github.jevcua.planner.Planner;
import io.github.jevcua.planner.Planning;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "plan", description = "Has a chat model turn a request into steps, and runs them.", sortOptions = false)
class PlanCommand implements Callable<Integer> {
    private static final Map<String, Choice> ANSWERS = Map.of(
            "y",
            Choice.RUN,
            "yes",
            Choice.RUN,
            "n",
            Choice.SKIP,
            "no",
            Choice.SKIP,
            "q",
            Choice.QUIT,
            "quit",
            Choice.QUIT);

    record Totals(
            int plannerCalls,
            int decisionCalls,
            int actions,
            long plannerTokens,
            long decisionTokens,
            long elapsedMs) {}

    record Report(
            boolean complete,
            String reason,
            JsonNode plan,
            List<SubtaskResult> steps,
            Map<String, Value> values,
            Totals totals) {}

    @Option(names = "--request", paramLabel = "TEXT", description = "What you want, in plain words.")
    @Nullable
    String request;

    @Option(names = "--file", paramLabel = "FILE", description = "Run a saved plan, which needs no planner.")
    @Nullable
    Path file;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the plan to a new file before running it.")
    @Nullable
    Path save;

    @Option(
            names = {"-y", "--yes"},
            description = "Run every step unasked. This approves no risky action.")
    boolean yes;

    @Option(names = "--allow", paramLabel = "APP", description = "Allow this app too. Repeatable.")
    List<String> allowed = new ArrayList<>();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    DeciderOption decider = new DeciderOption();

    @Option(names = "--json", description = "Print a report as JSON, and everything else on standard error.")
    boolean json;

    private final RuntimeBuilders runtimes;
    private final PlannerModels models;
    private final BufferedReader answers = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    PlanCommand(RuntimeBuilders runtimes, PlannerModels models) {
        this.runtimes = runtimes;
        this.models = models;
    }

    @Override
    public Integer call() throws IOException {
        if ((request == null) == (file == null)) {
            throw new IllegalArgumentException("Give either --request TEXT or --file FILE.");
        }
        if (save != null) {
            UserFiles.requireNew(save);
        }
        long start = System.nanoTime();
        Terminal terminal = Terminal.progress(json);
        JevRuntime.Builder runtime = limits.applyTo(runtimes.builder(decider.choice, Mode.SUBTASK, allowed))
                .listener(new RunPrinter(terminal));
        TerminalApprover.ifInteractive().filter(person -> !yes && !json).ifPresent(runtime::approver);
        try (JevRuntime jev = RuntimeBuilders.start(runtime)) {
            Planning planning = planning(jev);
            if (save != null && planning.plan().refusal().isEmpty()) {
                Files.writeString(
                        Files.createFile(save, PrivateFiles.file(save)),
                        planning.plan().toJson());
            }
            planning.plan().steps().forEach(jev::learnSecrets);
            new PlanPrinter(terminal, jev::mask).print(planning.plan());
            PlanResult result = PlanRunner.builder()
                    .runtime(jev)
                    .confirmation((number, step) -> confirm(number, terminal))
                    .build()
                    .run(planning.plan());
            Totals totals = new Totals(
                    planning.calls(),
                    result.steps().stream().mapToInt(SubtaskResult::decisions).sum(),
                    result.steps().stream()
                            .mapToInt(SubtaskResult::actionsTaken)
                            .sum(),
                    planning.tokens(),
                    jev.deciderTokens(),
                    TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            print(result, totals, terminal);
            if (json) {
                Terminal.output()
                        .json(new Report(
                                result.complete(),
                                result.reason(),
                                masked(Json.MAPPER.readTree(planning.plan().toJson()), jev),
                                result.steps(),
                                result.values(),
                                totals));
            }
            return ExitStatus.of(result.complete());
        }
    }

    /** String by string, as JSON's escapes would hide a secret, and its numbers could match a short one. */
    private static JsonNode masked(JsonNode node, JevRuntime jev) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(masked(field.getValue(), jev)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> array.set(i, masked(array.get(i), jev)));
        }
        return node.isTextual() ? TextNode.valueOf(jev.mask(node.asText())) : node;
    }

    private Planning planning(JevRuntime jev) {
        if (request != null) {
            Planner planner = Planner.builder()
                    .chatModel(models.require().model())
                    .runtime(jev)
                    .build();
            if (jev.apps().isEmpty()) {
                throw new IllegalArgumentException("No app is allowed. Give --allow APP, or run `jev access add APP`.");
            }
            return planner.plan(request);
        }
        return new Planning(Plan.fromJson(UserFiles.readExisting(Objects.requireNonNull(file), "plan")), 0, 0);
    }

    private Choice confirm(int number, Terminal terminal) {
        while (!yes) {
            terminal.line(BOLD.of("Run step " + number + "? "), DIM.of("y to run, n to skip, q to quit"));
            Choice choice = ANSWERS.get(nextLine().strip().toLowerCase(Locale.ROOT));
            if (choice != null) {
                return choice;
            }
        }
        return Choice.RUN;
    }

    /** The end of the input quits. */
    private String nextLine() {
        try {
            return Objects.requireNonNullElse(answers.readLine(), "q");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void print(PlanResult result, Totals totals, Terminal terminal) {
        terminal.line((result.complete() ? GOOD : BAD).of(result.reason()));
        terminal.line(PLAIN.of(String.format(
                Locale.ROOT,
                "%d planner calls, %d decision calls, %d actions, %d tokens (planner %d, decider %d), %.1f s",
                totals.plannerCalls,
                totals.decisionCalls,
                totals.actions,
                totals.plannerTokens + totals.decisionTokens,
                totals.plannerTokens,
                totals.decisionTokens,
                totals.elapsedMs / 1000.0)));
    }
}
