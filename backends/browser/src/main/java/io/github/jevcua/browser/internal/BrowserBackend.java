package io.github.jevcua.browser.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.browser.internal.input.PagePerformer;
import io.github.jevcua.browser.internal.page.Browser;
import io.github.jevcua.browser.internal.page.BrowserLock;
import io.github.jevcua.browser.internal.page.PageReader;
import io.github.jevcua.browser.internal.page.PageReading;
import io.github.jevcua.browser.internal.page.PageRest;
import io.github.jevcua.browser.internal.page.PageWindow;
import io.github.jevcua.browser.internal.page.ScriptRunner;
import io.github.jevcua.browser.internal.page.Tab;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Download;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Web pages in Chrome, in the core's vocabulary. */
final class BrowserBackend implements PageBackend {
    private static final Duration DOWNLOAD_WAIT = Duration.ofSeconds(5);

    private final BrowserOptions options;
    private final BrowserLock lock;
    private final SendPermit.Issuer permits = new SendPermit.Issuer();

    BrowserBackend(
            BrowserOptions options, Predicate<String> allowed, SignIns signIns, ChromeInstallation installation) {
        this.options = options;
        this.lock = new BrowserLock(installation, allowed, signIns);
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return options.endpoint().isPresent()
                ? lock.with(Browser::list)
                : ifRunning(browser -> Optional.of(browser.list())).orElse(List.of());
    }

    @Override
    public Optional<WindowRef> window(String id, Deadline deadline) {
        return ifRunning(browser -> {
            browser.devTools.handleEvents();
            return browser.known().stream()
                    .filter(window -> window.id().equals(id))
                    .findFirst();
        });
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return List.of();
    }

