package io.github.jevcua.browser.internal.page;

import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.internal.backend.SignIns;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends the browser to one thread at a time, as Playwright needs, and starts it when it is first wanted. While nobody
 * has it, a thread of this class handles its events, since every navigation waits for a verdict on its origin.
 */
public final class BrowserLock {
    private static final long IDLE_MILLIS = 40;

    private final ChromeInstallation installation;
    private final Predicate<String> allowed;
    private final SignIns signIns;
    private final ReentrantLock lock = new ReentrantLock();
    private final ScheduledExecutorService idler =
            Executors.newSingleThreadScheduledExecutor(task -> DaemonThreads.create("jev-browser", task));
    private @Nullable Browser browser;
    private @Nullable Future<?> idling;
    private long lastUsed;
    private volatile boolean closing;

    public BrowserLock(ChromeInstallation installation, Predicate<String> allowed, SignIns signIns) {
        this.signIns = signIns;
        this.installation = installation;
        this.allowed = allowed;
    }

    /** Starts the browser if it is not running, or no longer is. */
    public <T> T with(Function<Browser, T> work) {
        return locked(() -> {
            if (closing) {
                throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The back end is closed. Open another.");
            }
            Browser running = running();
            if (running == null) {
                running = new Browser(installation, allowed, signIns, () -> closing);
                browser = running;
                idling = idler.scheduleWithFixedDelay(this::idle, IDLE_MILLIS, IDLE_MILLIS, TimeUnit.MILLISECONDS);
            }
            return work.apply(running);
        });
    }

    public <T> Optional<T> ifRunning(Function<Browser, Optional<T>> work) {
        return locked(() -> Optional.ofNullable(running()).flatMap(work));
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } catch (DevTools.Rejected e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "The browser refused (" + e.getMessage() + "). Open the page again.", e);
        } catch (Tab.Suspended e) {
            throw new DesktopException(ReasonCode.ACTION_FAILED, "The browser shows a dialog. Answer it first.", e);
        } finally {
            lastUsed = System.nanoTime();
            lock.unlock();
        }
    }

    private @Nullable Browser running() {
        if (browser != null && (closing || browser.devTools.isGone())) {
            Objects.requireNonNull(idling).cancel(false);
            browser.close();
            browser = null;
        }
        return browser;
    }

    private void idle() {
        if (!lock.tryLock()) {
            return;
        }
        try {
            Browser running = running();
            if (running != null && System.nanoTime() - lastUsed > TimeUnit.MILLISECONDS.toNanos(IDLE_MILLIS / 2)) {
                running.devTools.catchUp();
            }
        } catch (RuntimeException e) {
            // Thrown on, it would end the schedule, and every later navigation would hang.
            System.getLogger(BrowserLock.class.getName())
                    .log(System.Logger.Level.WARNING, "A browser event was lost", e);
        } finally {
            lock.unlock();
        }
    }

    public void close() {
        closing = true;
        // An interrupt would keep Playwright from ending the browser.
        boolean interrupted = Thread.interrupted();
        locked(() -> Optional.ofNullable(running()));
        idler.shutdown();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
