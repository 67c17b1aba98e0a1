package io.github.jevcua.browser.internal.page;

import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.internal.backend.SignIns;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends the browser to one thread at a time, and starts it when it is first wanted. While nobody
 * has it, a thread of this class handles its events, since every navigation waits for a verdict on its origin.
 */
public final class BrowserLock {
    private final ChromeInstallation installation;
    private final Predicate<String> allowed;
    private final SignIns signIns;
    private final ReentrantLock lock = new ReentrantLock();
    private final ExecutorService idler = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            task -> DaemonThreads.create("jev-browser", task),
            new ThreadPoolExecutor.DiscardPolicy());

    private volatile @Nullable Browser browser;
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
                running = new Browser(installation, allowed, signIns, () -> closing, this::handleNews);
                browser = running;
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
            lock.unlock();
            handleNews();
        }
    }

    private @Nullable Browser running() {
        if (browser != null && (closing || browser.devTools.isGone())) {
            browser.close();
            browser = null;
        }
        return browser;
    }

    /** Whoever has the browser handles its events, and calls this again on letting go of it. */
    private void handleNews() {
        Browser running = browser;
        if (running != null && !lock.isLocked() && running.devTools.hasNews()) {
            idler.execute(this::idle);
        }
    }

    private void idle() {
        try {
            locked(() -> {
                Optional<Browser> running = Optional.ofNullable(running());
                running.ifPresent(alive -> alive.devTools.handleEvents());
                return running;
            });
        } catch (DesktopException e) {
            System.getLogger(BrowserLock.class.getName())
                    .log(System.Logger.Level.DEBUG, "A browser event came too late", e);
        }
    }

    public void close() {
        closing = true;
        // An interrupt would keep the browser's profile from being deleted.
        boolean interrupted = Thread.interrupted();
        locked(() -> Optional.ofNullable(running()));
        idler.shutdown();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
