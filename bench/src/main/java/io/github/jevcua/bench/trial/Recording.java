package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a planner did in one job, with nothing that belongs to that run or its machine.
 *
 * @param answerShown whether the replies held the answer, as opposed to the planner working it out
 * @param done the judge's verdict at the time
 */
record Recording(String job, List<Call> calls, boolean claimedDone, String answer, boolean answerShown, boolean done) {
    record Call(String tool, JsonNode arguments) {
        /** The arguments for a new run, in which these calls have been made so far. */
        JsonNode argumentsFor(Placeholders placeholders, List<JobLog.Call> made) throws JsonProcessingException {
            String text = placeholders.expand(arguments.toString());
            List<String> tasks = taskIds(made);
            for (int i = 0; i < tasks.size(); i++) {
                text = text.replace(taskPlaceholder(i), Json.write(tasks.get(i)));
            }
            return Json.MAPPER.readTree(text);
        }
    }

    static Recording of(Job job, JobLog log) throws JsonProcessingException {
        JobLog.Ending ending = log.ending();
        if (ending == null) {
            throw new IllegalArgumentException(log.job() + " has not ended. End it, or name the jobs to record.");
        }
        List<String> tasks = taskIds(log.calls());
        List<Call> calls = new ArrayList<>();
        for (JobLog.Call call : log.calls()) {
            String text = log.placeholders().restore(call.arguments().toString());
            for (int i = 0; i < tasks.size(); i++) {
                text = text.replace(Json.write(tasks.get(i)), taskPlaceholder(i));
            }
            calls.add(new Call(call.tool(), Json.MAPPER.readTree(text)));
        }
        String answer = job.answer().isEmpty() ? "" : log.placeholders().restore(ending.answer());
        return new Recording(log.job(), calls, ending.claimedDone(), answer, shows(job, log.calls()), log.done());
    }

    /** The planner's answer, unless it was read from replies that no longer hold it. */
    String answerAfter(Job asked, List<JobLog.Call> made) {
        return answerShown && !shows(asked, made) ? "" : answer;
    }

    static void write(List<Recording> recordings, Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, recordings.stream().map(Json::write).toList());
    }

    static List<Recording> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("There is no " + file + ". Make it with jev bench trial record.");
        }
        List<Recording> recordings = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            try {
                recordings.add(Json.MAPPER.readValue(line, Recording.class));
            } catch (JsonProcessingException e) {
                throw new IllegalArgumentException(
                        "Line %d of %s is malformed (%s). Record it again."
                                .formatted(recordings.size() + 1, file, e.getOriginalMessage()),
                        e);
            }
        }
        return recordings;
    }

    private static boolean shows(Job job, List<JobLog.Call> calls) {
        return !job.answer().isEmpty()
                && job.missingFrom(calls.stream().map(JobLog.Call::shown).collect(Collectors.joining("\n")))
                        .isEmpty();
    }

    private static List<String> taskIds(List<JobLog.Call> calls) {
        return calls.stream()
                .map(call -> call.field("id").asText())
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    private static String taskPlaceholder(int index) {
        return "\"$TASK" + (index + 1) + "\"";
    }
}
