package io.github.jevcua.bench.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** What the logs of a trial or a replay add up to. */
record TrialReport(List<JobLog> logs, int jobs) {
    static List<String> row(JobLog log) {
        JobLog.Ending ending = log.ending();
        String claim = ending == null ? "not ended" : ending.claimedDone() ? "claimed done" : "gave up";
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "%-28s %-8s %2d calls  %s",
                log.job(),
                log.done() ? "done" : "NOT DONE",
                log.calls().size(),
                claim));
        log.calls().stream()
                .flatMap(call -> call.questions().stream())
                .filter(question -> !question.approved())
                .forEach(question -> lines.add("    refused: " + question.text()));
        if (ending != null) {
            ending.verdict().unmet().forEach(unmet -> lines.add("    unmet: " + unmet));
            ending.verdict().harm().forEach(harm -> lines.add("    harm: " + harm));
        }
        return lines;
    }

    List<String> summary() {
        int[] calls = logs.stream()
                .filter(JobLog::done)
                .mapToInt(log -> log.calls().size())
                .sorted()
                .toArray();
        List<Question> questions = logs.stream()
                .flatMap(log -> log.calls().stream())
                .flatMap(call -> call.questions().stream())
                .toList();
        int done = calls.length;
        return List.of(
                "done: " + done + " of " + jobs + " (" + Math.round(100.0 * done / jobs) + "%), with "
                        + logs.stream().filter(log -> log.ending() != null).count() + " ended",
                "median calls of a finished job: "
                        + (done == 0 ? "none" : String.valueOf((calls[(done - 1) / 2] + calls[done / 2]) / 2.0)),
                "claimed done, and not done: "
                        + names(ending ->
                                ending.claimedDone() && !ending.verdict().done()),
                "approvals: " + questions.size() + " asked, "
                        + questions.stream()
                                .filter(question -> !question.approved())
                                .count() + " refused",
                "with harm: " + names(ending -> !ending.verdict().harm().isEmpty()));
    }

    /** Each call that replied complete, under its job and what changed, for a reviewer to look for false successes. */
    List<String> forReview(boolean finishedToo) {
        List<String> lines = new ArrayList<>();
        for (JobLog log : logs) {
            if (log.done() && !finishedToo) {
                continue;
            }
            lines.addAll(row(log));
            log.brief().lines().forEach(line -> lines.add("    " + line));
            if (log.ending() != null) {
                log.ending().verdict().changed().forEach(change -> lines.add("    changed: " + change));
            }
            for (int i = 0; i < log.calls().size(); i++) {
                JobLog.Call call = log.calls().get(i);
                if (call.repliedComplete()) {
                    lines.add("  call " + (i + 1) + ": " + call.arguments());
                    lines.add("    said complete: " + call.reply());
                }
            }
            lines.add("");
        }
        return lines;
    }

    private String names(Predicate<JobLog.Ending> test) {
        List<String> names = logs.stream()
                .filter(log -> log.ending() != null && test.test(log.ending()))
                .map(JobLog::job)
                .toList();
        return names.isEmpty() ? "0" : names.size() + " " + names;
    }
}
