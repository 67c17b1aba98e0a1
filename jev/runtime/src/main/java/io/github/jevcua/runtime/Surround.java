package io.github.jevcua.runtime;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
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
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * What lies around a session's controls: its window, the displays, the clipboard and notifications. Calls that change
 * something need native mode, and pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Surround {
    private static final int MAX_CLIPBOARD = 100_000;
    private static final String DESKTOP = "the desktop";

    private final NativeMode calls;

    Surround(NativeMode calls) {
        this.calls = calls;
    }

    /** Closing is risky. Observe again afterwards. */
    public ActResult arrange(Arrangement arrangement, RunOptions options) {
        return calls.write(options, visit -> {
            WindowFinder finder = new WindowFinder(visit, null);
            WindowRef window = finder.again(visit.session.attach(finder, null).window());
            Gate.Verdict verdict = finder.gateForWhole(window.app())
                    .judge(Activity.WINDOW, arrangement instanceof Arrangement.Close ? Set.of(Risk.CLOSE) : Set.of());
            String what = arrangement.getClass().getSimpleName().toUpperCase(Locale.ROOT) + " the window of "
                    + window.app().name();
            calls.forgetState();
            return perform(
                    visit,
                    verdict,
                    window.app().name(),
                    what,
                    (backend, deadline) -> backend.arrange(window, arrangement, deadline));
        });
    }

    /** The session's window alone, with passwords, card fields and secrets blacked out. */
    public Capture screenshot() {
        return calls.read(RunOptions.defaults(), visit -> {
            Eyes eyes = new Eyes(visit, visit.session.attach(new WindowFinder(visit, null), null));
            // A look on each side of the picture, as something may move or appear meanwhile.
            View before = eyes.lookAfresh();
            Capture picture = visit.turn.call((backend, deadline) -> backend.capture(eyes.window(), deadline));
            return new Blackout(visit.settings.riskWords(), visit.journal.redactor).apply(picture, before, eyes.look());
        });
    }

    /** Draws a frame around an element for a moment. */
    public void highlight(ElementId element) {
        calls.read(RunOptions.defaults(), visit -> {
            Eyes eyes = new Eyes(visit, visit.session.attach(new WindowFinder(visit, null), null));
            Bounds area = eyes.look()
                    .shown()
                    .find(element)
                    .filter(found -> !found.is(State.OFFSCREEN))
                    .map(Element::bounds)
                    .orElseThrow(() -> new Halt(ReasonCode.STALE, "That element is not on screen. Observe again."));
            return required(visit.turn.call((backend, deadline) -> backend.highlight(eyes.window(), area, deadline)));
        });
    }

    public List<Monitor> monitors() {
        return calls.read(RunOptions.defaults(), visit -> visit.turn.call(DesktopBackend::monitors));
    }

    /** With secrets masked. The host must have allowed the clipboard. */
    public String readClipboard(RunOptions options) {
        return calls.read(options, visit -> {
            Gate.Verdict verdict = clipboardVerdict(visit);
            String what = "READ the clipboard";
            visit.clear(verdict, DESKTOP, what);
            visit.journal.handled(DESKTOP, what, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
            return Text.cut(visit.journal.redactor.mask(visit.turn.call(DesktopBackend::readClipboard)), MAX_CLIPBOARD);
        });
    }

    /** The text is taken as it is: a reference to a secret is not resolved, as every app can read the clipboard. */
    public ActResult writeClipboard(String text, RunOptions options) {
        Require.atMost(text, MAX_CLIPBOARD, "The clipboard's text");
        return calls.write(
                options,
                visit -> perform(
                        visit,
                        clipboardVerdict(visit),
                        DESKTOP,
                        "WRITE the clipboard",
                        (backend, deadline) -> backend.writeClipboard(text, deadline)));
    }

    /** Those of allowed apps. */
    public List<Notification> notifications() {
        return calls.read(RunOptions.defaults(), Surround::notifications);
    }

    public ActResult dismissNotification(String id, RunOptions options) {
        return calls.write(options, visit -> {
            Notification notice = notifications(visit).stream()
                    .filter(found -> found.id().equals(id))
                    .findFirst()
                    .orElseThrow(
                            () -> new Halt(ReasonCode.NO_MATCH, "There is no such notification. List them again."));
            Gate gate = new WindowFinder(visit, null).gateFor(senderOf(notice));
            return perform(
                    visit,
                    gate.judge(Activity.WINDOW, Set.of()),
                    notice.application(),
                    "DISMISS a notification",
                    (backend, deadline) -> backend.dismissNotification(id, deadline));
        });
    }

    private static List<Notification> notifications(Visit visit) {
        WindowFinder finder = new WindowFinder(visit, null);
        Redactor redactor = visit.journal.redactor;
        return visit.turn.call(DesktopBackend::notifications).stream()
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

    private static Gate.Verdict clipboardVerdict(Visit visit) {
        if (!visit.settings.clipboard()) {
            throw new Halt(
                    ReasonCode.DENIED, "The host has not allowed the clipboard. Read and type the text instead.");
        }
        // The clipboard belongs to no app, so a rule about it in any app applies.
        return new Gate(visit.settings, visit.settings.rules(), null).judge(Activity.CLIPBOARD, Set.of());
    }

    static ActResult perform(
            Visit visit,
            Gate.Verdict verdict,
            String application,
            String what,
            BiFunction<DesktopBackend, Deadline, Outcome> call) {
        visit.session.requireBudget();
        visit.clear(verdict, application, what);
        return performCleared(visit, verdict, application, what, call);
    }

    /** For a call whose verdict asks nothing, or has been granted. */
    static ActResult performCleared(
            Visit visit,
            Gate.Verdict verdict,
            String application,
            String what,
            BiFunction<DesktopBackend, Deadline, Outcome> call) {
        visit.session.requireBudget();
        visit.sitOutPause();
        Outcome outcome = required(visit.turn.send(call));
        visit.journal.handled(application, what, outcome, verdict);
        visit.session.countAction();
        return new ActResult(outcome.effect(), null, visit.journal.safe(outcome.detail()), List.of(), null);
    }

    private static Outcome required(Outcome outcome) {
        return switch (outcome.effect()) {
            case STALE -> throw new Halt(ReasonCode.STALE, outcome.detail());
            case NOT_SENT -> throw new Halt(ReasonCode.ACTION_FAILED, outcome.detail());
            case CONFIRMED, UNPROVEN -> outcome;
        };
    }
}
