package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.RowMatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What memory saves, counted at the server. */
class SecondRunTest {
    private static MockJev jev;
    private static DecisionPolicy policy;

    private final FakeDesktop desktop = new FakeDesktop();
    private final List<String> joined = new ArrayList<>();

    @TempDir
    Path memory;

    @BeforeAll
    static void start() {
        jev = MockJev.start();
        jev.script()
                .type("name", RowMatcher.named("Name").withRole(Role.TEXT_FIELD))
                .type("town", RowMatcher.named("Town").withRole(Role.TEXT_FIELD))
                .click(RowMatcher.named("News").withRole(Role.CHECKBOX))
                .click("Save")
                .complete(RowMatcher.nameContaining("Welcome"));
        policy = JevPolicy.of(JevClient.builder().environment(jev.environment()).build());
    }

    @AfterAll
    static void end() {
        policy.close();
        jev.close();
    }

    @Test
    void should_need_70_percent_fewer_calls_on_a_reordered_window() {
        try (JevRuntime runtime = host().policy(policy).build()) {
            int first = calls(() -> join(runtime, "Ada", false, false));
            int second = calls(() -> join(runtime, "Grace", true, false));

            assertSaved("in memory", first, second);
            assertThat(joined).containsExactly("Ada Adaville true", "Grace Graceville true");
        }
    }

    @Test
    @Tag("desktop")
    @EnabledOnOs(OS.LINUX)
    void should_need_70_percent_fewer_calls_on_a_reordered_page() throws IOException {
        try (ClubSite site = new ClubSite();
                JevRuntime runtime = site.host().policy(policy).memory(memory).build()) {
            int first = calls(() -> runtime.execute(
                    ClubSite.joining("Ada").app(site.page(false)).build()));
            int second = calls(() -> runtime.execute(
                    ClubSite.joining("Grace").app(site.page(true)).build()));

            assertSaved("in Chromium", first, second);
            assertThat(site.joined)
                    .containsExactly("name=Ada&news=on&town=Adaville", "name=Grace&news=on&town=Graceville");
        }
    }

    @Test
    void should_let_the_local_policy_carry_on_where_memory_stops() {
        try (JevRuntime runtime = host().decider("local").build()) {
            join(runtime, "Ada", false, false);

            SubtaskResult second = join(runtime, "Grace Hopper", false, true);

            assertThat(second.complete()).as(second.reason()).isTrue();
            assertThat(second.history())
                    .extracting(HistoryItem::targetName)
                    .containsExactly("Name", "Town", "News", "Save");
            assertThat(second.decisions()).isBetween(1, 4);
        }
    }

    private JevRuntime.Builder host() {
        return JevRuntime.builder().backend(desktop).allowApps("Club").memory(memory);
    }

    private SubtaskResult join(JevRuntime runtime, String member, boolean reordered, boolean hinting) {
        FakeControl window = desktop.open("Club", "Join");
        Map<String, FakeControl> form = new HashMap<>();
        List<Runnable> parts = new ArrayList<>(List.of(
                () -> form.put("name", window.field("Name")),
                () -> form.put("town", window.field("Town")),
                () -> form.put("news", window.checkbox("News")),
                () -> form.put("save", window.button("Save"))));
        if (reordered) {
            Collections.reverse(parts);
        }
        parts.forEach(Runnable::run);
        if (hinting) {
            form.get("name").on(typed -> window.add(Role.HEADING, "Nearly there"));
        }
        form.get("save").onClick(() -> {
            joined.add(form.get("name").value() + " " + form.get("town").value() + " "
                    + form.get("news").element().is(State.CHECKED));
            window.label("Welcome " + form.get("name").value());
        });
        return runtime.execute(ClubSite.joining(member).build());
    }

    private static int calls(Supplier<SubtaskResult> run) {
        int before = jev.requests().size();
        EnduranceTest.assertComplete(run.get());
        return jev.requests().size() - before;
    }

    private static void assertSaved(String where, int first, int second) {
        System.out.println("Calls " + where + ": " + first + ", then " + second);
        assertThat(first).isGreaterThanOrEqualTo(5);
        assertThat(second).isLessThanOrEqualTo(first * 3 / 10);
    }
}
