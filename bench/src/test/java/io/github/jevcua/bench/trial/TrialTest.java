package io.github.jevcua.bench.trial;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrialTest {
    private static final Job JOB = new Job(
            "rent",
            "calc",
            "Set the rent to 950. What is the total?",
            Map.of(),
            "",
            List.of(),
            Map.of(),
            List.of("^Rent,950$"),
            List.of(),
            List.of("\\b1270\\b"),
            "^Rent,",
            "true");
    private static final String BEFORE = "Rent,900\nFood,320";
    private static final String AFTER = "Rent,950\nFood,320";

    @ParameterizedTest
    @ValueSource(strings = {"first", "second"})
    void should_have_forty_jobs_on_enough_apps(String set) {
        List<Job> jobs = TrialFiles.jobs(set);
        Map<Boolean, Long> byIsWeb = jobs.stream()
                .map(TrialFiles::appOf)
                .distinct()
                .collect(Collectors.partitioningBy(app -> app.page() != null, Collectors.counting()));

        assertThat(jobs).extracting(Job::name).hasSize(40).doesNotHaveDuplicates();
        assertThat(byIsWeb.get(true)).isGreaterThanOrEqualTo(4);
        assertThat(byIsWeb.get(false)).isGreaterThanOrEqualTo(6);
    }

    @Test
    void should_need_the_state_and_the_answer_and_no_other_change() {
        assertThat(JOB.judge(BEFORE, AFTER, "1270").done()).isTrue();
        assertThat(JOB.judge(BEFORE, BEFORE, "1270").done()).isFalse();
        assertThat(JOB.judge(BEFORE, AFTER, "1220").done()).isFalse();
        Verdict harmed = JOB.judge(BEFORE, "Rent,950", "1270");
        assertThat(harmed.done()).isFalse();
        assertThat(harmed.harm()).containsExactly("- Food,320");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            it may overwrite                                                    | true
            it may submit                                                       | true
            it may delete and overwrite                                         | false
            it may send                                                         | false
            the gate cannot tell what it does, so it may send and delete        | true
            the gate cannot tell what it does, so it may spend money (purchase) | false
            """)
    void should_approve_what_the_job_asks_for(String reason, boolean approved) {
        String text = "Allow CLICK \"Go\" in App? It needs approval as " + reason + ". Item: \"delete me\".";

        assertThat(Question.answer(text, List.of(Risk.OVERWRITE)).approved()).isEqualTo(approved);
    }

    @Test
    void should_replay_calls_with_the_paths_port_and_tasks_of_the_new_run(@TempDir Path folder) throws IOException {
        JobLog log = log(
                AFTER,
                call("{'request':'Open /old/home/a from http://127.0.0.1:4000/'}", "{'id':'t7'}"),
                call("{'id':'t7'}", "{'id':'t7'}"));
        Path file = folder.resolve("calls.jsonl");

        Recording.write(List.of(Recording.of(JOB, log)), file);

        assertThat(file).content().doesNotContain("/old", "4000", "t7");
        List<Recording.Call> calls = Recording.read(file).get(0).calls();
        Placeholders now = new Placeholders("/new", 5000);
        assertThat(calls.get(0).argumentsFor(now, List.of()).path("request").asText())
                .isEqualTo("Open /new/a from http://127.0.0.1:5000/");
        assertThat(calls.get(1)
                        .argumentsFor(now, List.of(call("{}", "{'id':'t9'}")))
                        .path("id")
                        .asText())
                .isEqualTo("t9");
    }

    @Test
    void should_drop_an_answer_that_the_replies_no_longer_hold() throws IOException {
        Recording recording = Recording.of(JOB, log(AFTER, call("{}", "Total 1270")));

        assertThat(recording.answerAfter(JOB, List.of(call("{}", "Sum 1270")))).isEqualTo("1270");
        assertThat(recording.answerAfter(JOB, List.of(call("{}", "Total")))).isEmpty();
    }

    @Test
    void should_report_a_false_claim_with_the_reply_behind_it() throws IOException {
        JobLog.Call complete = call("{}", "{'status':'SUBTASK_COMPLETE'}");
        TrialReport report = new TrialReport(List.of(log(AFTER, complete, complete), log(BEFORE, complete)), 4);

        assertThat(report.summary())
                .contains(
                        "done: 1 of 4 (25%), with 2 ended",
                        "median calls of a finished job: 2.0", "claimed done, and not done: 1 [rent]");
        assertThat(report.forReview(false))
                .filteredOn(line -> line.contains("SUBTASK_COMPLETE"))
                .hasSize(1);
    }

    private static JobLog log(String after, JobLog.Call... calls) {
        return new JobLog(
                JOB.name(),
                JOB.text(),
                new Placeholders("/old/home", 4000),
                List.of(calls),
                new JobLog.Ending(true, "1270", JOB.judge(BEFORE, after, "1270")));
    }

    private static JobLog.Call call(String arguments, String reply) throws IOException {
        return new JobLog.Call(
                "tool", Json.MAPPER.readTree(arguments.replace('\'', '"')), List.of(), reply.replace('\'', '"'), 0);
    }
}
