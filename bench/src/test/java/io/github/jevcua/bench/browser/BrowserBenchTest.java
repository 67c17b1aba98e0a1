package io.github.jevcua.bench.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.bench.measure.Tokens;
import io.github.jevcua.runtime.JevRuntime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Our side of the browser benchmarks. The peers come from a registry, so no test runs them. */
@Tag("desktop")
@EnabledOnOs(OS.LINUX)
class BrowserBenchTest {
    @Test
    void should_time_a_page_and_do_a_task_in_the_store() throws Exception {
        try (Store store = new Store();
                JevRuntime jev = Chromium.runtimeFor(store)) {
            OurPages ours = new OurPages(jev);
            PageTrial trial = new PageTrial(ours, PageTrial.PAGES.get(0), store);

            trial.newPage();
            trial.afterAChange();
            trial.click();

            assertThat(ours.snapshot()).contains("Bulletin 1.", "Pressed 1 times.");
            assertThat(Tokens.in(JobsBench.execute(StoreTask.ALL.get(1), jev, store))
                            .tokens())
                    .isBetween(100, 1500);
        }
    }

    @Test
    void should_not_count_a_task_that_the_store_never_saw() throws Exception {
        try (Store store = new Store()) {
            assertThatThrownBy(() -> StoreTask.ALL.get(0).checked("A side", List.of("Details saved"), store))
                    .hasMessageContaining("A side sent []");
        }
    }

    @Test
    void should_say_what_it_installs_and_that_npm_is_missing(@TempDir Path cache) {
        List<String> notices = new ArrayList<>();
        PeerPackages peers = new PeerPackages(cache, cache.resolve("absent").toString(), notices::add);

        assertThatThrownBy(() -> peers.file("any")).hasMessageContainingAll("npm", "Install it");
        assertThat(notices).singleElement().asString().contains("agent-browser@", cache.toString());
        assertThat(cache).isEmptyDirectory();
    }
}
