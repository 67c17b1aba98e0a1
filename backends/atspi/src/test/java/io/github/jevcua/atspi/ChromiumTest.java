package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.Xcb;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class ChromiumTest {
    private static TestDesktop desktop;
    private static Driver page;

    @BeforeAll
    static void openTheAddressInItsDefaultBrowser() throws IOException {
        desktop = new TestDesktop();
        Path applications = Files.createDirectories(desktop.sandbox.home().resolve(".local/share/applications"));
        Files.writeString(applications.resolve("chromium.desktop"), """
                [Desktop Entry]
                Type=Application
                Name=Chromium
                MimeType=x-scheme-handler/http;
                Exec=%s %%U
                """.formatted(TestDesktop.chromium()));
        Files.writeString(
                applications.resolve("mimeapps.list"),
                "[Default Applications]\nx-scheme-handler/http=chromium.desktop\n");
        page = desktop.launch(desktop.serve("page.html"));
    }

    @AfterAll
    static void close() {
        desktop.close();
    }

    @Test
    void should_type_so_that_a_scripted_field_saves_the_new_value() {
        page.type(page.find(Role.TEXT_FIELD, "Customer"), "Grace");
        page.click(Role.BUTTON, "Save");

        desktop.awaitReport("saved", "Grace");
    }

    @Test
    void should_report_text_that_a_field_cut_short_as_unproven() {
        Outcome outcome = page.attempt(new Command.Type(page.find(Role.TEXT_FIELD, "Code"), "abcdef", false));

        assertThat(outcome.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(outcome.detail()).doesNotContain("abc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"two\nlines", "tab\tbed", "bell\007"})
    void should_send_nothing_of_a_text_that_would_press_other_keys(String text) {
        Element field = page.find(Role.TEXT_FIELD, "Customer");

        assertThat(page.attempt(new Command.Type(field, text, false)).effect()).isEqualTo(Effect.NOT_SENT);
    }

    @Test
    void should_leave_no_key_down_when_halted_while_typing() throws Exception {
        Element story = page.find(Role.TEXT_FIELD, "Story");
        CompletableFuture<Outcome> typing = CompletableFuture.supplyAsync(
                () -> page.attempt(new Command.Type(story, "SHOUT!".repeat(1600), false)));
        desktop.awaitReport("started", "true");

        desktop.backend.halt();

        assertThat(typing.get().effect()).isEqualTo(Effect.UNPROVEN);
        try (Display display =
                Display.open(desktop.sandbox.environment(), TestDesktop.soon()).orElseThrow()) {
            int queryKeymap = 44;
            ByteBuffer keysDown =
                    display.xcb().ask(Xcb.request(queryKeymap, 0, 0)).orElseThrow();
            assertThat(keysDown.slice(8, 32)).isEqualTo(ByteBuffer.allocate(32));
        }
    }

    @Test
    void should_type_the_right_case_under_caps_lock() throws Exception {
        desktop.run("xdotool key Caps_Lock");
        try {
            page.type(page.find(Role.TEXT_FIELD, "Customer"), "McAdam é");
            page.click(Role.BUTTON, "Save");
            desktop.awaitReport("saved", "McAdam é");
        } finally {
            desktop.run("xdotool key Caps_Lock");
        }
    }

    @Test
    void should_offer_a_plain_element_that_handles_clicks() {
        page.click(Role.BUTTON, "Plain tile");

        desktop.awaitReport("tile", "true");
    }

    @Test
    void should_call_an_unlabelled_box_by_the_text_that_follows_it() {
        page.click(Role.CHECKBOX, "Gift wrap");

        desktop.awaitReport("gift", "true");
    }

    @Test
    void should_give_the_positions_of_a_table() {
        assertThat(page.find(Role.COLUMN_HEADER, "Price").cell()).isEqualTo(new Element.Cell(-1, 1));
        assertThat(page.find(Role.CELL, "5").cell()).isEqualTo(new Element.Cell(1, 1));
    }

    @Test
    void should_drag_one_item_onto_another() {
        // A busy machine can miss a drop, as it can a person's.
        Driver.eventually(() -> {
            page.perform(new Command.Drag(page.find(Role.LIST_ITEM, "First"), page.find(Role.LIST_ITEM, "Second")));
            return Optional.ofNullable(desktop.state().get("dropped"));
        });
    }

    @Test
    void should_scroll_a_control_into_view_for_the_pointer() {
        page.perform(new Command.RightClick(page.find(Role.BUTTON, "Far away")));

        desktop.awaitReport("far", "true");
    }

    @Test
    void should_name_the_fix_when_the_tree_stays_empty() {
        try (TestDesktop other = new TestDesktop()) {
            Driver bare = other.windowOf(
                    other.start("env -u ACCESSIBILITY_ENABLED " + TestDesktop.chromium() + " about:blank"));

            assertThat(bare.observe().elements()).extracting(Element::role).containsExactly(Role.WINDOW);
            assertThat(other.backend.explainEmptyTree(bare.window(), TestDesktop.soon()))
                    .contains("--force-renderer-accessibility");
        }
    }
}
