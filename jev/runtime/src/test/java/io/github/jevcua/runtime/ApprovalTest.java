package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApprovalTest extends OnAFakeDesktop {
    private final FakeControl to = window.field("To");
    private final FakeControl send = window.button("Send").onClick(() -> window.label("Sent to " + to.value()));
    private final Subtask mail = subtask("It is sent to Ada").input("to", "Ada").build();

    @BeforeEach
    void script() {
        policy.type("To", "to").click("Send").complete("Sent to Ada");
    }

    @Test
    void should_go_on_from_a_ticket_once_and_repeat_nothing() {
        try (JevRuntime jev = host.build()) {
            String ticket = jev.execute(mail).ticket();
            assertThat(jev.apps()).as("the desktop is free meanwhile").hasSize(1);

            SubtaskResult result = jev.answer(ticket, Approval.GRANT);

            assertThat(result.complete()).isTrue();
            assertThat(result.history()).hasSize(2);
            assertThat(pressed()).containsExactly("To", "Send");
            assertThatThrownBy(() -> jev.answer(ticket, Approval.GRANT)).hasMessageContaining("used or expired");
        }
    }

    @Test
    void should_ask_again_when_the_screen_changed_under_a_ticket() {
        try (JevRuntime jev = host.build()) {
            String ticket = jev.execute(mail).ticket();
            window.field("Bcc").value("Eve");

            SubtaskResult again = jev.answer(ticket, Approval.GRANT);

            assertThat(again.reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
            assertThat(jev.answer(again.ticket(), Approval.DENY).reasonCode()).isEqualTo(ReasonCode.DENIED);
            assertThat(pressed()).containsExactly("To");
        }
    }

    @Test
    void should_let_a_ticket_expire_and_withdraw_the_question() {
        CompletableFuture<Approval> never = new CompletableFuture<>();
        try (JevRuntime jev = host.approver(request -> never)
                .approvalTimeout(Duration.ofNanos(1))
                .build()) {
            String ticket = jev.execute(mail).ticket();
            clock.advance(Duration.ofNanos(1));

            assertThatThrownBy(() -> jev.answer(ticket, Approval.GRANT)).hasMessageContaining("expired");
            assertThatThrownBy(() -> never.get(1, TimeUnit.MINUTES)).isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void should_stop_the_clock_while_an_approver_thinks() {
        host.timeout(Duration.ofSeconds(3))
                .approver(request -> new CompletableFuture<Approval>()
                        .completeOnTimeout(Approval.GRANT, 3200, TimeUnit.MILLISECONDS));

        assertThat(run(mail.toBuilder()).complete()).isTrue();
    }

    @Test
    void should_tell_the_approver_the_app_the_control_the_reason_and_the_caller() {
        AtomicReference<ApprovalRequest> asked = new AtomicReference<>();
        window.name("Inbox - Private Browsing");
        host.approver(request -> {
            asked.set(request);
            throw new IllegalStateException("a broken approver");
        });

        SubtaskResult result = run(mail.toBuilder(), RunOptions.builder().context("user", "u1"));

        assertThat(asked.get())
                .isEqualTo(new ApprovalRequest(
                        result.traceId(),
                        "Notes",
                        "[sensitive title]",
                        "CLICK button \"Send\"",
                        Set.of(Risk.SEND),
                        "it may send",
                        Map.of("user", "u1"),
                        List.of("To: \"Ada\"")));
        assertThat(result.reasonCode()).isEqualTo(ReasonCode.DENIED);
    }

    @Test
    void should_apply_rules_by_app_and_control_with_deny_over_ask_over_allow() {
        host.rule(Rule.deny().inApp("Mail")).rule(Rule.allow().inApp("notes").onControl("send"));
        assertThat(run(mail.toBuilder()).complete()).isTrue();

        assertThat(run(mail.toBuilder().allowedRisks(Set.of())).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        host.rule(Rule.askBeforeTyping());
        assertThat(run(mail.toBuilder()).plannedAction()).startsWith("TYPE_TEXT");
        host.rule(Rule.readOnly());
        assertThat(run(mail.toBuilder()).reasonCode()).isEqualTo(ReasonCode.DENIED);
    }

    @Test
    void should_hold_a_key_to_the_rules_about_what_it_would_do() {
        to.state(State.FOCUSED, true);
        host.allowRisks(Risk.SEND)
                .rule(Rule.deny().onControl("Send").when(Activity.CLICK))
                .rule(Rule.askBeforeTyping());

        host.policy(new ScriptedPolicy().press("ENTER"));
        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.DENIED);
        host.policy(new ScriptedPolicy().press("X"));
        assertThat(run(subtask("done").shortcut("X", "A letter")).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_never_allow_a_purchase_by_rule() {
        send.name("Buy");
        host.policy(new ScriptedPolicy().click("Buy")).rule(Rule.allow());

        assertThat(run("done").reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
    }

    @Test
    void should_ask_before_a_launch_and_launch_on_the_grant() {
        desktop.install("Notes", opened -> opened.field("Empty"));
        try (JevRuntime jev = host.rule(Rule.askBeforeLaunch())
                .policy(new ScriptedPolicy().complete("Empty"))
                .build()) {
            SubtaskResult asked = jev.execute(
                    subtask("There is a field").app(AppSpec.launching("Notes")).build());
            assertThat(asked.plannedAction()).isEqualTo("LAUNCH Notes");
            assertThat(desktop.launched()).isEmpty();

            assertThat(jev.answer(asked.ticket(), Approval.GRANT).complete()).isTrue();
        }
    }

    @Test
    void should_take_more_risky_words_and_refuse_a_misspelt_section() {
        send.name("Lähetä");
        host.policy(new ScriptedPolicy().click("Lähetä"))
                .riskWords("\ufeff# Finnish\r\n[ Send ]\r\n lähetä , julkaise\r\n");

        assertThat(run("done").reason()).contains("it may send");
        assertThatThrownBy(() -> host.riskWords("[sned]\nx")).hasMessageContaining("unknown section \"sned\"");
    }

    @Test
    void should_read_a_changing_access_list_at_each_call() {
        AtomicReference<AccessList> list = new AtomicReference<>(new AccessList(Access.ALLOWLIST, List.of("Notes")));
        try (JevRuntime jev = host.asDefaults().accessFrom(list::get).build()) {
            String ticket = jev.execute(mail).ticket();
            list.set(new AccessList(Access.ALLOWLIST, List.of()));

            assertThat(jev.answer(ticket, Approval.GRANT).reasonCode()).isEqualTo(ReasonCode.APP_NOT_ALLOWED);
        }
    }
}
