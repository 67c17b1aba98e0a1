package io.github.jevcua.helper.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class HelperTest {
    private final BackendProvider provider = new HelperLayer().around(new UnrulyProvider());
    private Path log;
    private DesktopBackend backend;
    private WindowRef window;
    private Element field;

    static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(30));
    }

    static void eventually(BooleanSupplier condition) {
        assertThat(new ChangeCounter().until(condition, Duration.ofMillis(20), soon()))
                .isTrue();
    }

    @BeforeEach
    void open(@TempDir Path directory) {
        log = directory.resolve("log");
        backend = provider.open(Map.of("LOG", log.toString()));
        window = backend.windows(soon()).get(0);
        field = backend.observe(window, soon()).elements().get(1);
    }

    @AfterEach
    void close() {
        backend.close();
    }

    @Test
    void should_carry_values_whole_past_stray_output() {
        String text = "línea\r\n\0 \"😀\" ".repeat(5_000);
        assertThat(window.pid()).isNotEqualTo(ProcessHandle.current().pid());
        assertThat(type(text, soon()).effect()).isEqualTo(Effect.CONFIRMED);
        assertThat(backend.observe(window, soon()).elements())
                .extracting(Element::value)
                .containsExactly(null, text, null);
        assertThat(backend.capture(window, soon()).png()).hasSize(20 << 20);
        assertThat(backend.extraChords()).containsExactly(Chord.parse("CTRL+F5"));
        assertThat(backend.arrange(window, new Arrangement.Close(), soon()).detail())
                .isEqualTo("Close[]");
        Gesture click = new Gesture.Click(1, 2, Operation.CLICK);
        assertThat(backend.gesture(window, click, soon()).detail()).isEqualTo(click.toString());
    }

    @Test
    void should_report_failures_without_their_text_and_go_on() {
        assertThatThrownBy(() -> type("throw", soon()))
                .hasMessageContaining("IllegalStateException")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> backend.readClipboard(soon())).hasMessageContaining("at most 64 MiB");
        assertThat(backend.windows(soon())).containsExactly(window);
    }

    @Test
    void should_open_and_diagnose_in_a_child() {
        assertThatThrownBy(() -> provider.open(Map.of()))
                .isInstanceOfSatisfying(
                        DesktopException.class, e -> assertThat(e.code()).isEqualTo(ReasonCode.APP_NOT_FOUND));
        assertThat(provider.diagnose(Map.of()).get(0).finding())
                .matches("\\d+")
                .isNotEqualTo(String.valueOf(ProcessHandle.current().pid()));
    }

    @Test
    void should_let_a_halt_pass_the_call_in_flight() {
        CompletableFuture<Outcome> typing = CompletableFuture.supplyAsync(() -> type("until halted", soon()));
        eventually(() -> calls().contains("perform"));
        backend.halt();
        assertThat(typing.join().effect()).isEqualTo(Effect.CONFIRMED);
        assertThat(type("later", soon()).effect()).isEqualTo(Effect.CONFIRMED);
    }

    @Test
    void should_end_a_helper_that_hangs_on_a_read() {
        assertThatThrownBy(() -> backend.monitors(Deadline.after(Duration.ofMillis(50))))
                .hasMessageContaining("hung");
        eventually(() -> ProcessHandle.of(window.pid()).isEmpty());
        assertThat(backend.windows(soon())).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hang", "crash"})
    @EnabledOnOs(OS.LINUX)
    void should_leave_an_action_unproven_release_input_and_void_old_references(String fault) {
        assertThat(type(fault, Deadline.after(Duration.ofMillis(50))).effect()).isEqualTo(Effect.UNPROVEN);
        eventually(() -> calls().contains("releaseAbandonedInput"));

        assertThatThrownBy(() -> backend.observe(window, soon())).hasMessageContaining("restarted");
        assertThat(type("old window", soon()).effect()).isEqualTo(Effect.STALE);
        window = backend.windows(soon()).get(0);
        assertThat(type("old field", soon()).effect()).isEqualTo(Effect.STALE);
        assertThat(calls()).containsOnlyOnce("perform");

        field = backend.observe(window, soon()).elements().get(1);
        assertThat(type("new", soon()).effect()).isEqualTo(Effect.CONFIRMED);
    }

    @Test
    void should_close_the_back_end_and_start_no_other() {
        backend.close();
        eventually(() -> ProcessHandle.of(window.pid()).isEmpty());
        assertThatThrownBy(() -> backend.windows(soon())).hasMessageContaining("closed");
    }

    private Outcome type(String text, Deadline deadline) {
        return backend.perform(window, new Command.Type(field, text, false), deadline);
    }

    private List<String> calls() {
        try {
            return Files.readAllLines(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
