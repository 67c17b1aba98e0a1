package io.github.jevcua.app.serve;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.runtime.Session;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page can show of the session's window.
 *
 * @param problem why the window could not be read, or has no picture; else empty
 * @param at when it was looked at
 */
record WindowLook(
        State state,
        String application,
        String window,
        List<Element> elements,
        @Nullable Picture picture,
        String problem,
        String at) {
    enum State {
        /** No app has been opened or run. */
        NONE,
        CURRENT,
        /** A run has the desktop, so anything shown is from an earlier look. */
        IN_USE,
        CLOSED,
        UNREADABLE
    }

    record Picture(String png, Bounds bounds, boolean covered) {
        static Picture of(Capture capture) {
            return new Picture(Base64.getEncoder().encodeToString(capture.png()), capture.bounds(), capture.covered());
        }
    }

    static WindowLook without(State state, String problem) {
        return new WindowLook(
                state, "", "", List.of(), null, problem, Instant.now().toString());
    }

    static WindowLook through(Session session) {
        Snapshot snapshot;
        try {
            snapshot = session.observe().snapshot();
        } catch (DesktopException e) {
            return e.code() == ReasonCode.WINDOW_CLOSED
                    ? without(State.CLOSED, "")
                    : without(State.UNREADABLE, String.valueOf(e.getMessage()));
        }
        if (snapshot.closed()) {
            return without(State.CLOSED, "");
        }
        try {
            return of(snapshot, Picture.of(session.surround().screenshot()), "");
        } catch (DesktopException e) {
            return e.code() == ReasonCode.WINDOW_CLOSED
                    ? without(State.CLOSED, "")
                    : of(snapshot, null, String.valueOf(e.getMessage()));
        }
    }

    private static WindowLook of(Snapshot snapshot, @Nullable Picture picture, String problem) {
        return new WindowLook(
                State.CURRENT,
                snapshot.application(),
                snapshot.window(),
                snapshot.elements(),
                picture,
                problem,
                Instant.now().toString());
    }

    WindowLook inUse() {
        return new WindowLook(State.IN_USE, application, window, elements, picture, "", at);
    }

    boolean isOf(String otherApplication, String title) {
        return application.equals(otherApplication) && window.equals(title);
    }
}
