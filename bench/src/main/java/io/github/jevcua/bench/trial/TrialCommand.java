package io.github.jevcua.bench.trial;

import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trial", description = "Lets a chat model plan jobs on real apps, and replays its calls.")
public final class TrialCommand {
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
        Path launcher = Path.of(System.getProperty("jev.launcher", "bin/jev"));
    }

    static final class Log {
        @Option(names = "--log", required = true, paramLabel = "DIR", description = "The folder of the log.")
        Path folder = Path.of("");
    }
}
