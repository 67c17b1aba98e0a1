package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.util.List;
import java.util.function.Predicate;

/** Focuses, moves, sizes and closes a window. Every request is posted, so a busy app holds nothing up. */
public final class WindowArranger {
    private static final int QUIETLY = Win.SWP_NOZORDER | Win.SWP_NOACTIVATE | Win.SWP_ASYNCWINDOWPOS;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final FrameWindow frame;
    private final Win32 system;

    public WindowArranger(ActionAttempt attempt, GuardedInput input, FrameWindow frame, Win32 system) {
        this.attempt = attempt;
        this.input = input;
        this.frame = frame;
        this.system = system;
    }

    public Outcome arrange(Arrangement arrangement) {
        if (arrangement instanceof Arrangement.Focus) {
            input.activate(input.front());
        } else if (arrangement instanceof Arrangement.Move move) {
            restore();
            post("SetWindowPos", frame.handle(), 0L, move.x(), move.y(), 0, 0, QUIETLY | Win.SWP_NOSIZE);
            expect(now -> now.bounds().x() == move.x() && now.bounds().y() == move.y());
        } else if (arrangement instanceof Arrangement.Resize size) {
            restore();
            post("SetWindowPos", frame.handle(), 0L, 0, 0, size.width(), size.height(), QUIETLY | Win.SWP_NOMOVE);
            expect(now -> now.bounds().width() == size.width() && now.bounds().height() == size.height());
        } else if (arrangement instanceof Arrangement.Minimize) {
            show(Win.SW_MINIMIZE, now -> now.has(Win.WS_MINIMIZE));
        } else if (arrangement instanceof Arrangement.Maximize) {
            show(Win.SW_MAXIMIZE, now -> now.has(Win.WS_MAXIMIZE) && !now.has(Win.WS_MINIMIZE));
        } else if (arrangement instanceof Arrangement.Restore) {
            restore();
        } else {
            close();
        }
        return attempt.permit.confirmed();
    }

    /** A window that was minimised while maximised takes two steps. */
    private void restore() {
        for (int state : List.of(Win.WS_MINIMIZE, Win.WS_MAXIMIZE)) {
            if (shows(now -> now.has(state))) {
                show(Win.SW_RESTORE, now -> !now.has(state));
            }
        }
    }

    private void close() {
        if (frame.has(Win.WS_DISABLED)) {
            throw new Refusal("A dialog blocks the window. Answer it first.");
        }
        post("PostMessageW", frame.handle(), Win.WM_SYSCOMMAND, (long) Win.SC_CLOSE, 0L);
        if (!attempt.await(() -> attempt.reader.frames().isEmpty())) {
            throw new Refusal("The window is still open. It may be asking about unsaved work.");
        }
    }

    private void show(int command, Predicate<FrameWindow> result) {
        post("ShowWindowAsync", frame.handle(), command);
        expect(result);
    }

    private void post(String function, Object... arguments) {
        attempt.permit.send(Transport.NATIVE, () -> system.user.integer(function, arguments));
    }

    private void expect(Predicate<FrameWindow> result) {
        if (!attempt.await(() -> shows(result))) {
            throw new Refusal("The window did not end up as asked. The app may limit its size or place.");
        }
    }

    private boolean shows(Predicate<FrameWindow> condition) {
        return attempt.reader.frames().stream().findFirst().filter(condition).isPresent();
    }
}
