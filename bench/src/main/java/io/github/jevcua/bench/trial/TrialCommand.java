package io.github.jevcua.bench.trial;

import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trial", description = "Lets a chat model plan jobs on real apps, and replays its calls.")
public final class TrialCommand {
    private static final Path LAUNCHER = Path.of(System.getProperty("jev.launcher", "bin/jev"));

    private final Terminal terminal = Terminal.output();

    @Command(name = "host", description = "Serves the jobs to planners that use bench/trial, until it is stopped.")
    void host(
            @Mixin Selection selection,
            @Mixin Log log,
            @Mixin Build build,
            @Option(names = "--port", defaultValue = "8740", paramLabel = "N", description = "8740 by default.")
                    int port)
            throws IOException, InterruptedException {
        new TrialHost(selection.jobs(), build.launcher, log.folder).listen(port);
        terminal.line("Ready. Run: TRIAL_PORT=" + port + " bench/trial jobs");
        new CountDownLatch(1).await();
    }

    @Command(name = "report", description = "Sums up a log.")
    void report(
            @Mixin Selection selection,
            @Mixin Log log,
            @Option(names = "--all", description = "Show the replies that said complete in finished jobs too.")
                    boolean all)
            throws IOException {
        List<Job> jobs = selection.jobs();
        TrialReport report = new TrialReport(JobLog.read(log.folder, jobs), jobs.size());
        report.forReview(all).forEach(terminal::line);
        report.logs().forEach(job -> TrialReport.row(job).forEach(terminal::line));
        report.summary().forEach(terminal::line);
    }

    @Command(name = "record", description = "Keeps the calls of a log, for replay.")
    void record(@Mixin Selection selection, @Mixin Log log, @Mixin Calls calls) throws IOException {
        List<Job> jobs = selection.jobs();
        List<Recording> recordings = new ArrayList<>();
        for (JobLog job : JobLog.read(log.folder, jobs)) {
            recordings.add(Recording.of(TrialFiles.named(job.job(), jobs), job));
        }
        if (recordings.isEmpty()) {
            throw new IllegalArgumentException(log.folder + " has no log of this set. Name the host's --log folder.");
        }
        Path file = calls.of(selection);
        Recording.write(recordings, file);
        terminal.line("Recorded " + recordings.size() + " of " + jobs.size() + " jobs in " + file);
    }

    @Command(
            name = "replay",
            description = "Replays recorded calls with no model. Exits with 1 if a job is no longer done.")
    int replay(
            @Mixin Selection selection,
            @Mixin Calls calls,
            @Mixin Build build,
            @Option(names = "--log", paramLabel = "DIR", description = "The folder of the log. A new one by default.")
                    @Nullable
                    Path chosen)
            throws IOException, InterruptedException {
        List<Job> jobs = selection.jobs();
        List<Recording> recordings = Recording.read(calls.of(selection)).stream()
                .filter(recording -> jobs.stream().anyMatch(job -> job.name().equals(recording.job())))
                .toList();
        if (recordings.isEmpty()) {
            throw new IllegalArgumentException(
                    calls.of(selection) + " has none of these jobs. Name those that it has.");
        }
        if (chosen != null
                && Files.isDirectory(chosen)
                && !JobLog.read(chosen, jobs).isEmpty()) {
            throw new IllegalArgumentException(chosen + " has a log that would be lost. Name another folder.");
        }
        Path folder = chosen == null ? Files.createTempDirectory("jev-replay-") : chosen;
        List<JobLog> logs = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        for (Recording recording : recordings) {
            try (JobRun run = new JobRun(TrialFiles.named(recording.job(), jobs), build.launcher, folder)) {
                JobLog log = run.replay(recording);
                TrialReport.row(log).forEach(terminal::line);
                logs.add(log);
                if (recording.done() && !log.done()) {
                    lost.add(log.job());
                }
            }
        }
        new TrialReport(logs, logs.size()).summary().forEach(terminal::line);
        terminal.line("done when recorded, and not now: " + (lost.isEmpty() ? "0" : lost.size() + " " + lost));
        terminal.line("log: " + folder);
        return ExitStatus.of(lost.isEmpty());
    }

    @Command(name = "check", description = "Checks that each judge fails an untouched app, and passes the job by hand.")
    int check(@Mixin Selection selection) throws IOException, InterruptedException {
        boolean allSound = true;
        for (Job job : selection.jobs()) {
            try (RunningApp app = new RunningApp(job)) {
                Verdict untouched = app.judge(job.text());
                Verdict byHand = app.judge(app.run(job.byHand()));
                boolean sound = !untouched.done() && untouched.changed().isEmpty() && byHand.done();
                terminal.line(job.name() + (sound ? ": sound" : ": untouched " + untouched + ", by hand " + byHand));
                allSound &= sound;
            } catch (IOException e) {
                terminal.line(job.name() + ": " + e.getMessage());
                allSound = false;
            }
        }
        return ExitStatus.of(allSound);
    }

    static final class Selection {
        @Parameters(index = "0", paramLabel = "SET", description = "practice, first or second.")
        String set = "";

        @Parameters(index = "1..*", paramLabel = "JOB", description = "Only these jobs.")
        List<String> names = new ArrayList<>();

        List<Job> jobs() {
            return TrialFiles.jobs(set, names);
        }
    }

    static final class Build {
        @Option(
                names = "--jev",
                paramLabel = "FILE",
                description = "The bin/jev of the build to try. This one by default.")
        Path launcher = LAUNCHER;
    }

    static final class Calls {
        @Option(
                names = "--calls",
                paramLabel = "FILE",
                description = "The recording. bench/recordings/SET.jsonl by default.")
        @Nullable
        Path file;

        Path of(Selection selection) {
            return file != null
                    ? file
                    : LAUNCHER.resolveSibling("../bench/recordings/" + selection.set + ".jsonl")
                            .normalize();
        }
    }

    static final class Log {
        @Option(names = "--log", required = true, paramLabel = "DIR", description = "The folder of the log.")
        Path folder = Path.of("");
    }
}
