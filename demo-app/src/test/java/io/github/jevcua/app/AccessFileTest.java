package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.app.config.AccessStore;
import io.github.jevcua.app.promise.Golden;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.Mode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessFileTest {
    private static final List<String> APPS = List.of("Calculator", "Text Editor");

    @Test
    void should_read_the_stored_sample_and_refuse_a_newer_file(@TempDir Path folder) throws Exception {
        Golden.copySample("access", folder, into -> {
            choiceIn(into).list(APPS);
            choiceIn(into).choose(Access.ALL);
        });

        assertThat(choiceIn(folder).in(Mode.SUBTASK))
                .as("What an earlier release stored must stay readable. Fix the reader.")
                .isEqualTo(new AccessList(Access.ALL, APPS));

        Golden.makeNewer(folder.resolve("access.json"));
        assertThatThrownBy(() -> choiceIn(folder).list(APPS))
                .hasMessageContainingAll("format version 9", "Upgrade jev-cua");
    }

    private static AccessStore choiceIn(Path folder) {
        return new AccessStore(folder.resolve("access.json"), null, List.of());
    }
}
