package io.github.jevcua.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoDocumentTest {
    @Test
    void should_type_in_its_own_document_and_in_no_other_of_the_same_editor(@TempDir Path folder) throws IOException {
        DemoDocument document = new DemoDocument(folder, "Editor");
        FakeDesktop desktop = new FakeDesktop();
        FakeControl diary = desktop.open("Editor", "diary.txt").field("Text");
        FakeControl ours = desktop.open("Editor", document.title + ".txt").field("Text");
        JevRuntime.Builder runtime = JevRuntime.builder()
                .backend(desktop)
                .allowApps("Editor")
                .policy(new ScriptedPolicy().type("Text", "sum").complete("Text"));

        try (JevRuntime jev = document.guard(runtime).build()) {
            for (String window : List.of("diary", document.title)) {
                jev.execute(Subtask.builder()
                        .app(AppSpec.builder().window(window).build())
                        .goal("Type")
                        .verify("It shows 13")
                        .input("sum", "13")
                        .build());
            }
        }

        assertThat(List.of(diary.value(), ours.value())).containsExactly("", "13");
    }
}
