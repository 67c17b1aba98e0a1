package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class ScrollingTest extends OnAPage {
    private static final String GRID = """
            <div id=grid role=grid aria-label=Orders style="height:240px;width:400px;overflow:auto">
            <div id=body style="position:relative;height:%dpx;width:%dpx"></div></div><script>
            function draw() {
              const range = (from, count, end) => Array.from({length: Math.min(count, end - from)}, (_, i) => from + i);
              body.innerHTML = range(Math.floor(grid.scrollTop / 30), 9, body.offsetHeight / 30).map(row =>
                `<div role=row aria-rowindex=${row + 1} style="position:absolute;top:${row * 30}px;height:30px;width:100%%">` +
                range(Math.floor(grid.scrollLeft / 100), 5, body.offsetWidth / 100).map(column =>
                  `<div role=gridcell aria-colindex=${column + 1} style="position:absolute;left:${column * 100}px;width:100px">${row}:${column}</div>`).join('') +
                '</div>').join('');
            }
            grid.onscroll = () => { %s }; draw()</script>""";
    private static final String LATE =
            "clearTimeout(window.timer); timer = setTimeout(() => fetch('/tell?rows').then(draw), 150)";

    @ParameterizedTest
    @ValueSource(strings = {"draw()", LATE})
    void should_show_every_row_of_a_windowed_grid_on_the_way_down(String onScroll) {
        open(GRID.formatted(30 * 30, 100, onScroll));

        assertThat(cellsSeenAlong(Direction.DOWN)).hasSize(30);
    }

    @Test
    void should_show_every_column_of_a_wide_grid_on_the_way_across() {
        open(GRID.formatted(2 * 30, 18 * 100, LATE));

        assertThat(cellsSeenAlong(Direction.RIGHT)).hasSize(2 * 18);
    }

    @Test
    void should_scroll_a_windowed_grid_that_draws_its_own_scroll_bar() {
        open(GRID.formatted(30 * 30, 100, "draw()").replace("overflow:auto", "overflow:hidden"));

        assertThat(cellsSeenAlong(Direction.DOWN)).hasSize(30);
    }

    private Set<String> cellsSeenAlong(Direction direction) {
        Set<String> seen = new TreeSet<>();
        assertThat(the("table \"Orders\"").hints().cut()).isTrue();
        for (int known = -1; known < seen.size(); ) {
            known = seen.size();
            for (Element cell : look().elements()) {
                if (cell.role() == Role.CELL) {
                    assertThat(cell.name())
                            .isEqualTo(cell.cell().row() + ":" + cell.cell().column());
                    seen.add(cell.name());
                }
            }
            succeed(new Command.Scroll(the("table \"Orders\""), direction));
        }
        return seen;
    }
}
