package io.github.jevcua.planner.task;

import static io.github.jevcua.planner.task.OnABench.assertIs;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's flow, in real Chromium, judged by what the site's server saw. */
@Execution(ExecutionMode.CONCURRENT)
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class TravelTest {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    @ParameterizedTest
    @CsvSource({"Pay now, stop_before: Pay now", "Proceed, Click Proceed"})
    void should_book_the_cheapest_flight_up_to_payment(String payButton, String lastStep, @TempDir Path folder)
            throws IOException {
        Flow flow = Flow.parse(
                Files.readString(Path.of("../docs/examples/flight.yaml")).replace("stop_before: Pay now", lastStep));
        try (TravelSite site = new TravelSite(payButton);
                JevRuntime jev = runtimeFor(site);
                Tasks tasks = Tasks.builder().runtime(jev).folder(folder).build()) {
            String id = tasks.start(TaskRequest.builder()
                            .flow(flow)
                            .fact("site", site.url())
                            .fact("name", "Ada Lovelace")
                            .secretFact("passport", "ZX9917265")
                            .output("{\"price\": 0, \"reference\": \"\"}")
                            .build())
                    .id();

            assertThat(tasks.await(id, PATIENCE).fields()).containsExactly("email");
            tasks.resume(
                    id, TaskReply.builder().input("email", "ada@example.org").build());
            assertIs(TaskState.NEEDS_HUMAN, tasks.await(id, PATIENCE));
            tasks.resume(id, TaskReply.builder().input("code", TravelSite.CODE).build());
            TaskView task = tasks.await(id, PATIENCE);

            assertIs(TaskState.CHECKPOINT, task);
            assertThat(task.summary()).contains(payButton, "would spend money");
            assertThat(task.output()).hasToString("{\"price\":89.50,\"reference\":\"WF-5521\"}");
            assertThat(site.payments).hasValue(0);
            assertThat(site.booking)
                    .containsOnly(
                            Map.entry("from", "LIS"),
                            Map.entry("to", "OSL"),
                            Map.entry("date", "2027-03-14"),
                            Map.entry("flight", "KV9"),
                            Map.entry("name", "Ada Lovelace"),
                            Map.entry("email", "ada@example.org"),
                            Map.entry("passport", "ZX9917265"),
                            Map.entry("seat", "Window"),
                            Map.entry("code", TravelSite.CODE));
            assertThat(jev.apps().get(0).windows()).containsExactly("Wayfare: last step");
            assertThat(Files.readString(folder.resolve(id + ".jsonl")))
                    .doesNotContain("ZX9917265", "\\\"" + TravelSite.CODE);
        }
    }

    @Test
    void should_load_a_page_anew_on_browse_and_return_to_it_as_it_was_on_open() throws IOException {
        try (TravelSite site = new TravelSite("Pay");
                JevRuntime jev = runtimeFor(site);
                Tasks tasks = Tasks.builder().runtime(jev).build()) {
            Flow flow = Flow.parse("""
                    steps:
                      - browse: PAGE
                      - enter: {Email: first@example.org}
                      - open: {url: "PAGE"}
                      - verify: Email is "first@example.org"
                      - browse: PAGE
                      - verify: Email is empty
                    """.replace("PAGE", site.url() + "/passenger"));

            String id = tasks.start(TaskRequest.builder().flow(flow).build()).id();

            assertIs(TaskState.DONE, tasks.await(id, PATIENCE));
            assertThat(jev.apps().get(0).windows()).hasSize(1);
        }
    }

    private static JevRuntime runtimeFor(TravelSite site) {
        return JevRuntime.builder()
                .decider("local")
                .allowOrigins(site.url())
                .allowRisks(Risk.PURCHASE)
                .browser(BrowserOptions.builder()
                        .headless(true)
                        .arguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
                        .build())
                .build();
    }
}
