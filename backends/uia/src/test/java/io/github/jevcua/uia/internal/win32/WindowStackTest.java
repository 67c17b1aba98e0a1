package io.github.jevcua.uia.internal.win32;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.uia.internal.com.Win;
import java.util.List;
import org.junit.jupiter.api.Test;

public class WindowStackTest {
    private static final Bounds AREA = new Bounds(0, 0, 800, 600);

    private final FrameWindow app = window(1, "app.exe");

    public static FrameWindow window(long handle, String program) {
        return owned(handle, 0, program);
    }

    public static FrameWindow popUp(long handle, long owner, String className) {
        return new FrameWindow(
                handle,
                owner,
                "app.exe".hashCode(),
                1,
                Program.at("app.exe"),
                className,
                "",
                Win.WS_POPUP,
                Win.WS_EX_TOOLWINDOW,
                AREA,
                1);
    }

    private static FrameWindow owned(long handle, long owner, String program) {
        return new FrameWindow(
                handle, owner, program.hashCode(), 1, Program.at(program), "Window", "App", Win.WS_CAPTION, 0, AREA, 1);
    }

    @Test
    void should_count_dialogs_of_dialogs_and_menus_as_part_of_the_window_but_not_tooltips() {
        WindowStack stack = new WindowStack(
                List.of(
                        app,
                        owned(2, 1, "app.exe"),
                        owned(3, 2, "PickerHost.exe"),
                        popUp(4, 0, "#32768"),
                        popUp(5, 1, "tooltips_class32")),
                3);
        assertThat(stack.listed()).containsExactly(app);
        assertThat(stack.family(app)).extracting(FrameWindow::handle).containsExactly(1L, 2L, 3L, 4L);
    }

    @Test
    void should_not_give_a_window_the_menu_of_its_sibling() {
        assertThat(new WindowStack(List.of(app, window(2, "app.exe"), popUp(3, 0, "#32768")), 2).family(app))
                .containsExactly(app);
    }

    @Test
    void should_treat_a_credential_prompt_as_an_app_of_its_own() {
        FrameWindow prompt = owned(2, 1, "CredentialUIBroker.exe");
        WindowStack stack = new WindowStack(List.of(app, prompt), 2);
        assertThat(stack.family(app)).containsExactly(app);
        assertThat(stack.listed()).containsExactly(prompt, app);
    }
}
