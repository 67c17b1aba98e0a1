package io.github.jevcua.planner.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.flow.ActionRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFileTest {
    @TempDir
    Path folder;

    private TaskFile file;

    @BeforeEach
    void start() {
        file = new TaskFile(folder, "task");
        file.append(new LogEntry.Started(LogEntry.VERSION, "now", null, null, TaskBudget.usualFor(0), Map.of()));
    }

    @Test
    void should_read_an_action_from_its_record_and_not_from_its_description() {
        LogEntry sending = new LogEntry.Sending(
                "1", "CLICK checkbox", new ActionRecord(Operation.HOTKEY, Chord.parse("MOD+S"), null, List.of()));
        file.append(sending);

        assertThat(read()).endsWith(sending);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLICK menu item \"Say \"hi\"\"|CLICK||MENU_ITEM|Say \"hi\"",
                "CLICK checkbox|CLICK||CHECKBOX|",
                "PRESS_KEY ENTER in text field \"Name\"|PRESS_KEY|ENTER||",
                "TYPE_TEXT input \"name\" into text field \"Name\"|TYPE_TEXT|||",
                "CLICK an unknown element|CLICK||BUTTON|"
            })
    void should_read_a_line_that_has_only_a_description(
            String description, Operation operation, String chord, Role role, String label) throws IOException {
        String line = Json.write(Map.of("entry", "Sending", "step", "1", "action", description));
        Files.writeString(folder.resolve("task.jsonl"), line + "\n", StandardOpenOption.APPEND);

        ActionRecord expected = new ActionRecord(
                operation,
                chord == null ? null : Chord.parse(chord),
                role,
                Stream.ofNullable(label).toList());
        assertThat(read()).endsWith(new LogEntry.Sending("1", description, expected));
    }

    private List<LogEntry> read() {
        List<LogEntry> entries = new ArrayList<>();
        file.replay(entries::add);
        return entries;
    }
}
