package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.testkit.FakeControl;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ControlTest extends OnAFakeDesktop {
    @Test
    void should_send_nothing_after_a_cancellation() {
        Cancellation cancellation = new Cancellation();
        window.button("Go");
        policy.click("Go").whileDeciding(cancellation::cancel);

        assertThat(run(subtask("done"), RunOptions.builder().cancellation(cancellation))
                        .reasonCode())
                .isEqualTo(ReasonCode.STOPPED);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_stop_while_the_app_is_frozen_in_an_action_and_record_it() {
        CompletableFuture<Void> thaw = new CompletableFuture<>();
        policy.click("Go");
        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            window.button("Go").onClick(() -> {
                inBackground(session::stop);
                thaw.join();
            });

            SubtaskResult result = session.run(subtask("done").build());
            thaw.complete(null);

            assertThat(result.reasonCode()).isEqualTo(ReasonCode.STOPPED);
            assertThat(result.history()).extracting(HistoryItem::effect).containsExactly(Effect.UNPROVEN);
            assertThat(session.run(subtask("done").build()).reasonCode()).isEqualTo(ReasonCode.STOPPED);
        }
    }

    @Test
    void should_free_the_desktop_while_paused_and_decide_again_on_resuming() throws Exception {
        FakeControl bold = window.checkbox("Bold");
        CountDownLatch paused = new CountDownLatch(1);
        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            policy.click("Bold")
                    .whileDeciding(() -> {
                        session.pause();
                        paused.countDown();
                    })
                    .complete("Bold");
            CompletableFuture<SubtaskResult> result = new CompletableFuture<>();
            inBackground(
                    () -> result.complete(session.run(subtask("Bold is ticked").build())));
            paused.await();

            assertThat(jev.apps()).containsExactly(new AvailableApp("Notes", List.of("Untitled")));
            assertThat(pressed()).isEmpty();
            session.resume();

            assertThat(result.get().complete()).isTrue();
            assertThat(bold.element().is(State.CHECKED)).isTrue();
        }
    }

    @Test
    void should_run_callers_one_at_a_time() throws Exception {
        FakeControl log = window.field("Log");
        window.button("A").onClick(() -> log.value(log.value() + "a"));
        window.button("B").onClick(() -> log.value(log.value() + "b"));
        policy.click("A").click("B").complete("Log");
        ExecutorService callers = Executors.newFixedThreadPool(6);
        try (JevRuntime jev = host.build()) {
            Callable<SubtaskResult> call =
                    () -> jev.execute(subtask("The log has grown").build());
            for (Future<SubtaskResult> result : callers.invokeAll(Collections.nCopies(6, call))) {
                assertThat(result.get().complete()).isTrue();
            }
        } finally {
            callers.shutdown();
        }
        assertThat(log.value()).isEqualTo("ab".repeat(6));
    }
}
