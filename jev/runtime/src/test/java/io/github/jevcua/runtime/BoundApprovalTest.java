package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An approval is for what the person saw. */
class BoundApprovalTest extends OnAFakeDesktop {
    private final FakeControl page = window.add(Role.DOCUMENT, "Flight");
    private final FakeControl news = page.label("Shoes are in");
    private final FakeControl fee = page.label("Bag: 20 EUR");
    private final FakeControl form = page.form("");
    private final FakeControl fare = form.label("Total 10 EUR, departs 12:30");
    private final FakeControl pay = form.button("Pay");
    private final List<ApprovalRequest> asked = new CopyOnWriteArrayList<>();

    /** Grants the first question, during which the screen changes, and declines any other. */
    private void payWhile(Runnable change) {
        pressWhile(pay, change);
    }

    private void pressWhile(FakeControl button, Runnable change) {
        policy.act(new Action.Click(button.id()));
        host.approver(request -> {
            asked.add(request);
            change.run();
            return CompletableFuture.completedFuture(asked.size() == 1 ? Approval.GRANT : Approval.DENY);
        });
        run("done");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Total 9000 EUR, departs 12:30", "Total 10 EUR, departs 18:45", "Total 11 EUR, departs 12:31"})
    void should_ask_again_with_what_is_now_at_stake(String changed) {
        payWhile(() -> fare.name(changed));

        assertThat(pressed()).isEmpty();
        assertThat(asked)
                .extracting(ApprovalRequest::stakes)
                .containsExactly(
                        List.of("Amount: \"Total 10 EUR, departs 12:30\""), List.of("Amount: \"" + changed + "\""));
    }

    @Test
    void should_ask_again_when_a_price_outside_the_form_changes() {
        payWhile(() -> fee.name("Bag: 200 EUR"));

        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_ask_again_when_the_address_in_another_box_changes() {
        FakeControl address = page.form("").label("1 Main St");
        payWhile(() -> address.name("9 Elm St"));

        assertThat(asked).hasSize(2);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_ask_again_when_the_name_above_a_message_box_changes() {
        FakeControl partner = page.label("Ada");
        FakeControl composer = page.form("");
        composer.field("Message");
        fare.name("Departs soon");
        pressWhile(composer.button("Send"), () -> partner.name("Everyone"));

        assertThat(asked).hasSize(2);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_ask_again_when_a_ticked_row_holds_another_item() {
        FakeControl toolbar = page.form("");
        toolbar.label("1 selected");
        FakeControl row = page.add(Role.ROW, "");
        row.checkbox("").state(State.CHECKED, true);
        FakeControl item = row.label("Ada");
        pressWhile(toolbar.button("Delete"), () -> item.name("Cy"));

        assertThat(asked).hasSize(2);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_not_ask_again_for_news_outside_the_form() {
        payWhile(() -> news.name("Hats are in"));

        assertThat(pressed()).containsExactly("Pay");
    }

    @Test
    void should_mask_the_stakes() {
        fare.name("Total 10 EUR for hunter2");
        host.secrets(SecretSource.of(Map.of("key", "hunter2")));
        payWhile(() -> {});

        assertThat(asked.get(0).stakes()).containsExactly("Amount: \"Total 10 EUR for [secret:key]\"");
    }

    @Test
    void should_let_a_watch_defer_a_question_and_only_the_runtime_grant_it_once() {
        policy.act(new Action.Click(pay.id()));
        List<String> digests = new CopyOnWriteArrayList<>();
        RunOptions deferring = RunOptions.builder()
                .watch(new StepWatch() {
                    @Override
                    public boolean defersQuestions() {
                        return true;
                    }

                    @Override
                    public void deferred(
                            ApprovalRequest request, ActionRecord action, String digest, Approver approver) {
                        digests.add(digest);
                        var unused = approver.review(request);
                    }
                })
                .build();
        Subtask paying = subtask("done").build();
        try (JevRuntime jev = host.approver(request -> CompletableFuture.completedFuture(Approval.GRANT))
                .build()) {
            Session session = jev.open(SessionOptions.defaults());
            assertThat(session.run(paying, deferring).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);

            fare.name("Total 90 EUR");
            jev.grantDeferred(session, digests.get(0));
            session.run(paying, deferring);
            assertThat(pressed()).isEmpty();

            jev.grantDeferred(session, digests.get(1));
            session.run(paying, deferring);
            session.run(paying, deferring);
            assertThat(pressed()).containsExactly("Pay");
        }
    }
}
