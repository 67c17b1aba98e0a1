package io.github.jevcua.runtime;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Notification;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.approval.ApprovalQuestion;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.desktop.WindowCall;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.Blackout;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.runtime.internal.session.CallFactory;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What lies around a session's controls: its window, the displays, the clipboard and notifications. Calls that change
 * something need native mode, and pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Surround {

    private static final int MAX_CLIPBOARD = 100_000;
    private static final String DESKTOP = "the desktop";

    private final NativeCalls calls;

    Surround(NativeCalls calls) {
        this.calls = calls;
    }

    /** Closing is risky. Observe again afterwards. */
    public ActResult arrange(Arrangement arrangement, RunOptions options) {
        return calls.write(options, call -> {
            WindowFinder finder = call.finder(null);
            WindowRef window = finder.again(call.attach(finder, null).window());
            GateVerdict verdict = finder.gateFor(window.app())
                    .judge(Deed.Kind.WINDOW, arrangement instanceof Arrangement.Close ? Set.of(Risk.CLOSE) : Set.of());
            String what = arrangement.getClass().getSimpleName().toUpperCase(Locale.ROOT) + " the window of "
                    + window.app().name();
            WindowCall<Outcome> arranging = (backend, own, deadline) -> backend.arrange(own, arrangement, deadline);
            calls.forgetState();
            return calls.perform(call, verdict, window.app().name(), what, arranging.on(window));
        });
    }

    /** The session's window alone, with passwords, card fields and secrets blacked out. */
    public Capture screenshot() {
        return calls.read(RunOptions.defaults(), call -> {
            WindowObserver observer = call.attach(call.finder(null), null);
            // A look on each side of the picture, as something may move or appear meanwhile.
            WindowView before = observer.lookAfresh();
            Capture picture = call.lease.call(observer.window(), DesktopBackend::capture);
            return new Blackout(call.gate().words(), call.journal.redactor).apply(picture, before, observer.look());
        });
    }

    /** Brings the window to the front for a person to see. It passes the gate, and works in either mode and in a pause. */
    public void raise() {
        calls.read(RunOptions.defaults(), call -> {
            WindowFinder finder = call.finder(null);
            WindowRef window = call.attach(finder, null).window();
            GateVerdict verdict = finder.gateFor(window.app()).judge(Deed.Kind.WINDOW, Set.of());
            String app = window.app().name();
            String what = "FOCUS the window of " + app;
            call.approvals.require(ApprovalQuestion.about(app, what, verdict));
            calls.forgetState();
            Outcome outcome = NativeCalls.requireSent(call.lease.call(
                    window, (backend, own, deadline) -> backend.arrange(own, new Arrangement.Focus(), deadline)));
            call.journal.handled(app, what, outcome, verdict);
            return outcome;
        });
    }

    /** Draws a frame around an element for a moment. */
    public void highlight(ElementId element) {
        calls.read(RunOptions.defaults(), call -> {
            WindowObserver observer = call.attach(call.finder(null), null);
            Bounds area = observer.look()
                    .shown()
                    .find(element)
                    .filter(found -> !found.is(State.OFFSCREEN))
                    .map(Element::bounds)
                    .orElseThrow(() -> new Halt(ReasonCode.STALE, "That element is not on screen. Observe again."));
            return NativeCalls.requireSent(call.lease.call(
                    observer.window(), (backend, window, deadline) -> backend.highlight(window, area, deadline)));
        });
    }

    public List<Monitor> monitors() {
        return calls.read(
                RunOptions.defaults(),
                call -> call.lease.call((router, deadline) -> router.desktop().monitors(deadline)));
    }

    /** With secrets masked. The host must have allowed the clipboard. */
    public String readClipboard(RunOptions options) {
        return calls.read(options, call -> {
            GateVerdict verdict = call.gate().judgeClipboard();
            String what = "READ the clipboard";
            call.approvals.require(verdict, DESKTOP, what);
            call.journal.handled(DESKTOP, what, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
            String text = call.lease.call((router, deadline) -> router.desktop().readClipboard(deadline));
            return Text.cut(call.journal.redactor.mask(text), MAX_CLIPBOARD);
        });
    }

    /** The text is taken as it is: a reference to a secret is not resolved, as every app can read the clipboard. */
    public ActResult writeClipboard(String text, RunOptions options) {
        Require.atMost(text, MAX_CLIPBOARD, "The clipboard's text");
        return calls.write(
                options,
                call -> calls.perform(
                        call,
                        call.gate().judgeClipboard(),
                        DESKTOP,
                        "WRITE the clipboard",
                        (router, deadline) -> router.desktop().writeClipboard(text, deadline)));
    }

    /** Those of allowed apps. */
    public List<Notification> notifications() {
        return calls.read(RunOptions.defaults(), Surround::notifications);
    }

    public ActResult dismissNotification(String id, RunOptions options) {
        return calls.write(options, call -> {
            Notification notice = notifications(call).stream()
                    .filter(found -> found.id().equals(id))
                    .findFirst()
                    .orElseThrow(
                            () -> new Halt(ReasonCode.NO_MATCH, "There is no such notification. List them again."));
            Gate gate = call.finder(null).gateFor(senderOf(notice));
            return calls.perform(
                    call,
                    gate.judge(Deed.Kind.WINDOW, Set.of()),
                    notice.application(),
                    "DISMISS a notification",
                    (router, deadline) -> router.desktop().dismissNotification(id, deadline));
        });
    }

    private static List<Notification> notifications(CallFactory.Call call) {
        WindowFinder finder = call.finder(null);
        Redactor redactor = call.journal.redactor;
        return call.lease.call((router, deadline) -> router.desktop().notifications(deadline)).stream()
                .filter(notice -> finder.allows(senderOf(notice)))
                .map(notice -> new Notification(
                        notice.id(),
                        notice.application(),
                        Titles.safe(redactor.mask(notice.title())),
                        Titles.safe(redactor.mask(notice.body()))))
                .toList();
    }

    private static AppIdentity senderOf(Notification notice) {
        return new AppIdentity(notice.application(), notice.application(), Set.of());
    }
}
