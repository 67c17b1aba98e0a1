package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import java.util.function.BiFunction;

/** A call about one window, to whichever back end has it. */
@FunctionalInterface
public interface WindowCall<T> {
    T make(DesktopBackend backend, WindowRef window, Deadline deadline);

    default BiFunction<BackendRouter, Deadline, T> on(WindowRef window) {
        return (router, deadline) -> router.on(window, (backend, own) -> make(backend, own, deadline));
    }
}
