package io.github.jevcua.runtime.internal.apps;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import io.github.jevcua.runtime.internal.safety.Gate;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and opens pages for a {@link WindowFinder}. */
public final class PageFinder {
    /** The first call also starts the browser. */
    private static final Duration OPEN_LIMIT = Duration.ofSeconds(90);

    private final DesktopLease lease;
    private final PageAccess pageAccess;
    private final Function<AppIdentity, Gate> gates;
    private final Approvals approvals;
    private final SessionTabs tabs;

    PageFinder(
            DesktopLease lease,
            PageAccess pageAccess,
            Function<AppIdentity, Gate> gates,
            Approvals approvals,
            SessionTabs tabs) {
        this.lease = lease;
        this.pageAccess = pageAccess;
        this.gates = gates;
        this.approvals = approvals;
        this.tabs = tabs;
    }

    /** Empty if the spec names no page, or there is no browser back end to show it. */
    Optional<WindowRef> find(AppSpec spec, @Nullable WindowRef current, boolean reloads) {
        String url = spec.url();
        String name = spec.name();
        String launch = spec.launch();
        if (!pageAccess.isInstalled()) {
            return Optional.empty();
        }
        if (launch != null) {
            // A URI that is no allowed origin is the desktop's to open, or to refuse.
            return Origins.of(launch)
                    .filter(pageAccess::allows)
                    .map(origin -> launch(launch, Origins.identity(origin)));
        }
        if (url != null) {
            return Origins.of(url).map(origin -> open(url, reloads));
        }
        if (name == null
                || (Origins.of(name).isEmpty() && !pageAccess.origins.entries().contains(name))) {
            return Optional.empty();
        }
        List<WindowRef> listed = WindowFinder.titled(at(name, list()), spec.window());
        return Optional.of(
                listed.isEmpty()
                        ? open(Origins.of(name).isPresent() ? name : "https://" + name, reloads)
                        : WindowFinder.oneOf(listed, current));
    }

    /** The tab that this session opened for the URL, wherever it has gone since; else a new one. */
    private WindowRef open(String url, boolean reloads) {
        AppIdentity origin = Origins.identity(pageAccess.require(url));
        WindowRef window = Optional.ofNullable(tabs.own.get(url))
                .flatMap(this::listed)
                .map(tab -> reloads ? reload(tab, url, origin) : tab)
                .or(() -> Optional.ofNullable(tabs.handedOn.remove(url))
                        .flatMap(this::listed)
                        .map(tab -> reuse(tab, url, origin)))
                .orElseGet(() -> launch(url, origin));
        tabs.own.put(url, window.id());
        return window;
    }

    /** The earlier page may refuse to be left, and then keeps its tab. */
    private WindowRef reuse(WindowRef tab, String url, AppIdentity origin) {
        return load(
                url,
                origin,
                (pages, deadline) -> pages.loadAnew(tab, url, deadline).effect() == Effect.CONFIRMED
                        ? pages.window(tab.id(), deadline).orElse(tab)
                        : pages.launch(pages.resolve(url, deadline), deadline));
    }

    private WindowRef launch(String url, AppIdentity origin) {
        return load(url, origin, (pages, deadline) -> pages.launch(pages.resolve(url, deadline), deadline));
    }

    private WindowRef reload(WindowRef tab, String url, AppIdentity origin) {
        Outcome outcome = load(url, origin, (pages, deadline) -> pages.loadAnew(tab, url, deadline));
        if (outcome.effect() != Effect.CONFIRMED) {
            throw new Halt(ReasonCode.APP_NOT_FOUND, "The page could not be loaded again. " + outcome.detail());
        }
        return listed(tab.id()).orElse(tab);
    }

    private <T> T load(String url, AppIdentity origin, BiFunction<PageBackend, Deadline, T> loading) {
        return approvals.launch(
                gates.apply(origin),
                origin.name(),
                "OPEN " + url,
                () -> lease.call(OPEN_LIMIT, (router, deadline) -> loading.apply(router.pages(), deadline)));
    }

    Optional<WindowRef> listed(String id) {
        return pageAccess.isUsable()
                ? lease.call(OPEN_LIMIT, (router, deadline) -> router.pages().window(id, deadline))
                : Optional.empty();
    }

    /** The open pages of allowed origins. */
    List<WindowRef> list() {
        return pageAccess.isUsable()
                ? lease.call(OPEN_LIMIT, (router, deadline) -> router.pages().windows(deadline))
                : List.of();
    }

    /** Each allowed origin as the host wrote it, and any other that has an open page. */
    List<UsableApp> available(Function<WindowRef, String> title) {
        List<WindowRef> open = list();
        List<String> entries = pageAccess.isInstalled() ? pageAccess.origins.entries() : List.of();
        return Stream.concat(
                        entries.stream(),
                        open.stream().map(page -> page.app().id()).filter(origin -> !pageAccess.origins.allows(origin)))
                .distinct()
                .map(name ->
                        new UsableApp(name, at(name, open).stream().map(title).toList()))
                .toList();
    }

    private static List<WindowRef> at(String entry, List<WindowRef> pages) {
        return pages.stream()
                .filter(page -> Origins.names(entry, page.app().id()))
                .toList();
    }
}
