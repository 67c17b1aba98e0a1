package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.testkit.FakeControl;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CursorTest extends OnAFakeDesktop {
    private final List<List<Object>> glides = new ArrayList<>();
    private final FakeControl save = window.button("Save").edit(button -> button.bounds(new Bounds(100, 40, 60, 20)));
    private Runnable duringGlide = () -> {};

    CursorTest() {
        host.backend((DesktopBackend) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DesktopBackend.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("showCursor")) {
                        return method.invoke(desktop, arguments);
                    }
                    glides.add(List.of(arguments[1], arguments[2], pressed()));
                    duringGlide.run();
                    return Outcome.confirmed(Outcome.Transport.NATIVE);
                }));
        save.onClick(() -> window.label("Saved"));
        policy.click("Save").complete("Saved");
    }

    @Test
    void should_draw_nothing_unless_asked() {
        assertThat(run("Saved is shown").complete()).isTrue();
        assertThat(glides).isEmpty();
    }

    @Test
    void should_glide_to_the_control_before_it_is_clicked() {
        host.cursor(Cursor.BRISK);

        assertThat(run("Saved is shown").complete()).isTrue();
        assertThat(glides).containsExactly(List.of(130, 50, List.of()));
    }

    @Test
    void should_not_click_a_button_relabelled_during_the_glide() {
        host.cursor(Cursor.BRISK);
        duringGlide = () -> save.name("Delete");

        assertThat(run("Saved is shown").complete()).isFalse();
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_send_nothing_after_a_stop_during_the_glide() {
        host.cursor(Cursor.CALM);
        Cancellation cancellation = new Cancellation();
        duringGlide = cancellation::cancel;

        SubtaskResult result =
                run(subtask("Saved is shown"), RunOptions.builder().cancellation(cancellation));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.STOPPED);
        assertThat(pressed()).isEmpty();
    }
}
