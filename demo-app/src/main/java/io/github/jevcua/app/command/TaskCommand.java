package io.github.jevcua.app.command;

import io.github.jevcua.app.config.RowFiles;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.TaskPrinter;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.planner.task.TaskReply;
import io.github.jevcua.planner.task.TaskRequest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "task",
        description = "Runs a whole job given in plain words, or answers one that has paused.",
        sortOptions = false)
class TaskCommand implements Callable<Integer> {
    private static final String JSON = "Print JSON.";

    @Parameters(
            paramLabel = "WORDS",
            arity = "0..1",
            description = "The job, in quotes. A chat model turns it into a flow.")
    @Nullable
    String words;

    @Mixin
    TaskOptions options = new TaskOptions();

    private final ForegroundTasks foreground;

    TaskCommand(ForegroundTasks foreground) {
        this.foreground = foreground;
    }

    @Override
    public Integer call() {
        if (words == null) {
            throw new IllegalArgumentException(
                    "Give the job in quotes, or a command such as list (see `jev task --help`).");
        }
        return start(words, options);
    }

    @Command(name = "start", description = "The same as giving the words alone.", sortOptions = false)
    int start(@Parameters(paramLabel = "WORDS") String request, @Mixin TaskOptions given) {
        return foreground.start(TaskRequest.builder().request(request), List.of(), given);
    }

    @Command(
            name = "continue",
            description = "Answers a paused or interrupted task, and runs it on.",
            sortOptions = false)
    int resume(
            @Parameters(paramLabel = "ID") String id,
            @Option(
                            names = "--outcome",
                            paramLabel = "done|again",
                            description = "Whether the step in doubt took effect.")
                    TaskReply.@Nullable Outcome outcome,
            @Option(names = "--approve", description = "Allow, once, the action that waits.") boolean approve,
            @Mixin TaskOptions given) {
        if (approve && (outcome != null || !given.facts.isEmpty())) {
            throw new IllegalArgumentException("--approve answers by itself. Leave out the other answers.");
        }
        return foreground.resume(id, given, approve, outcome);
    }

    @Command(name = "await", description = "Waits for a task that another program runs.")
    int await(
            @Parameters(paramLabel = "ID") String id,
            @Option(names = "--seconds", defaultValue = "60", description = "The longest wait; 60 by default.")
                    int seconds,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin TaskOptions.Place place) {
        return foreground.look(
                place,
                tasks -> new TaskPrinter(json, place.temporal).view(tasks.await(id, Duration.ofSeconds(seconds))));
    }

    @Command(name = "cancel", description = "Ends a task. What it has done stays done.")
    int cancel(
            @Parameters(paramLabel = "ID") String id,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin TaskOptions.Place place) {
        foreground.look(place, tasks -> new TaskPrinter(json, place.temporal).view(tasks.cancel(id)));
        return ExitStatus.COMPLETE;
    }

    @Command(name = "report", description = "Prints a task's steps, and the values that it read.")
    int report(
            @Parameters(paramLabel = "ID") String id,
            @Option(
                            names = "--save",
                            paramLabel = "NAME=PATH",
                            description = "Save what it read under that name, as CSV or xlsx.")
                    @Nullable
                    List<String> saves,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin TaskOptions.Place place) {
        RowFiles files = new RowFiles(SubtaskOptions.pairs(Objects.requireNonNullElse(saves, List.of()), "--save"));
        return foreground.look(place, tasks -> {
            files.save(tasks, List.of(id), Terminal.progress(json));
            return new TaskPrinter(json, place.temporal).report(tasks.report(id));
        });
    }

    @Command(name = "list", description = "Lists the latest tasks.")
    int list(@Option(names = "--json", description = JSON) boolean json, @Mixin TaskOptions.Place place) {
        return foreground.look(place, tasks -> new TaskPrinter(json, place.temporal).list(tasks.list()));
    }

    @Command(name = "describe", description = "Explains how to write a flow.")
    int describe(@Option(names = "--json", description = JSON) boolean json) {
        return foreground.look(new TaskOptions.Place(), tasks -> new TaskPrinter(json, null).guide(tasks.describe()));
    }
}
