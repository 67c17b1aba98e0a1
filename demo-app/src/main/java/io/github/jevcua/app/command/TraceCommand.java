package io.github.jevcua.app.command;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.app.output.TracePage;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trace", description = "Exports a trace as JSON or as one HTML file. With no id, lists the latest.")
class TraceCommand implements Callable<Integer> {
    private static final int LISTED = 20;

    record Summary(String traceId, String at, String status, String goal) {}

    @Parameters(arity = "0..1", paramLabel = "ID", description = "A result's trace_id, or last.")
    @Nullable
    String id;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a page to read, to a new file.")
    @Nullable
    Path html;

    @Option(names = "--json", description = "List as JSON. One trace is always JSON, unless --html is given.")
    boolean json;

    private final RuntimeBuilders runtimes;

    TraceCommand(RuntimeBuilders runtimes) {
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws IOException {
        Traces traces = runtimes.traces();
        if (id == null && html == null) {
            list(traces);
            return ExitStatus.COMPLETE;
        }
        String wanted = id != null && !id.strip().equalsIgnoreCase("last")
                ? id
                : traces.ids().stream()
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("There is no trace yet. Run a subtask first."));
        JsonNode trace = Json.MAPPER.readTree(traces.toJson(wanted));
        if (html == null) {
            Terminal.output().json(trace);
        } else {
            Files.writeString(
                    Files.createFile(UserFiles.requireNew(html), PrivateFiles.file(html)), TracePage.of(trace));
        }
        return ExitStatus.COMPLETE;
    }

    private void list(Traces traces) throws IOException {
        List<Summary> summaries = new ArrayList<>();
        for (String each : traces.ids().stream().limit(LISTED).toList()) {
            JsonNode entries = Json.MAPPER.readTree(traces.toJson(each)).path("entries");
            summaries.add(new Summary(
                    each,
                    entries.path(0).path("at").asText(),
                    entries.path(entries.size() - 1).path("status").asText("-"),
                    entries.path(0).path("goal").asText("native actions")));
        }
        Terminal.report(json, summaries, terminal -> summaries.forEach(summary -> terminal.line(line(summary))));
    }

    private static String line(Summary summary) {
        return "%s  %.19s  %-16s  %s"
                .formatted(summary.traceId, summary.at, summary.status, Text.cut(summary.goal, 60));
    }
}
