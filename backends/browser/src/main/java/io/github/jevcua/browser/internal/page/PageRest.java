package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.SendPermit;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/**
 * Waits for what the last action started in a window: a navigation, then its requests, short timers, frames and
 * animations. With none of those it returns at once.
 */
public final class PageRest {
    private static final Duration NAVIGATION = Duration.ofSeconds(10);

    /** After this the snapshot says that the page is still loading. */
    private static final Duration FETCH = Duration.ofSeconds(2);

    /** The page's script has the same limit. */
    private static final Duration FOR_A_VERDICT = Duration.ofSeconds(10);

    private static final Duration RECHECK = Duration.ofMillis(100);

    private final Browser browser;
    private final PageWindow window;
    private final SendPermit permit;

    public PageRest(Browser browser, PageWindow window, SendPermit permit) {
        this.browser = browser;
        this.window = window;
        this.permit = permit;
    }

    public void afterAction() {
        Deadline navigation = permit.deadline().atMost(NAVIGATION);
        Deadline work = null;
        do {
            awaitWhile(this::isNavigating, navigation);
            work = work == null ? navigation.atMost(FETCH) : work;
            awaitWhile(this::isFetching, work);
            awaitScripts(false, work);
        } while (!isOver() && ((isNavigating() && !navigation.expired()) || (isFetching() && !work.expired())));
    }

    /** What the page shows may yet be taken back, by a write that fails or by a timer that is soon due. */
    public void beforeVerdict() {
        if (window.replies.reply().pending()) {
            awaitScripts(true, permit.deadline().atMost(FOR_A_VERDICT));
        }
    }

    /** What is awaited can also lapse, with no event. */
    public void awaitWhile(BooleanSupplier busy, Deadline until) {
        while (!browser.devTools.await(() -> isOver() || !busy.getAsBoolean(), until.atMost(RECHECK))
                && !until.expired()) {
            permit.check();
        }
    }

    private void awaitScripts(boolean forVerdict, Deadline until) {
        if (isOver()) {
            return;
        }
        List<CompletableFuture<JsonNode>> resting = window.top().worlds().stream()
                .filter(world -> world.isPage() || window.replies.isAtWork(world))
                .map(world -> world.begin("rested", forVerdict))
                .toList();
        awaitWhile(
                () -> !resting.stream().allMatch(CompletableFuture::isDone)
                        && !window.top().loading.isInTransit(),
                until);
    }

    private boolean isNavigating() {
        return window.top().loading.isNavigating();
    }

    private boolean isFetching() {
        return window.top().loading.isFetching() || browser.downloads.isRunningIn(window);
    }

    private boolean isOver() {
        return window.isClosed() || window.top().isSuspended();
    }
}
