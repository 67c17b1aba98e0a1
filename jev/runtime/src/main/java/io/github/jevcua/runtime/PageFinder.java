package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and opens pages for a {@link WindowFinder}. */
final class PageFinder {
    /** The first call also starts the browser. */
    private static final Duration OPEN_LIMIT = Duration.ofSeconds(90);

    private final Visit visit;
    private final Web web;
    private final Function<AppIdentity, Gate> gates;

    PageFinder(Visit visit, Function<AppIdentity, Gate> gates) {
        this.visit = visit;
        this.web = visit.settings.web();
        this.gates = gates;
    }

    /** Empty if the spec names no page, or there is no browser back end to show it. */
    Optional<WindowRef> find(AppSpec spec, @Nullable WindowRef current) {
        String url = spec.url();
        String name = spec.name();
        String launch = spec.launch();
        if (!web.isInstalled()) {
            return Optional.empty();
        }
        if (launch != null) {
            // A URI that is no allowed origin is the desktop's to open, or to refuse.
            return Origins.of(launch).filter(web::allows).map(origin -> launch(launch, Origins.identity(origin)));
        }
        if (url != null) {
            return Origins.of(url).map(origin -> open(url));
        }
        if (name == null
                || (Origins.of(name).isEmpty() && !web.origins.entries().contains(name))) {
            return Optional.empty();
        }
        List<WindowRef> listed = WindowFinder.titled(at(name, list()), spec.window());
        return Optional.of(
                listed.isEmpty()
                        ? open(Origins.of(name).isPresent() ? name : "https://" + name)
                        : WindowFinder.oneOf(listed, current));
    }

    /** The tab that this session opened for the URL, wherever it has gone since; else a new one. */
    private WindowRef open(String url) {
        String origin = web.require(url);
        String earlier = visit.session.tabsByUrl.get(url);
        WindowRef window = (earlier == null ? Optional.<WindowRef>empty() : listed(earlier))
                .map(tab -> visit.watch.reloads() ? reload(tab, url, Origins.identity(origin)) : tab)
                .orElseGet(() -> launch(url, Origins.identity(origin)));
        visit.session.tabsByUrl.put(url, window.id());
        return window;
    }

    private WindowRef launch(String url, AppIdentity origin) {
        return load(url, origin, (pages, deadline) -> pages.launch(pages.resolve(url, deadline), deadline));
    }

    private WindowRef reload(WindowRef tab, String url, AppIdentity origin) {
        Outcome outcome = load(url, origin, (pages, deadline) -> pages.navigate(tab, url, deadline));
        if (outcome.effect() != Effect.CONFIRMED) {
            throw new Halt(ReasonCode.APP_NOT_FOUND, "The page could not be loaded again. " + outcome.detail());
        }
        return listed(tab.id()).orElse(tab);
    }

    private <T> T load(String url, AppIdentity origin, BiFunction<PageBackend, Deadline, T> loading) {
        String action = "OPEN " + url;
        Gate.Verdict verdict = gates.apply(origin).judge(Activity.LAUNCH, Set.of());
        visit.clear(verdict, origin.name(), action);
        T loaded = visit.turn.call(OPEN_LIMIT, (backend, deadline) -> loading.apply(pagesOf(backend), deadline));
        visit.journal.handled(origin.name(), action, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
        return loaded;
    }

    Optional<WindowRef> listed(String id) {
        return list().stream().filter(window -> window.id().equals(id)).findFirst();
    }

    /** The open pages of allowed origins. */
    List<WindowRef> list() {
        return web.isUsable()
                ? visit.turn.call(OPEN_LIMIT, (backend, deadline) -> ((Router) backend).tabs(deadline))
                : List.of();
    }

    /** Each allowed origin as the host wrote it, and any other that has an open page. */
    List<AvailableApp> available(Function<WindowRef, String> title) {
        List<WindowRef> open = list();
        List<String> entries = web.isInstalled() ? web.origins.entries() : List.of();
        return Stream.concat(
                        entries.stream(),
                        open.stream().map(page -> page.app().id()).filter(origin -> !web.origins.allows(origin)))
                .distinct()
                .map(name -> new AvailableApp(
                        name, at(name, open).stream().map(title).toList()))
                .toList();
    }

    private static List<WindowRef> at(String entry, List<WindowRef> pages) {
        return pages.stream()
                .filter(page -> Origins.names(entry, page.app().id()))
                .toList();
    }

    static PageBackend pagesOf(DesktopBackend backend) {
        return ((Router) backend).pages();
    }
}
