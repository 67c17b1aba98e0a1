package io.github.jevcua.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Subtask;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Goals and criteria in the many ways that a chat model puts them, from {@code wordings.txt}. */
class WordingsTest {
    private static final String NEVER_SHOWN = "pigs fly";
    private static final Map<String, Rehearsal> APPS = Map.of(
            "[keypad]",
            new Rehearsal(Screens.keypad("0")).after("=", Screens.keypad("13")),
            "[form]",
            new Rehearsal(Screens.FORM),
            "[lookalikes]",
            new Rehearsal(Screens.LOOKALIKES),
            "[support]",
            new Rehearsal(Screens.SUPPORT)
                    .after("Next", Screens.SEATING)
                    .after("send", Screens.SUPPORT + "    status \"Thanks, we have your request\""),
            "[settings]",
            new Rehearsal(Screens.SETTINGS).after("ESCAPE", "window \"Notes\" #w"),
            "[question]",
            new Rehearsal(Screens.QUESTION).after("OK", "").after("Cancel", ""),
            "[radio list]",
            new Rehearsal(Screens.RADIO_LIST).after("Ship", ""),
            "[shop]",
            new Rehearsal(Screens.SHOP)
                    .after("Save changes", Screens.SHOP + "    status \"Your changes have been saved.\""),
            "[prompt]",
            new Rehearsal(Screens.PROMPT).after("OK", "").after("Cancel", "").after("ENTER", ""),
            "[editor]",
            new Rehearsal(Screens.EDITOR)
                    .after("SaveAs", Screens.SAVE_DIALOG)
                    .after(
                            "confirm",
                            Screens.EDITOR.replace("Untitled 1", "/t/a.txt").replace("old", "13")));

    @ParameterizedTest
    @MethodSource("rows")
    void should_do_what_was_said_or_hand_back(String app, List<String> row) {
        boolean hasCriterion = row.size() > 3;
        Subtask.Builder subtask = Rehearsal.subtask(row.get(0), row.get(1).isEmpty() ? null : row.get(1))
                .verify(hasCriterion ? row.get(3) : NEVER_SHOWN);
        row.stream().skip(4).forEach(description -> subtask.read("value", description));

        Rehearsal.Result result = APPS.get(app).run(subtask.build());

        boolean wentThrough =
                result.outcome().equals("COMPLETE") || result.end().toString().contains(NEVER_SHOWN);
        assertThat((wentThrough ? "" : "!") + result.actions())
                .as("%s: %s", row, result.end())
                .isEqualTo(row.get(2));
    }

    static List<Arguments> rows() throws IOException {
        List<Arguments> rows = new ArrayList<>();
        String app = "";
        try (InputStream file = WordingsTest.class.getResourceAsStream("/wordings.txt")) {
            for (String line : new String(file.readAllBytes(), UTF_8).lines().toList()) {
                if (line.startsWith("[")) {
                    app = line;
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    rows.add(Arguments.of(app, List.of(line.strip().split(" *\\| *", -1))));
                }
            }
        }
        return rows;
    }
}
