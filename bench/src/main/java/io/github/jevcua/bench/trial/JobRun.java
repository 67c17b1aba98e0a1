package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.bench.browser.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An open job: its app, its {@code jev mcp}, and a log that is on disk after every call. */
final class JobRun implements AutoCloseable {
    static final int MAX_CALLS = 15;

    private final Path folder;
    private final RunningApp app;
    private final JevServer server;
    private final List<JobLog.Call> calls = new ArrayList<>();
    private final List<Question> questions = new CopyOnWriteArrayList<>();

    JobRun(Job job, Path launcher, Path folder) throws IOException, InterruptedException {
        this.folder = Files.createDirectories(folder).toAbsolutePath();
        app = new RunningApp(job);
        try {
            server = new JevServer(launcher, app.sandbox, settings(app, this.folder), this::approves);
            log(null);
        } catch (IOException | RuntimeException e) {
            app.close();
            throw e;
        }
    }

    private static Map<String, String> settings(RunningApp app, Path folder) {
        Map<String, String> settings = new HashMap<>();
        if (app.app.page() == null) {
            settings.put("allowed-apps", String.join(",", app.app.allow()));
        } else {
            settings.put("allowed-origins", app.placeholders.origin());
            settings.put("browser.headless", "true");
            settings.put(
                    "browser.arguments",
                    Chromium.ARGUMENTS.stream()
                            .map(argument -> argument.replace(",", "\\,"))
                            .collect(Collectors.joining(",")));
        }
        app.job.secrets().forEach((name, value) -> settings.put("secrets." + name, value));
        settings.put("traces.directory", folder.resolve(app.job.name()).toString());
        settings.put("traces.full-text", "true");
        return settings;
    }

    private boolean approves(String text) {
        Question question = Question.answer(text, app.job.risks());
        questions.add(question);
        return question.approved();
    }

    String brief() {
        return app.brief();
    }

    synchronized JobLog replay(Recording recording) throws IOException, InterruptedException {
        for (Recording.Call call : recording.calls()) {
            call(call.tool(), call.argumentsFor(app.placeholders, calls));
        }
        return end(recording.claimedDone(), recording.answerAfter(app.job, calls));
    }

    synchronized JobLog.Call call(String tool, JsonNode arguments) throws IOException {
        if (calls.size() >= MAX_CALLS) {
            throw new IllegalArgumentException("This job has had its " + MAX_CALLS + " calls. End it.");
        }
        questions.clear();
        long start = System.nanoTime();
        String reply = server.call(tool, arguments);
        JobLog.Call call = new JobLog.Call(
                tool,
                arguments,
                List.copyOf(questions),
                reply,
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        calls.add(call);
        log(null);
        return call;
    }

    synchronized JobLog end(boolean claimedDone, String answer) throws IOException, InterruptedException {
        JobLog log = log(new JobLog.Ending(claimedDone, answer, app.judge(answer)));
        if (app.app.page() == null) {
            app.sandbox.screenshot(folder.resolve(app.job.name() + ".png"));
        }
        return log;
    }

    private JobLog log(JobLog.@Nullable Ending ending) throws IOException {
        JobLog log = new JobLog(app.job.name(), app.brief(), app.placeholders, List.copyOf(calls), ending);
        log.write(folder);
        return log;
    }

    @Override
    public void close() {
        try (app) {
            server.close();
        }
    }
}
