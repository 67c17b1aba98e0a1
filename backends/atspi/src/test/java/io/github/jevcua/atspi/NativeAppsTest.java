package io.github.jevcua.atspi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class NativeAppsTest {
    private final TestDesktop desktop = new TestDesktop();

    @AfterEach
    void close() {
        desktop.close();
    }

    @Test
    void should_compute_in_the_calculator_found_by_its_ordinary_name() throws Exception {
        Driver calculator;
        try (DesktopBackend backend = TestDesktop.open(withOnly("galculator"))) {
            Launch launch = backend.resolve("calculator", TestDesktop.soon());
            calculator = new Driver(desktop.backend, desktop.backend.launch(launch, TestDesktop.soon()));
        }

        for (String key : List.of("6", "+", "7", "=")) {
            calculator.click(Role.TOGGLE_BUTTON, key);
        }

        assertThat(calculator.find(display -> "13".equals(display.value())).actions())
                .doesNotContain(Operation.TYPE_TEXT);
    }

    @ParameterizedTest
    @CsvSource({"Mousepad, Name", "FeatherPad, File name"})
    void should_save_a_file_through_a_closed_menu_and_the_dialog_that_blocks_it(String app, String nameField) {
        Path file = desktop.sandbox.home().resolve("größe.txt");
        Driver editor = desktop.launch(app);

        editor.type(editor.find(field -> field.is(State.MULTILINE)), "one\nzwei ✓");
        editor.click(Role.MENU_ITEM, "Save As");
        editor.type(editor.find(Role.TEXT_FIELD, nameField), file.toString());
        editor.perform(
                new Command.Click(editor.find(button -> button.is(State.DEFAULT) && button.can(Operation.CLICK))));

        Driver.eventually(() -> Optional.of(TestDesktop.read(file).strip()).filter("one\nzwei ✓"::equals));
        assertThat(desktop.backend.windows(TestDesktop.soon())).hasSize(1);
    }

    @Test
    void should_give_an_editable_combo_box_a_text_that_it_does_not_list() {
        Driver editor = desktop.launch("Mousepad");
        editor.click(Role.MENU_ITEM, "Find and Replace");

        editor.perform(new Command.SetValue(
                editor.find(box -> box.role() == Role.COMBO_BOX && "".equals(box.value())), "fish"));

        assertThat(editor.find(field -> field.role() == Role.TEXT_FIELD && "fish".equals(field.value()))
                        .states())
                .doesNotContain(State.MULTILINE);
    }

    @Test
    void should_tick_a_cell_and_see_the_window_close() throws Exception {
        Process zenity = desktop.start("zenity --list --checklist --column=Pick --column=Item FALSE tea FALSE cake");
        Driver list = desktop.windowOf(zenity);

        list.click(Role.CHECKBOX, "cake");
        long before = list.observe().revision();
        list.click(Role.BUTTON, "OK");

        assertThat(zenity.inputReader(UTF_8).readLine()).isEqualTo("cake");
        assertThat(desktop.backend.awaitChange(list.window(), before, TestDesktop.soon()))
                .isGreaterThan(before);
        Driver.eventually(() -> Optional.of(list.observe()).filter(Snapshot::closed));
    }

    @Test
    void should_see_an_app_that_has_exited_as_closed_while_its_parent_has_not_reaped_it() {
        desktop.start("sh -c 'zenity --question & exec sleep 300'");
        Driver question = new Driver(
                desktop.backend,
                Driver.eventually(() ->
                        desktop.backend.windows(TestDesktop.soon()).stream().findFirst()));

        question.click(Role.BUTTON, "Yes");

        Driver.eventually(
                () -> Optional.of(desktop.backend.windows(TestDesktop.soon())).filter(List::isEmpty));
        Driver.eventually(() -> Optional.of(desktop.backend.awaitChange(question.window(), 0, TestDesktop.soon()))
                .filter(revision -> revision == Long.MAX_VALUE));
        assertThat(desktop.backend
                        .observe(question.window(), Deadline.after(Duration.ZERO))
                        .closed())
                .isTrue();
    }

    @Test
    void should_mark_a_list_as_cut_only_if_it_has_rows_out_of_view() {
        String rows = IntStream.range(0, 200).mapToObj(row -> " row" + row).collect(Collectors.joining());

        Driver longer = desktop.windowOf(desktop.start("zenity --list --column=Item" + rows));
        Driver whole = desktop.windowOf(desktop.start("zenity --list --column=Item tea cake"));

        assertThat(longer.find(list -> list.role() == Role.TABLE).hints().cut()).isTrue();
        assertThat(whole.find(list -> list.role() == Role.TABLE).hints().cut()).isFalse();
    }

    @Test
    void should_open_a_folder_and_pick_a_file_in_a_file_chooser() throws Exception {
        Path folder = Files.createDirectories(desktop.sandbox.home().resolve("start/letters"));
        Path file = Files.writeString(folder.resolve("to Ada.txt"), "");
        Process zenity = desktop.start("zenity --file-selection --filename=" + folder.getParent() + "/");
        Driver chooser = desktop.windowOf(zenity);

        chooser.perform(new Command.DoubleClick(chooser.find(Role.CELL, "letters")));
        chooser.click(Role.CELL, "to Ada.txt");
        chooser.perform(
                new Command.Click(chooser.find(button -> button.name().equals("OK") && button.can(Operation.CLICK))));

        assertThat(zenity.inputReader(UTF_8).readLine()).isEqualTo(file.toString());
    }

    @Test
    void should_show_only_visible_cells_of_a_sheet_and_commit_edits() throws Exception {
        Path file = Files.writeString(desktop.sandbox.home().resolve("sheet.fods"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" office:version="1.2"
                    office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
                <office:body><office:spreadsheet/></office:body></office:document>
                """);
        Path profile = Files.createDirectories(desktop.sandbox.home().resolve(".config/libreoffice/4/user"));
        Files.copy(TestDesktop.fixture("no-tips.xcu"), profile.resolve("registrymodifications.xcu"));
        Driver calc = desktop.launch("libreoffice --calc " + file);

        calc.type(calc.find(Role.CELL, "A1"), "Apple pie");
        calc.type(calc.find(Role.CELL, "A2"), "Apple");
        calc.type(calc.find(Role.CELL, "B2"), "=6+7");
        Outcome changed = calc.attempt(new Command.Type(calc.find(Role.CELL, "C1"), "00742", false));
        assertThat(changed.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(calc.find(Role.CELL, "C1").value()).isEqualTo("742");
        calc.type(calc.find(Role.CELL, "C2"), "'00815");
        calc.click(Role.MENU_ITEM, "Cells...");
        calc.click(Role.TAB, "Alignment");
        // LibreOffice may fill a tab with no event. The runtime, too, reads afresh when a control is missing.
        Driver.eventually(() -> calc.backend().observeAfresh(calc.window(), TestDesktop.soon()).elements().stream()
                .filter(element -> element.role() == Role.COMBO_BOX)
                .filter(combo -> combo.name().contains("Horizontal"))
                .findAny());
        calc.perform(new Command.SetValue(calc.find(Role.COMBO_BOX, "Horizontal"), "justified"));
        calc.click(Role.BUTTON, "OK");
        Driver.eventually(
                () -> Optional.of(calc.observe()).filter(now -> now.modal().isEmpty()));
        calc.press("MOD+S");

        Driver.eventually(() -> Optional.of(TestDesktop.read(file))
                .filter(saved -> saved.contains("</office:document>") && saved.contains(">13<")));
        assertThat(TestDesktop.read(file))
                .containsOnlyOnce(">Apple pie<")
                .contains(">Apple<", ">00815<", "fo:text-align=\"justify\"");
        assertThat(calc.find(sheet -> sheet.role() == Role.TABLE).hints().cut()).isTrue();
        assertThat(calc.window().app().name()).isEqualTo("LibreOffice Calc");
        assertThat(calc.find(Role.CELL, "B2").cell()).isEqualTo(new Element.Cell(1, 1));
        assertThat(calc.observe().elements())
                .filteredOn(cell -> cell.role() == Role.CELL)
                .hasSizeBetween(100, 1000);
    }

    @Test
    void should_return_the_window_of_a_running_app_that_takes_over_a_second_start() throws Exception {
        Path file = Files.writeString(desktop.sandbox.home().resolve("two words.txt"), "second");
        Driver first = desktop.launch("Mousepad");

        Driver second = desktop.launch("mousepad '" + file + "'");

        assertThat(second.window().pid()).isEqualTo(first.window().pid());
        assertThat(second.find(field -> field.is(State.MULTILINE)).value()).isEqualTo("second");
    }

    @Test
    void should_know_an_app_by_its_executable_whatever_it_calls_itself() {
        Process zenity = desktop.start("zenity --info --title=Mousepad --name=mousepad --class=Mousepad");

        AppIdentity app = desktop.windowOf(zenity).window().app();

        assertThat(app.answersTo("zenity")).isTrue();
        assertThat(app.answersTo("mousepad")).isFalse();
    }

    @Test
    void should_say_at_once_that_a_program_failed() {
        assertThatThrownBy(() -> desktop.launch("false")).hasMessageContaining("ended with status 1");
    }

    /** An environment in which this is the one app installed, whatever else the machine has. */
    private Map<String, String> withOnly(String app) throws IOException {
        Path root = desktop.sandbox.home().resolve("only");
        Files.copy(
                Path.of("/usr/share/applications", app + ".desktop"),
                Files.createDirectories(root.resolve("applications")).resolve(app + ".desktop"));
        Files.createSymbolicLink(root.resolve(app), Path.of("/usr/bin", app));
        Map<String, String> environment = new HashMap<>(desktop.sandbox.environment());
        environment.put("XDG_DATA_DIRS", root.toString());
        environment.put("PATH", root.toString());
        return environment;
    }
}