    @Override
    public Launch resolve(String url, Deadline deadline) {
        String origin = Origins.of(url)
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.APP_NOT_FOUND,
                        "The browser opens only http and https addresses. Give one of those."));
        return new Launch(Origins.identity(origin), List.of(), List.of(url.strip()), true);
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        String url = launch.arguments().get(0);
        return lock.with(browser -> {
            PageWindow window = browser.alreadyAt(url).orElseGet(() -> open(browser, url, deadline));
            return browser.refTo(window.id, window.origin(), window.top().id, true);
        });
    }

    private PageWindow open(Browser browser, String url, Deadline deadline) {
        PageWindow window = browser.openBlank(deadline);
        Outcome outcome = new PagePerformer(browser, window, permits.issue(deadline)).navigate(url, false);
        if (!window.isClosed()
                && browser.allows(window.origin())
                && (outcome.effect() == Effect.CONFIRMED || window.alert().isPresent())) {
            return window;
        }
        boolean refused = !browser.allows(url) || window.alert().isPresent();
        browser.close(window);
        throw new DesktopException(
                refused ? ReasonCode.APP_NOT_ALLOWED : ReasonCode.APP_NOT_FOUND,
                outcome.detail().isEmpty()
                        ? "No page came from that address. Check it, or try again."
                        : outcome.detail());
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(window, false, deadline);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        in(window, (browser, open) -> {
            new PageRest(browser, open, new SendPermit(deadline)).beforeVerdict();
            return open;
        });
        return read(window, true, deadline);
    }

    private Snapshot read(WindowRef ref, boolean afresh, Deadline deadline) {
        return in(ref, (browser, window) -> PageReader.read(browser, window, afresh, deadline))
                .flatMap(reading -> reading)
                .map(reading -> reading.snapshot)
                .orElseGet(() -> Snapshot.ofClosedWindow(ref.app().name(), Long.MAX_VALUE));
    }

    @Override
    public long awaitChange(WindowRef ref, long since, Deadline deadline) {
        return in(ref, (browser, window) -> {
                    browser.devTools.await(() -> window.revision() > since, deadline);
                    return Math.max(since, window.revision());
                })
                .orElse(Long.MAX_VALUE);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return act(window, deadline, performer -> performer.perform(command));
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return act(window, deadline, performer -> performer.gesture(gesture));
    }

    @Override
    public Outcome navigate(WindowRef window, String url, Deadline deadline) {
        return act(window, deadline, performer -> performer.navigate(url.strip(), false));
    }

    @Override
    public Outcome loadAnew(WindowRef window, String url, Deadline deadline) {
        return act(window, deadline, performer -> performer.navigate(url.strip(), true));
    }

    private Outcome act(WindowRef ref, Deadline deadline, Function<PagePerformer, Outcome> action) {
        SendPermit permit = permits.issue(deadline);
        return in(ref, (browser, window) -> action.apply(new PagePerformer(browser, window, permit)))
                .orElseGet(() -> Outcome.stale("The page has closed. Open it again."));
    }

    @Override
    public Outcome arrange(WindowRef ref, Arrangement arrangement, Deadline deadline) {
        return required(ref, (browser, window) -> {
            if (arrangement instanceof Arrangement.Close) {
                browser.close(window.top());
            } else if (arrangement instanceof Arrangement.Focus) {
                browser.devTools.call("Target.activateTarget", Map.of("targetId", window.top().id));
            } else {
                return Outcome.notSent("A tab can only be focused or closed.");
            }
            return Outcome.confirmed(Transport.NATIVE);
        });
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return draw(window, "highlight", area.x(), area.y(), area.width(), area.height());
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        return draw(window, "showCursor", x, y, travel.toMillis());
    }

    private Outcome draw(WindowRef ref, String function, Object... arguments) {
        return in(
                        ref,
                        (browser, window) ->
                                window.top().world(window.top().id).map(page -> page.begin(function, arguments)))
                .flatMap(begun -> begun)
                .map(begun -> Outcome.confirmed(Transport.NATIVE))
                .orElseGet(() -> Outcome.notSent("There is no page to draw on."));
    }

    @Override
    public Capture capture(WindowRef ref, Deadline deadline) {
        return required(ref, (browser, window) -> {
            PageReading reading =
                    PageReader.read(browser, window, false, deadline).orElseThrow(BrowserBackend::closed);
            JsonNode picture = reading.tab.await(reading.tab.channel.ask("Page.captureScreenshot", Map.of()), deadline);
            return new Capture(
                    Base64.getDecoder().decode(picture.path("data").asText()),
                    Objects.requireNonNull(reading.snapshot.elements().get(0).bounds()));
        });
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return lock.with(browser -> browser.clipboard.read(deadline));
    }

    @Override
    public String address(WindowRef ref, Deadline deadline) {
        return required(ref, (browser, window) -> window.top().url());
    }

    @Override
    public String evaluate(WindowRef ref, String script, Deadline deadline) {
        if (!options.allowsScripts()) {
            throw new DesktopException(ReasonCode.DENIED, "The host has not allowed scripts. Use the page's controls.");
        }
        return required(ref, (browser, window) -> {
            Tab tab = PageReader.read(browser, window, false, deadline).orElseThrow(BrowserBackend::closed).tab;
            return ScriptRunner.run(script, tab, deadline);
        });
    }

    @Override
    public List<Download> downloads(WindowRef ref, Deadline deadline) {
        return required(ref, (browser, window) -> {
            browser.devTools.catchUp();
            browser.devTools.await(() -> !browser.downloads.isRunningIn(window), deadline.atMost(DOWNLOAD_WAIT));
            return browser.downloads.of(window);
        });
    }

    /** Empty if the window has closed, or the browser with it. */
    private <T> Optional<T> in(WindowRef ref, BiFunction<Browser, PageWindow, T> work) {
        return ifRunning(browser -> browser.window(ref).map(window -> work.apply(browser, window)));
    }

    private <T> Optional<T> ifRunning(Function<Browser, Optional<T>> work) {
        try {
            return lock.ifRunning(work);
        } catch (DesktopException e) {
            if (e.code() == ReasonCode.WINDOW_CLOSED) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private <T> T required(WindowRef ref, BiFunction<Browser, PageWindow, T> work) {
        return in(ref, work).orElseThrow(BrowserBackend::closed);
    }

    private static DesktopException closed() {
        return new DesktopException(ReasonCode.WINDOW_CLOSED, "The page has closed. Open it again.");
    }

    @Override
    public void halt() {
        permits.revoke();
    }

    @Override
    public void close() {
        halt();
        lock.close();
    }
}
