package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that happened in one job.
 *
 * @param ending null while the job is open
 */
record JobLog(
        String job,
        String brief,
        Placeholders placeholders,
        List<Call> calls,
        @Nullable Ending ending) {

    record Call(String tool, JsonNode arguments, List<Question> questions, String reply, long millis) {
        /** Missing if the reply is plain text. */
        JsonNode field(String name) {
            try {
                return Json.MAPPER.readTree(reply).path(name);
            } catch (JsonProcessingException e) {
                return MissingNode.getInstance();
            }
        }

        /** The reply without JSON's escapes for line ends, which would run into the next word. */
        String shown() {
            return reply.replace("\\n", "\n");
        }

        boolean repliedComplete() {
            return field("status").asText().equals("SUBTASK_COMPLETE")
                    || field("state").asText().equals("done");
        }
    }

    record Ending(boolean claimedDone, String answer, Verdict verdict) {}

    static Path file(Path folder, String job) {
        return folder.resolve(job + ".json");
    }

    /** The logs of those jobs that were started. */
    static List<JobLog> read(Path folder, List<Job> jobs) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(folder + " is no folder. Name the host's --log folder.");
        }
        List<JobLog> logs = new ArrayList<>();
        for (Job job : jobs) {
            Path file = file(folder, job.name());
            if (Files.exists(file)) {
                logs.add(Json.MAPPER.readValue(file.toFile(), JobLog.class));
            }
        }
        return logs;
    }

    void write(Path folder) throws IOException {
        Path draft = folder.resolve(job + ".new");
        Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), this);
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        Files.move(draft, file(folder, job), StandardCopyOption.ATOMIC_MOVE);
    }

    boolean done() {
        return ending != null && ending.verdict().done();
    }
}
