package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Subtask;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplePayloadsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"calculator", "notepad", "settings", "file-explorer", "music", "textedit", "system-settings"})
    void should_be_a_subtask_that_names_its_app(String example) throws IOException {
        assertThat(Subtask.fromJson(Files.readString(Jev.ROOT.resolve("docs/examples/" + example + ".json")))
                        .app())
                .isNotNull();
    }
}
