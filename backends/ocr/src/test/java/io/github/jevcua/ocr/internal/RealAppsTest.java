package io.github.jevcua.ocr.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.AtspiProvider;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Check;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Tesseract on apps that have no accessibility tree, judged by what the apps print. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
@Tag("desktop")
class RealAppsTest {
    private static final BackendProvider PROVIDER = new OcrLayer().around(new AtspiProvider());
    private static Sandbox sandbox;
    private static DesktopBackend backend;
    private static Process form;
    private static Process message;
    private static BufferedReader printed;
    private static WindowRef window;

    @BeforeAll
    static void start() throws Exception {
        sandbox = Sandbox.start();
        backend = PROVIDER.open(sandbox.environment());
        form = sandbox.start(List.of(
                "wish",
                Path.of(RealAppsTest.class.getResource("/guests.tcl").toURI()).toString()));
        message = sandbox.start(List.of(
                "xmessage",
                "-geometry",
                "+20+20",
                "-print",
                "-buttons",
                "Later,Continue",
                "The report is ready to view"));
        printed = form.inputReader(StandardCharsets.UTF_8);
        window = windowOf(form);
        windowOf(message);
    }

    @AfterAll
    static void end() {
        backend.close();
        sandbox.close();
    }

    @BeforeEach
    void reset() throws IOException {
        tell(".name delete 0 end; .city delete 0 end; .keep configure -text Keep; .status configure -text Ready");
        backend.arrange(window, new Arrangement.Focus(), soon());
    }

    @Test
    void should_fill_in_and_save_a_form() throws IOException {
        SubtaskResult result = execute(Subtask.builder()
                .app(AppSpec.builder().window("Guest book").build())
                .goal("Enter the name and the city, then press Save")
                .input("name", "Ada Lovelace")
                .input("city", "London")
                .verify("\"Guest saved\" is shown"));

        assertThat(result.status())
                .as("%s %s", result, backend.observe(window, soon()).elements())
                .isEqualTo(Status.SUBTASK_COMPLETE);
        assertThat(printed.readLine()).isEqualTo("saved Ada Lovelace/London");
    }

    @Test
    void should_not_take_text_that_it_did_not_read_as_absent() {
        SubtaskResult result = execute(Subtask.builder()
                .app(AppSpec.builder().window("Guest book").build())
                .goal("Click Ready")
                .verify("No error is shown")
                .check(Check.builder().name("Error").absent(true).build())
                .maxActions(1));

        assertThat(result.status()).isNotEqualTo(Status.SUBTASK_COMPLETE);
        assertThat(result.actionsTaken()).isOne();
    }

    @Test
    void should_answer_a_message_box() throws IOException {
        SubtaskResult result = execute(Subtask.builder()
                .app(AppSpec.named("xmessage"))
                .goal("Press Continue")
                .verify("The window is closed"));

        assertThat(result.status()).as(result.toString()).isEqualTo(Status.SUBTASK_COMPLETE);
        assertThat(message.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("Continue");
    }

    @Test
    void should_not_click_other_text_at_the_same_place() throws IOException {
        Element keep = find(Role.BUTTON, "Keep");
        Element save = find(Role.BUTTON, "Save");
        long revision = backend.observe(window, soon()).revision();
        tell(".keep configure -text Discard");

        assertThat(backend.perform(window, new Command.Click(keep), soon()).effect())
                .isEqualTo(Effect.STALE);
        assertThat(backend.awaitChange(window, revision, soon())).isGreaterThan(revision);
        Element discard = find(Role.BUTTON, "Discard");
        assertThat(discard.id()).isNotEqualTo(keep.id());
        assertThat(find(Role.BUTTON, "Save").id()).isEqualTo(save.id());
        tell("");

        assertThat(backend.perform(window, new Command.Click(discard), soon()).effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(printed.readLine()).isEqualTo("kept");
    }

    @Test
    void should_not_type_where_no_caret_shows_nor_press_an_unseen_button() throws IOException {
        tell("focus .name");
        Outcome outcome = backend.perform(window, new Command.Type(find(Role.TEXT_FIELD, "Room"), "12", false), soon());

        assertThat(outcome.detail()).contains("no caret");
        tell("if {[.name get] ne {}} {puts typed}");
        tell("focus .keep");
        assertThat(backend.perform(window, new Command.Press(null, Chord.of(Key.SPACE)), soon())
                        .effect())
                .isEqualTo(Effect.NOT_SENT);
        tell("");
    }

    @Test
    void should_say_how_to_install_a_missing_engine_and_not_fail_for_it() {
        Map<String, String> environment = new HashMap<>(sandbox.environment());
        environment.put("PATH", sandbox.home().toString());
        assertThat(PROVIDER.diagnose(environment))
                .allMatch(diagnosis -> diagnosis.remedy() == null)
                .anyMatch(diagnosis -> diagnosis.finding().contains("apt install tesseract-ocr"));
        try (DesktopBackend without = PROVIDER.open(environment)) {
            assertThat(without.observe(window, soon()).elements()).hasSize(1);
            assertThat(without.explainEmptyTree(window, soon())).contains("apt install tesseract-ocr");
        }
    }

    @Test
    void should_read_and_click_what_lies_under_the_drawn_cursor() throws IOException {
        tell("focus .keep");
        Element keep = find(Role.BUTTON, "Keep");
        Bounds at = keep.bounds();
        byte[] bare = backend.capture(window, soon()).png();

        assertThat(backend.showCursor(window, at.centerX() - 6, at.y(), Duration.ZERO, soon())
                        .effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(backend.capture(window, soon()).png()).isEqualTo(bare);

        backend.showCursor(window, at.centerX() - 6, at.y(), Duration.ZERO, soon());
        assertThat(backend.perform(window, new Command.Click(keep), soon()).effect())
                .isEqualTo(Effect.CONFIRMED);
        assertThat(printed.readLine()).isEqualTo("kept");
    }

    private static SubtaskResult execute(Subtask.Builder subtask) {
        try (JevRuntime jev = JevRuntime.builder()
                .environment(Map.of())
                .desktop(sandbox.environment())
                .decider("local")
                .access(Access.ALL)
                .build()) {
            return jev.execute(subtask.build());
        }
    }

    /** Fails if the app has printed anything else since the last time. */
    private static void tell(String command) throws IOException {
        form.getOutputStream().write((command + "\n").getBytes(StandardCharsets.UTF_8));
        form.getOutputStream().flush();
        assertThat(printed.readLine()).isEqualTo("done");
    }

    private static Element find(Role role, String name) {
        Supplier<Optional<Element>> look = () -> backend.observe(window, soon()).elements().stream()
                .filter(element -> element.role() == role && element.name().equals(name))
                .findFirst();
        new ChangeCounter().until(() -> look.get().isPresent(), OcrWindow.FRAME, soon());
        return look.get()
                .orElseThrow(
                        () -> new AssertionError(backend.observe(window, soon()).elements()));
    }

    private static WindowRef windowOf(Process process) {
        Supplier<Optional<WindowRef>> look = () -> backend.windows(soon()).stream()
                .filter(open -> open.pid() == process.pid())
                .findFirst();
        new ChangeCounter().until(() -> look.get().isPresent(), OcrWindow.FRAME, soon());
        return look.get().orElseThrow();
    }

    private static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(20));
    }
}
