package io.github.jevcua.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BenchCommandTest {
    private static final Pattern SHOWN = Pattern.compile("`(?:bin/)?jev bench ([^`]+)`");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--json --rounds 1",
                "decide --json --rounds 1",
                "first --app a --app b --json --rounds 1",
                "observe --app a --app b --json --rounds 1",
                "pages --json --rounds 1",
                "reask --json --seed 2",
                "scale --json --rounds 1",
                "settle --json --rounds 1",
                "status --json --rounds 1",
                "steps --json --rounds 1",
                "stop --json --rounds 1",
                "tasks --decider jev --half tuning --json --only a",
                "tokens --json --rounds 1"
            })
    void should_keep_every_subcommand_and_flag(String arguments) {
        assertParses(arguments);
    }

    @Test
    void should_take_every_command_that_the_manual_shows() throws IOException {
        List<String> shown = new ArrayList<>();
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("../docs"), "*.md")) {
            for (Path page : pages) {
                SHOWN.matcher(Files.readString(page)).results().forEach(found -> shown.add(found.group(1)));
            }
        }

        assertThat(shown).isNotEmpty().allSatisfy(BenchCommandTest::assertParses);
    }

    @Test
    void should_let_a_chat_model_decide_only_with_a_key() {
        DeciderOption option = new DeciderOption();
        option.choice = DeciderOption.Decider.CHAT;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> option.runtimes(Map.of()).get())
                .withMessageContaining("DEEPSEEK_API_KEY");
        try (JevRuntime runtime =
                option.runtimes(Map.of("DEEPSEEK_API_KEY", "unused")).get().build()) {
            assertThat(runtime.decider()).contains("chat");
        }
    }

    private static void assertParses(String arguments) {
        assertThatCode(() -> BenchCommand.parser().parseArgs(arguments.split(" ", -1)))
                .as(arguments)
                .doesNotThrowAnyException();
    }
}
