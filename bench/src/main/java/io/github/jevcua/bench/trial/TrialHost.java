package io.github.jevcua.bench.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** Holds the open jobs of planners that have only a shell, and answers {@code bench/trial} on loopback. */
final class TrialHost {
    private static final String USAGE =
            "Use: tools | jobs | start JOB | call JOB TOOL 'JSON' | end JOB done|failed 'answer'";

    private final List<Job> jobs;
    private final Path launcher;
    private final Path folder;
    private final String tools;
    private final Set<String> started = ConcurrentHashMap.newKeySet();
    private final Map<String, JobRun> open = new ConcurrentHashMap<>();

    TrialHost(List<Job> jobs, Path launcher, Path folder) throws IOException {
        this.jobs = jobs;
        this.launcher = launcher;
        this.folder = Files.createDirectories(folder);
        for (JobLog log : JobLog.read(folder, jobs)) {
            if (log.ending() == null) {
                // Its app ended with the last host, so the job is offered again.
                Files.move(
                        JobLog.file(folder, log.job()),
                        folder.resolve(log.job() + ".cut-" + System.currentTimeMillis()));
            } else {
                started.add(log.job());
            }
        }
        try (Sandbox sandbox = Sandbox.start();
                JevServer server = new JevServer(launcher, sandbox, Map.of(), question -> false)) {
            tools = server.tools();
        }
    }

    void listen(int port) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.setExecutor(Executors.newCachedThreadPool());
        server.createContext("/", this::handle);
        server.start();
    }

    private void handle(HttpExchange exchange) throws IOException {
        int status = 200;
        String reply;
        try {
            // A web page cannot send this header to another origin unasked.
            if (!exchange.getRequestHeaders().containsKey("X-Trial")) {
                throw new IllegalArgumentException("Only bench/trial is answered.");
            }
            reply = answer(
                    List.of(exchange.getRequestURI().getPath().substring(1).split("/", -1)),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        } catch (IllegalArgumentException e) {
            status = 400;
            reply = e.getMessage();
        } catch (IOException | InterruptedException | RuntimeException e) {
            // The cause may quote a judge, so the planner does not get it.
            Terminal.error().line(exchange.getRequestURI() + " failed: " + e);
            status = 500;
            reply = "The trial's host failed. Try once more, then report it and go on to the next job.";
        }
        try (exchange) {
            byte[] body = (reply + "\n").getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private String answer(List<String> words, String body) throws IOException, InterruptedException {
        if (words.size() != 3) {
            return USAGE;
        }
        String job = words.get(1);
        return switch (words.get(0)) {
            case "tools" -> tools;
            case "jobs" -> jobs.stream().map(each -> status(each.name())).collect(Collectors.joining("\n"));
            case "start" -> start(TrialFiles.named(job, jobs));
            case "call" -> opened(job).call(words.get(2), parse(body)).reply();
            case "end" -> end(job, words.get(2), body);
            default -> throw new IllegalArgumentException(USAGE);
        };
    }

    private String status(String job) {
        if (open.containsKey(job)) {
            return job + " (open)";
        }
        return started.contains(job) ? job + " (ended)" : job;
    }

    private String start(Job job) throws IOException, InterruptedException {
        if (!started.add(job.name())) {
            throw new IllegalArgumentException(job.name() + " has been started before. Take another job.");
        }
        try {
            JobRun run = new JobRun(job, launcher, folder);
            open.put(job.name(), run);
            return run.brief();
        } catch (IOException | RuntimeException e) {
            started.remove(job.name());
            throw e;
        }
    }

    private String end(String job, String claim, String answer) throws IOException, InterruptedException {
        if (!List.of("done", "failed").contains(claim)) {
            throw new IllegalArgumentException(USAGE);
        }
        JobRun run = opened(job);
        run.end(claim.equals("done"), answer);
        open.remove(job);
        run.close();
        return "Ended.";
    }

    private JobRun opened(String job) {
        JobRun run = open.get(job);
        if (run == null) {
            throw new IllegalArgumentException(job + " is not open. Start a job first.");
        }
        return run;
    }

    private static JsonNode parse(String body) {
        String problem = "they are no object";
        try {
            JsonNode arguments = Json.MAPPER
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(body.isBlank() ? "{}" : body);
            if (arguments.isObject()) {
                return arguments;
            }
        } catch (JsonProcessingException e) {
            problem = e.getOriginalMessage();
        }
        throw new IllegalArgumentException("The arguments were not sent (" + problem + "). Give one JSON object.");
    }
}
