package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.safety.Blackout;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.testkit.FakeControl;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class NativeCallsTest extends OnAFakeDesktop {
    private static final RunOptions PLAIN = RunOptions.defaults();

    private final FakeControl bold = window.checkbox("Bold");
    private final Action tick = new Action.Click(bold.id());

    private Session open(SessionOptions.Builder options) {
        return host.build().open(options.mode(Mode.NATIVE).build());
    }

    @Test
    void should_return_the_next_state_with_what_changed() {
        FakeControl name = window.field("Name");
        Session session = open(SessionOptions.builder());

        ActResult ticked = session.act(session.observe().id(), tick, PLAIN);
        ActResult typed = session.act(
                ticked.next().id(),
                new Action.Type(name.id(), "text"),
                RunOptions.builder().input("text", "Ada").build());

        assertThat(ticked.changes()).extracting(Change::summary).containsExactly("checkbox \"Bold\" is now checked");
        assertThat(typed.sent()).isTrue();
        assertThat(name.value()).isEqualTo("Ada");
    }

    @Test
    void should_take_a_state_id_once_and_only_in_its_own_session() {
        Session session = open(SessionOptions.builder());
        Session other = open(SessionOptions.builder());
        StateId state = session.observe().id();
        other.observe();

        assertThat(other.act(state, tick, PLAIN).refusal()).isEqualTo(ReasonCode.STALE);
        assertThat(session.act(state, tick, PLAIN).sent()).isTrue();
        assertThat(session.act(state, tick, PLAIN).refusal()).isEqualTo(ReasonCode.STALE);
        assertThat(pressed()).hasSize(1);
    }

    @Test
    void should_let_a_state_id_expire() {
        Session session = open(SessionOptions.builder());
        StateId state = session.observe().id();
        clock.advance(Duration.ofSeconds(60));

        assertThat(session.act(state, tick, PLAIN).reason()).contains("expired");
    }

    @Test
    void should_accept_only_a_new_observation_after_the_state_changed() {
        Session session = open(SessionOptions.builder());
        StateId state = session.observe().id();
        bold.name("Italic");

        assertThat(session.act(state, tick, PLAIN).reason()).contains("state changed");
        bold.name("Bold");
        assertThat(session.act(state, tick, PLAIN).sent()).isFalse();
        assertThat(session.act(session.observe().id(), tick, PLAIN).sent()).isTrue();
    }

    @Test
    void should_go_on_natively_after_a_hand_back_with_the_same_window_and_budget() {
        policy.click("Bold").then(situation -> Decision.handBack(ReasonCode.NO_MATCH, "Unsure"));
        Session session =
                host.build().open(SessionOptions.builder().maxActions(2).build());
        policy.whileDeciding(
                () -> assertThatThrownBy(() -> session.mode(Mode.NATIVE)).hasMessageContaining("during a run"));
        assertThat(session.run(subtask("done").build()).reason()).isEqualTo("Unsure");
        assertThat(session.act(session.observe().id(), tick, PLAIN).refusal()).isEqualTo(ReasonCode.DENIED);
        desktop.open("Notes", "Another").label("In front");

        session.mode(Mode.NATIVE);
        ActResult second = session.act(session.observe().id(), tick, PLAIN);
        session.mode(Mode.SUBTASK);
        session.mode(Mode.NATIVE);

        assertThat(second.sent()).isTrue();
        assertThat(session.act(second.next().id(), tick, PLAIN).refusal()).isEqualTo(ReasonCode.BUDGET);
        assertThat(session.run(subtask("done").build()).reasonCode()).isEqualTo(ReasonCode.DENIED);
    }

    @Test
    void should_pass_everything_through_the_same_gate() {
        FakeControl delete = window.button("Delete");
        Session session = open(SessionOptions.builder());

        assertThat(session.act(session.observe().id(), new Action.Click(delete.id()), PLAIN)
                        .refusal())
                .isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(session.act(session.observe().id(), new Action.Press(Chord.parse("WIN+R")), PLAIN)
                        .refusal())
                .isEqualTo(ReasonCode.DENIED);
        assertThat(session.clickAt(session.observe().id(), 5, 5, PLAIN).refusal())
                .isEqualTo(ReasonCode.DENIED);
        assertThat(session.surround().arrange(new Arrangement.Close(), PLAIN).refusal())
                .isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(session.surround().writeClipboard("x", PLAIN).refusal()).isEqualTo(ReasonCode.DENIED);
        assertThatThrownBy(() -> session.surround().readClipboard(PLAIN))
                .hasMessageContaining("not allowed the clipboard");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_judge_a_position_by_the_control_that_lies_there_too() {
        window.button("Pay").edit(button -> button.bounds(new Bounds(0, 0, 50, 20)));
        host.allowPositionClicks(true).allowRisks(Risk.POSITION);
        Session session = open(SessionOptions.builder());

        assertThat(session.clickAt(session.observe().id(), 5, 5, PLAIN).reason())
                .contains("purchase");
    }

    @Test
    void should_refuse_while_paused_and_want_a_new_observation_afterwards() {
        Session session = open(SessionOptions.builder());
        StateId before = session.observe().id();

        session.takeOver();
        assertThat(session.phase()).isEqualTo(Session.Phase.TAKEN_OVER);
        assertThat(session.act(before, tick, PLAIN).refusal()).isEqualTo(ReasonCode.PAUSED);
        session.resume();

        assertThat(session.act(before, tick, PLAIN).refusal()).isEqualTo(ReasonCode.STALE);
    }

    @Test
    void should_resume_in_no_other_window() {
        Session session = open(SessionOptions.builder());
        session.observe();
        session.pause();
        window.remove();
        desktop.open("Notes", "Untitled").checkbox("Bold");
        session.resume();

        assertThatThrownBy(session::observe).hasMessageContaining("window has closed");
    }

    @Test
    void should_black_out_passwords_and_secrets_in_a_scaled_picture() throws Exception {
        window.field("Login").state(State.PASSWORD, true).edit(field -> field.bounds(new Bounds(110, 110, 20, 10)));
        window.label("Code 12 34 56").edit(label -> label.bounds(new Bounds(110, 150, 20, 10)));
        BufferedImage white = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
        white.setRGB(0, 0, 200, 200, IntStream.generate(() -> -1).limit(200).toArray(), 0, 0);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(white, "png", png);
        Redactor redactor = new Redactor();
        redactor.learn("code", "123456");
        Snapshot now = desktop.observe(desktop.windows(null).get(0), null);

        Capture safe = new Blackout(RiskWords.DEFAULT, redactor)
                .apply(new Capture(png.toByteArray(), new Bounds(100, 100, 100, 100)), new WindowView(now, now, now));

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(safe.png()));
        assertThat(List.of(image.getRGB(20, 20), image.getRGB(59, 39), image.getRGB(40, 110)))
                .containsOnly(0xff000000);
        assertThat(image.getRGB(40, 70)).isEqualTo(-1);
    }
}
