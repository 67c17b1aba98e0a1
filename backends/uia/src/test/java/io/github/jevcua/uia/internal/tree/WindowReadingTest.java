package io.github.jevcua.uia.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Fixture;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.uia.internal.DoubleProvider;
import io.github.jevcua.uia.internal.OnTheDouble;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class WindowReadingTest extends OnTheDouble {
    @Test
    void should_pass_the_conformance_suite() {
        Report report = Conformance.run(
                backend, Fixture.builder("conformance", this::reports).build());
        assertThat(report.passed()).as(report.toString()).isTrue();
    }

    @Test
    void should_hold_no_more_references_after_a_thousand_observations_than_after_one() {
        launch();
        observe();
        int afterOne = count("live");
        for (int i = 0; i < 1_000; i++) {
            observe();
        }
        assertThat(count("live")).isEqualTo(afterOne);
    }

    @Test
    void should_read_a_thousand_elements_in_one_request() {
        set("crowd", 1_000);
        launch();
        int before = count("requests");
        observe();
        // A closed combo box with no value, and a field with only the text pattern, cost three requests each.
        assertThat(count("requests") - before).isEqualTo(1 + 3 + 3);

        set("plain", 1);
        before = count("requests");
        assertThat(observe().elements()).hasSizeGreaterThan(1_000);
        assertThat(count("requests") - before).isEqualTo(1);
    }

    @Test
    void should_read_an_owned_dialog_once_with_its_default_button() throws IOException {
        launch();
        Element count = find("Count");
        confirm(new Command.Click(find("Ask")));

        Snapshot snapshot = observe();
        Element dialog = snapshot.modal().orElseThrow();
        assertThat(dialog.parent()).isNull();
        assertThat(snapshot.children(dialog)).singleElement().matches(button -> button.is(State.DEFAULT));
        assertThat(backend.windows(soon())).extracting(WindowRef::title).doesNotContain("Question");
        assertThat(perform(new Command.Click(count)).effect()).isEqualTo(Effect.STALE);
        BufferedImage picture = ImageIO.read(
                new ByteArrayInputStream(backend.capture(window, soon()).png()));
        assertThat(picture.getRGB(0, 5) & 0xFFFFFF).isEqualTo(0x010005);
        assertThat(picture.getRGB(150, 205) & 0xFFFFFF).isEqualTo(0x020005);
        confirm(new Command.Click(find("Agree")));
    }

    @Test
    void should_know_a_store_app_by_its_id_and_not_by_its_frame_or_title() {
        assertThat(backend.windows(soon()))
                .extracting(listed -> listed.title() + ": " + listed.app().name())
                .containsExactly("Notepad: Calculator", "Clock: Microsoft.WindowsAlarms_8wekyb3d8bbwe!App");
        assertThat(backend.resolve("calculator", soon()).app().id())
                .isEqualTo(backend.windows(soon()).get(0).app().id());
    }

    @Test
    void should_open_a_uri_with_its_handler_and_pass_on_no_key() {
        backend.launch(backend.resolve("form:a\" --evil & calc", soon()), soon());
        assertThat(reports().get("command"))
                .isEqualTo("\"C:\\Program Files\\Form\\form.exe\" --open form:a%22%20--evil%20&%20calc");
        assertThat(reports().get("environment")).contains("FORM_REPORT").doesNotContain("sk-private");
    }

    @Test
    void should_wait_for_a_cold_chromium_tree() {
        set("cold_reads", 3);
        launch();
        assertThat(count("cold_reads")).isZero();
        assertThat(find("Count").role()).isEqualTo(Role.BUTTON);
    }

    @Test
    void should_give_only_the_root_of_a_swing_window_and_name_the_remedy() {
        set("swing", 1);
        launch();
        assertThat(observe().elements()).extracting(Element::bounds).containsExactly(new Bounds(-1500, 100, 400, 800));
        assertThat(backend.explainEmptyTree(window, soon())).contains("Swing", "Tesseract");
    }

    @ParameterizedTest
    @CsvSource({"elevated, runs as administrator", "secure, secure desktop"})
    void should_say_why_a_window_is_out_of_reach(String condition, String reason) {
        launch();
        Element count = find("Count");
        set(condition, 1);
        assertThatThrownBy(this::observe).isInstanceOf(DesktopException.class).hasMessageContaining(reason);
        Outcome outcome = perform(new Command.Click(count));
        assertThat(outcome.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(outcome.detail()).contains(reason);
    }

    @Test
    void should_diagnose_a_service_session() {
        assertThat(new DoubleProvider().diagnose(environment))
                .allMatch(diagnosis -> diagnosis.remedy() == null)
                .extracting(Diagnosis::subject)
                .contains("Session", "Desktop");
        set("service", 1);
        assertThat(new DoubleProvider().diagnose(environment))
                .singleElement()
                .extracting(Diagnosis::remedy)
                .asString()
                .contains("service", "signed-in");
    }

    @Test
    void should_give_up_on_a_frozen_app_and_send_nothing_when_it_thaws() {
        launch();
        Element count = find("Count");
        set("frozen", 1);
        Outcome outcome = backend.perform(window, new Command.Click(count), Deadline.after(Duration.ofMillis(100)));
        set("frozen", 0);
        assertThat(outcome.effect()).isEqualTo(Effect.NOT_SENT);
        confirm(new Command.Click(count));
        assertThat(reports()).containsEntry("count", "1");
    }

    @Test
    void should_list_monitors_with_their_own_scales() {
        assertThat(backend.monitors(soon()))
                .containsExactly(
                        new Monitor("DISPLAY1", new Bounds(0, 0, 2560, 1440), 1, true),
                        new Monitor("DISPLAY2", new Bounds(-1920, 0, 1920, 1080), 1.5, false));
    }

    @Test
    void should_use_the_clipboard_but_not_read_a_password_from_it() {
        launch();
        backend.writeClipboard("één\n世界", soon());
        assertThat(reports()).containsEntry("clipboard", "één\r\n世界");
        assertThat(backend.readClipboard(soon())).isEqualTo("één\n世界");
        set("secret_clipboard", 1);
        assertThat(backend.readClipboard(soon())).isEmpty();
    }
}
