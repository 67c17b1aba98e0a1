package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Command;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A reading that takes over untouched rows is the same as one that walks everything. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class KeptRowsTest extends OnAPage {
    private static final String PAGE = """
            <style>
            .dim td:nth-child(2) { visibility: hidden } tr .more { visibility: hidden } tr:hover .more { visibility: visible }
            #mode:checked ~ table .edit { visibility: hidden } #veil { position: fixed; inset: 0 0 0 200px; background: #888 }
            td, li { height: 24px; min-width: 80px }
            </style>
            <button onclick="change()">Change</button><input type=checkbox id=mode aria-label=Mode>
            <h2 id=caption>Orders</h2><table id=grid></table><div id=card><ul id=list></ul></div><p id=note>Note</p>
            <script>
            let seed = 7;
            const pick = all => all[(seed = seed * 16807 % 2147483647) % all.length];
            const row = n => `<td><input type=checkbox aria-label="Tick ${n}"><td>Order ${n}<td><button class=edit>Edit</button> <a class=more href=#>More</a>`;
            for (let n = 0; n < 8; n++) { grid.insertRow().innerHTML = row(n); list.innerHTML += `<li>Item ${n} <button>Open</button>` }
            const changes = [
              () => note.textContent = 'Note ' + seed,
              () => caption.textContent = 'Orders ' + seed,
              () => pick(grid.rows).cells[1].firstChild.data = 'Order ' + seed % 97,
              () => pick(grid.rows).querySelector('input').checked ^= true,
              () => pick(grid.rows).querySelector('button').disabled ^= true,
              () => pick([grid, document.body, ...grid.rows]).classList.toggle('dim'),
              () => grid.insertRow(pick([0, 3, -1])).innerHTML = row(seed % 97),
              () => grid.rows.length > 4 && pick(grid.rows).remove(),
              () => list.append(pick(list.children)),
              () => mode.click(),
              () => card.style.boxShadow = card.style.boxShadow ? '' : '0 0 2px',
              () => window.veil ? veil.remove() : document.body.insertAdjacentHTML('beforeend', '<div id=veil></div>'),
              () => document.head.insertAdjacentHTML('beforeend', `<style>li button { visibility: ${pick(['hidden', 'visible'])} }</style>`),
            ];
            const change = () => { pick(changes)(); note.textContent = 'Note ' + seed };
            </script>""";

    @Test
    void should_read_the_same_after_any_changes_as_a_whole_walk_does() {
        open(PAGE);
        Random random = new Random(1);

        for (int round = 0; round < 40; round++) {
            for (int step = 0; step < 3; step++) {
                click("button \"Change\"");
            }
            List<Element> ticks = look().elements().stream()
                    .filter(element -> element.name().startsWith("Tick") && element.can(Operation.CLICK))
                    .toList();
            if (round % 4 == 0 && !ticks.isEmpty()) {
                succeed(new Command.Hover(ticks.get(random.nextInt(ticks.size()))));
            }

            assertThat(look().elements())
                    .as("round %d", round)
                    .isEqualTo(backend.observeAfresh(window, soon()).elements());
        }
    }
}
