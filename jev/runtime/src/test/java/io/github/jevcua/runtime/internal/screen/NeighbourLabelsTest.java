package io.github.jevcua.runtime.internal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Role;
import io.github.jevcua.runtime.OnAFakeDesktop;
import io.github.jevcua.testkit.FakeControl;
import org.junit.jupiter.api.Test;

class NeighbourLabelsTest extends OnAFakeDesktop {
    @Test
    void should_name_a_field_on_a_page_that_hangs_under_its_tab() {
        FakeControl tab = window.add(Role.TAB, "Editor").edit(it -> it.bounds(new Bounds(0, 0, 80, 30)));
        tab.label("Tab width:").edit(it -> it.bounds(new Bounds(10, 100, 80, 20)));
        FakeControl width = tab.field("").edit(it -> it.bounds(new Bounds(100, 95, 80, 30)));

        assertThat(NeighbourLabels.apply(desktop.observe(desktop.windows(null).get(0), null))
                        .find(width.id()))
                .hasValueSatisfying(field -> assertThat(field.name()).isEqualTo("Tab width:"));
    }
}
