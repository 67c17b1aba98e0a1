package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.testkit.FakeControl;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TracesTest extends OnAFakeDesktop {
    @TempDir
    Path folder;

    private SubtaskResult sendNote(Traces traces) {
        FakeControl text = window.field("Text");
        window.field("Key").on(command -> window.name("Private diary, key xx-88-zz"));
        window.button("Send").onClick(() -> window.label("Sent: " + text.value()));
        policy.type("Text", "note").type("Key", "key").click("Send").complete("Sent: Meet at dawn");
        host.listener(traces)
                .secrets(SecretSource.of(Map.of("key", "xx88zz")))
                .approver(request -> CompletableFuture.completedFuture(Approval.GRANT));
        return run(subtask("It says \"Meet at dawn\"")
                .input("note", "Meet at dawn")
                .input("key", "${secret:key}")
                .read("echo", "the message"));
    }

    @Test
    void should_record_each_step_and_none_of_the_users_text() throws Exception {
        Traces traces = Traces.in(folder.resolve("traces")).build();

        String id = sendNote(traces).traceId();

        JsonNode entries = Json.MAPPER.readTree(traces.toJson(id)).get("entries");
        assertThat(entries.findValuesAsText("type")).containsExactly("start", "step", "step", "step", "end");
        assertThat(entries.get(3).toString())
                .contains(
                        "\"app\":\"Notes\"",
                        "\"action\":\"CLICK\"",
                        "button \\\"Send\\\"",
                        "\"transport\":\"NATIVE\"",
                        "chosen by scripted",
                        "granted, as it may send",
                        "decide_ms",
                        "\"outcome\":\"CONFIRMED\"");
        Path file = folder.resolve("traces").resolve(id + ".jsonl");
        assertThat(Files.readString(file)).doesNotContain("dawn", "diary", "xx88zz", "xx-88");
        if (PrivateFiles.isPosix(file)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void should_keep_full_text_on_request_and_still_no_secret() {
        Traces traces = Traces.in(folder).fullText(true).build();

        assertThat(traces.toJson(sendNote(traces).traceId()))
                .contains("Meet at dawn", "Private diary")
                .doesNotContain("xx88zz", "xx-88");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"LAUNCH Notes diary.txt", "OPEN https://notes.example/?q=diary", "RUN the script find('diary')"})
    void should_keep_arguments_addresses_and_scripts_only_with_full_text(String action) {
        String id = "00000000000000aa";
        Traces plain = Traces.in(folder.resolve("plain")).build();
        Traces full = Traces.in(folder.resolve("full")).fullText(true).build();
        RunEvent event = new RunEvent.Handled(id, "Notes", action, Effect.CONFIRMED, "", false);

        plain.on(event);
        full.on(event);

        assertThat(plain.toJson(id))
                .contains(action.split(" ", 2)[0] + " Notes")
                .doesNotContain("diary");
        assertThat(full.toJson(id)).contains(action);
    }

    @Test
    void should_open_a_trace_of_format_1_whose_last_line_is_torn() throws Exception {
        Files.writeString(folder.resolve("00000000000000aa.jsonl"), """
                {"version":1,"full_text":false}
                {"type":"step","step":1,"app":"Notes","action":"CLICK"}
                {"type":"step","step":2,"ap""");

        assertThat(Traces.in(folder).build().toJson(" 00000000000000AA "))
                .isEqualTo(
                        "{\"version\":1,\"trace_id\":\"00000000000000aa\",\"full_text\":false,\"entries\":[{\"type\":\"step\",\"step\":1,\"app\":\"Notes\",\"action\":\"CLICK\"}]}");
    }

    @Test
    void should_refuse_a_later_format_and_an_id_that_is_a_path() throws Exception {
        Files.writeString(folder.resolve("00000000000000aa.jsonl"), "{\"version\":2}\n");
        Traces traces = Traces.in(folder.resolve(".")).build();

        assertThatThrownBy(() -> traces.toJson("00000000000000aa")).hasMessageContaining("Upgrade");
        assertThatThrownBy(() -> traces.toJson("../" + folder.getFileName() + "/00000000000000aa"))
                .hasMessageContaining("no trace");
    }

    @Test
    void should_stay_within_its_disk_limit_and_touch_no_other_file() throws Exception {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Traces traces = Traces.in(folder).maxBytes(100_000).build();
        for (int trace = 0; trace < 30; trace++) {
            for (int entry = 0; entry < 40; entry++) {
                traces.on(new RunEvent.Refused("%016x".formatted(trace), ReasonCode.DENIED, "x".repeat(400)));
            }
        }

        assertThat(Stream.of(folder.toFile().listFiles())
                        .mapToLong(File::length)
                        .sum())
                .isBetween(50_000L, 100_200L);
        assertThat(traces.toJson("%016x".formatted(29))).containsOnlyOnce("\"type\":\"cut\"");
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void should_finish_the_run_when_the_trace_cannot_be_written() throws Exception {
        assertThat(sendNote(Traces.in(Files.createFile(folder.resolve("a-file")))
                                .build())
                        .complete())
                .isTrue();
    }
}
