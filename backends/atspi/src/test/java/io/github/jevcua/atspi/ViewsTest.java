package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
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
class ViewsTest {
    private final TestDesktop desktop = new TestDesktop();

    @AfterEach
    void close() {
        desktop.close();
    }

    @ParameterizedTest
    @CsvSource({"gtk_views.py, 3.0", "gtk_views.py, 4.0", "qt_views.py, ''"})
    void should_reach_options_and_controls_that_are_out_of_view(String script, String version) {
        Driver views = desktop.launch(desktop.python(script, version));

        views.perform(new Command.SetValue(views.find(Role.COMBO_BOX, ""), "Fruit 55"));
        desktop.awaitReport("fruit", "Fruit 55");
        Outcome absent = views.attempt(new Command.SetValue(views.find(Role.COMBO_BOX, ""), "Durian"));
        assertThat(views.find(Role.CHECKBOX, "Far").states()).contains(State.OFFSCREEN);
        views.click(Role.CHECKBOX, "Far");

        desktop.awaitReport("far", "true");
        assertThat(absent.effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(desktop.state()).containsEntry("fruit", "Fruit 55");
    }

    @ParameterizedTest
    @CsvSource({"gtk_views.py, 3.0", "qt_views.py, ''"})
    void should_open_a_branch_and_select_its_leaf(String script, String version) {
        Driver views = desktop.launch(desktop.python(script, version));

        views.click(Role.TREE_ITEM, "Citrus");
        views.click(Role.TREE_ITEM, "Lemon");

        desktop.awaitReport("node", "Lemon");
    }

    @Test
    void should_tick_a_box_that_shares_its_cell_with_text() {
        desktop.launch(desktop.python("gtk_views.py", "3.0")).click(Role.CHECKBOX, "Cake");

        desktop.awaitReport("ticked", "Cake");
    }

    @Test
    void should_tick_a_qt_cell_with_the_space_key() {
        Driver views = desktop.launch(desktop.python("qt_views.py", ""));

        views.click(Role.CELL, "Cake");
        views.press("SPACE");

        desktop.awaitReport("ticked", "Cake");
        assertThat(views.find(cell -> cell.is(State.CHECKED)).name()).isEqualTo("Cake");
    }
}
