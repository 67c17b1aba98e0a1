package io.github.jevcua.runtime;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Notification;
import io.github.jevcua.runtime.internal.nativemode.NativeCalls;
import io.github.jevcua.runtime.internal.nativemode.WindowCalls;
import java.util.List;

/**
 * What lies around a session's controls: its window, the displays, the clipboard and notifications. Calls that change
 * something need native mode, and pass the gate. Calls that only look throw {@link DesktopException} when they cannot.
 */
public final class Surround {

    private final WindowCalls calls;

    Surround(NativeCalls calls) {
        this.calls = new WindowCalls(calls);
    }

    /** Closing is risky. Observe again afterwards. */
    public ActResult arrange(Arrangement arrangement, RunOptions options) {
        return ActResult.of(calls.arrange(arrangement, options.call));
    }

    /** The session's window alone, with passwords, card fields and secrets blacked out. */
    public Capture screenshot() {
        return calls.screenshot();
    }

    /** Draws a frame around an element for a moment. */
    public void highlight(ElementId element) {
        calls.highlight(element);
    }

    public List<Monitor> monitors() {
        return calls.monitors();
    }

    /** With secrets masked. The host must have allowed the clipboard. */
    public String readClipboard(RunOptions options) {
        return calls.readClipboard(options.call);
    }

    /** The text is taken as it is: a reference to a secret is not resolved, as every app can read the clipboard. */
    public ActResult writeClipboard(String text, RunOptions options) {
        return ActResult.of(calls.writeClipboard(text, options.call));
    }

    /** Those of allowed apps. */
    public List<Notification> notifications() {
        return calls.notifications();
    }

    public ActResult dismissNotification(String id, RunOptions options) {
        return ActResult.of(calls.dismissNotification(id, options.call));
    }
}
