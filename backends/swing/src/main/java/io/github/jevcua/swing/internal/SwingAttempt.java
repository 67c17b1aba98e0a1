package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.swing.internal.SwingReading.Control;
import io.github.jevcua.swingagent.internal.Answer;
import io.github.jevcua.swingagent.internal.Request;
import io.github.jevcua.swingagent.internal.Request.Verb;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One action's dealings with a Swing window: what it sends under its permit, and what it sees afterwards. */
final class SwingAttempt {
    private static final Duration RECHECK = Duration.ofMillis(30);
    private static final Duration AT_ONCE = Duration.ofMillis(300);
    private static final Duration SOON = Duration.ofSeconds(2);

    private final SwingWindow window;
    private final DesktopBackend platform;
    private final SendPermit permit;
    private @Nullable SwingReading latest;

    SwingAttempt(SwingWindow window, DesktopBackend platform, SendPermit permit) {
        this.window = window;
        this.platform = platform;
        this.permit = permit;
    }

    SwingReading look() {
        latest = window.read(permit.deadline());
        return latest;
    }

    SwingReading latest() {
        return latest == null ? look() : latest;
    }

    void activate() {
        if (latest().isActive()) {
            return;
        }
        prepare(Verb.ACTIVATE, latest().snapshot().elements().get(0));
        // A desktop may not let an app raise itself.
        if (!await(SwingReading::isActive, AT_ONCE)) {
            platform.arrange(window.ref(), new Arrangement.Focus(), permit.deadline());
            if (!await(now -> now.isActive() || now.snapshot().closed(), SOON)
                    || latest().snapshot().closed()) {
                throw new Refusal("The window cannot be brought to the front. Close whatever holds the focus.");
            }
        }
    }

    void focus(Element control) {
        if (!tryToFocus(control)) {
            throw new Refusal(control.label()
                    + " does not take the focus. Another field may hold on to it until its text is valid.");
        }
    }

    boolean tryToFocus(Element control) {
        if (latest().find(control.id())
                .filter(now -> now.element().is(State.FOCUSED))
                .isPresent()) {
            return true;
        }
        prepare(Verb.FOCUS, control);
        return shows(control, now -> now.is(State.FOCUSED));
    }

    /** Waits a moment for the control to show it. */
    boolean shows(Element control, Predicate<Element> condition) {
        return await(
                now -> now.find(control.id())
                        .map(Control::element)
                        .filter(condition)
                        .isPresent(),
                SOON);
    }

    /** For what only gets a control ready, and so does not count as sent. */
    void prepare(Verb verb, Element target) {
        permit.check();
        requireDone(window.agent().ask(new Request(verb, target.id().value()), permit.deadline()));
    }

    void send(Verb verb, Element target, long first, long second) {
        send(new Request(verb, target.id().value(), "", first, second));
    }

    void send(Verb verb, Element target, String text) {
        send(new Request(verb, target.id().value(), text, 0, 0));
    }

    void gesture(Gesture gesture) {
        permit.willSend(Transport.POINTER);
        Outcome outcome = platform.gesture(window.ref(), gesture, permit.deadline());
        if (outcome.effect() == Effect.NOT_SENT || outcome.effect() == Effect.STALE) {
            permit.undone();
        }
        if (outcome.effect() != Effect.CONFIRMED) {
            throw new Refusal(outcome.detail());
        }
    }

    private void send(Request request) {
        boolean first = !permit.hasSent();
        permit.willSend(Transport.NATIVE);
        Answer answer = window.agent().ask(request, permit.deadline());
        if (first && !answer.sent) {
            permit.undone();
        }
        requireDone(answer);
    }

    private static void requireDone(Answer answer) {
        if (!answer.failure.isEmpty()) {
            throw new Refusal(Text.plain(answer.failure));
        }
    }

    private boolean await(Predicate<SwingReading> condition, Duration limit) {
        Deadline deadline = permit.deadline().atMost(limit);
        while (!condition.test(look())) {
            permit.check();
            if (deadline.expired() || latest().snapshot().closed()) {
                return false;
            }
            window.awaitChange(latest().snapshot().revision(), deadline.atMost(RECHECK));
        }
        return true;
    }
}
