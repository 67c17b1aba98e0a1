package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A back end that is opened once, when first needed, and closed even if that races with its opening. */
final class LazyBackend<B extends DesktopBackend> {
    private final Supplier<B> opener;
    private volatile @Nullable B opened;
    private volatile boolean closed;

    LazyBackend(Supplier<B> opener) {
        this.opener = opener;
    }

    B get() {
        B open = opened;
        if (open == null && !closed) {
            open = opener.get();
            opened = open;
        }
        if (open == null || closed) {
            close();
            throw new DesktopException(ReasonCode.STOPPED, "The runtime is closed. Build a new one.");
        }
        return open;
    }

    void halt() {
        Optional.ofNullable(opened).ifPresent(DesktopBackend::halt);
    }

    synchronized void close() {
        closed = true;
        B open = opened;
        opened = null;
        if (open != null) {
            open.close();
        }
    }
}
