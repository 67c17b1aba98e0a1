package io.github.jevcua.app.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.WindowRecording;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a window to a file, and back into a desktop in memory. */
class RecordingTest {
    @TempDir
    Path folder;

    private final FakeDesktop desktop = new FakeDesktop();
    private final FakeControl window = desktop.open("Ledger", "Divorce plan - Ledger");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void should_never_hold_a_secret_or_an_address(boolean keepText) throws IOException {
        window.field("Card number").value("4111 1111").label("4111 1111");
        window.field("PIN").value("9313");
        window.label("Your PIN 9313 was saved");
        window.label("API key");
        window.label("swordfish");
        window.label("Password: tr0ub4dor");
        window.button("Sign out ada@example.org");
        window.button("Copy hunter2").hints(hints -> hints.withStyle("hunter2"));
        window.field("Notes")
                .value(
                        "Call +44 20 7946 0958 about /home/ada/tax or https://bank.example/?t=abc\nghp_a1B2c3D4e5F6g7H8i9J0k1");

        assertThat(Files.readString(record(keepText)))
                .doesNotContain("4111", "9313", "swordfish", "tr0ub4dor", "ada", "hunter2", "7946", "bank", "ghp_")
                .contains("Card number", "Sign out", "Notes");
    }

    @Test
    void should_blank_what_is_the_users_unless_told_to_keep_it() throws IOException {
        window.field("Name").value("Bob Ray");
        window.button("Close Divorce plan");
        window.add(Role.MENU_ITEM, "lawyer.pdf");
        window.add(Role.TAB, "Clinic");
        FakeControl row = window.add(Role.LIST, "People").add(Role.LIST_ITEM, "Eve");
        row.label("owes 40");
        row.button("Remove");
        String[] own = {"Bob Ray", "Divorce", "lawyer", "Clinic", "Eve", "owes 40"};

        assertThat(Files.readString(record(false)))
                .doesNotContain(own)
                .contains("\"xxx xxx\"", "People", "Remove", "Ledger");
        assertThat(Files.readString(record(true))).contains(own);
    }

    @Test
    void should_load_a_window_with_its_dialog_as_it_was() throws IOException {
        window.checkbox("Paid")
                .state(State.CHECKED, true)
                .edit(box -> box.bounds(new Bounds(1, 2, 3, 4)).description("Tip"));
        window.add(Role.SLIDER, "Share").value("5").edit(slider -> slider.range(new Element.Range(0, 9)));
        window.dialog("Question").button("OK").hints(hints -> hints.withShortcut("Ctrl+O"));
        FakeDesktop other = new FakeDesktop();

        FakeControl loaded = other.load(record(true));

        assertThat(look(other).elements()).isEqualTo(look(desktop).elements());
        assertThat(loaded.find(Role.BUTTON, "OK").element().hints().shortcut()).isEqualTo("Ctrl+O");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[1]",
                "{\"version\":1",
                "{\"version\":1,\"application\":\"a\",\"language\":\"\",\"elements\":[{\"id\":\"e1\"}]}"
            })
    void should_refuse_a_file_that_is_no_recording(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("other.json"), text);

        assertThatThrownBy(() -> desktop.load(file))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("jev probe --record");
    }

    private Path record(boolean keepText) throws IOException {
        Path file = folder.resolve(keepText + ".json");
        WindowRecording.of(
                        new RecordingMask(look(desktop), keepText, text -> text.replace("hunter2", "[secret:pw]"))
                                .masked(),
                        "a test")
                .write(file);
        return file;
    }

    private static Snapshot look(FakeDesktop desktop) {
        Deadline soon = Deadline.after(Duration.ofSeconds(1));
        return desktop.observe(desktop.windows(soon).get(0), soon);
    }
}
