package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an {@link AppSpec} into one window of an allowed app. No other app's window is ever named in an answer. */
final class WindowFinder {
    private static final Duration LAUNCH_LIMIT = Duration.ofSeconds(30);

    private final Turn turn;
    private final Visit visit;
    private final AccessList list;
    private final @Nullable Set<Risk> narrowedRisks;
    private final AppRules rules;
    private final PageFinder pages;
    private final Map<String, Optional<Launch>> resolved = new HashMap<>();

    WindowFinder(Visit visit, @Nullable Set<Risk> narrowedRisks) {
        this.visit = visit;
        this.turn = visit.turn;
        this.narrowedRisks = narrowedRisks;
        try {
            this.list = visit.settings.access().get();
        } catch (RuntimeException e) {
            throw new Halt(ReasonCode.APP_NOT_ALLOWED, "The host's list of apps cannot be read. " + e.getMessage());
        }
        this.rules = new AppRules(visit.settings, list, name -> resolve(name).map(Launch::app));
        this.pages = new PageFinder(visit, this::gateForWhole);
    }

    boolean allows(AppIdentity app) {
        return rules.allows(app);
    }

    Gate gateFor(AppIdentity app) {
        if (Origins.of(app.id()).isPresent()) {
            // A tab moves between origins, so its rules are those of the page that was just looked at.
            return gateAt(visit.session.runtime.desk.router::lastSeen);
        }
        return new Gate(
                visit.settings,
                visit.settings.rules().stream()
                        .filter(rule -> isCalled(app, rule.app))
                        .toList(),
                narrowedRisks);
    }

    /** For what is done with no look: opening a page, or arranging a window. */
    Gate gateForWhole(AppIdentity app) {
        return Origins.of(app.id()).isPresent() ? gateAt(app::id) : gateFor(app);
    }

    private Gate gateAt(Supplier<String> origin) {
        return new Gate(
                visit.settings,
                visit.settings.rules().stream()
                        .map(rule -> rule.onlyWhile(() -> rule.app == null || Origins.names(rule.app, origin.get())))
                        .toList(),
                narrowedRisks);
    }

    /** The same window of the same process, if it is still open and allowed. */
    WindowRef again(WindowRef earlier) {
        if (PageBackend.isPage(earlier)) {
            return stillOpen(earlier)
                    .orElseThrow(() -> new Halt(
                            ReasonCode.WINDOW_CLOSED,
                            "The session's page has closed, or has left the allowed origins. Give the url to use."));
        }
        rules.require(earlier.app());
        return windows().stream()
                .filter(window -> window.id().equals(earlier.id()) && window.pid() == earlier.pid())
                .findFirst()
                .orElseThrow(() ->
                        new Halt(ReasonCode.WINDOW_CLOSED, "The session's window has closed. Name the app to use."));
    }

    Optional<WindowRef> stillOpen(WindowRef page) {
        return pages.listed(page.id());
    }

    /** Among several windows that match, {@code current} is preferred to the one in front. */
    WindowRef find(@Nullable AppSpec spec, @Nullable WindowRef current) {
        if (spec == null) {
            return unnamed(current);
        }
        Optional<WindowRef> page = pages.find(spec, current);
        if (page.isPresent()) {
            return page.get();
        }
        String url = spec.url();
        if (url != null && Origins.of(url).isPresent()) {
            return launchInDesktopBrowser(url);
        }
        String launch = spec.launch() != null ? spec.launch() : url;
        if (launch != null) {
            return launch(launch);
        }
        boolean byTitle = spec.name() == null && spec.process() == null;
        List<WindowRef> open = byTitle ? pages.list() : List.of();
        List<WindowRef> ofApp = (byTitle ? besidePages(open) : windows())
                .stream()
                        .filter(window -> isCalled(window.app(), spec.name()) && isCalled(window.app(), spec.process()))
                        .toList();
        List<WindowRef> allowed = Stream.concat(
                        ofApp.stream().filter(window -> rules.allows(window.app())), open.stream())
                .toList();
        if (allowed.isEmpty() && !ofApp.isEmpty() && (spec.name() != null || spec.process() != null)) {
            rules.require(ofApp.get(0).app());
        }
        if (allowed.isEmpty() && spec.name() != null && spec.window() == null) {
            return launch(spec.name());
        }
        List<WindowRef> matching = titled(allowed, spec.window());
        if (matching.isEmpty()) {
            throw new Halt(
                    ReasonCode.APP_NOT_FOUND,
                    "No open window of an allowed app matches. "
                            + (allowed.isEmpty() ? "Launch the app first." : "Choose among " + titles(allowed) + "."));
        }
        return oneOf(matching, current);
    }

    private WindowRef unnamed(@Nullable WindowRef current) {
        List<String> names = list.apps().isEmpty() && visit.settings.web().isInstalled()
                ? visit.settings.web().origins.entries()
                : list.apps();
        return list.access() == Access.ALLOWLIST && names.size() == 1
                ? find(AppSpec.named(names.get(0)), current)
                : front();
    }

    private WindowRef launchInDesktopBrowser(String url) {
        try {
            return launch(url);
        } catch (Halt halt) {
            throw halt.code.status() == Status.BLOCKED
                    ? new Halt(halt.code, halt.reason() + " " + Web.ADD_BACKEND)
                    : halt;
        }
    }

    /** The desktop's windows, where pages may do in their place: a host that has only pages needs no desktop. */
    private List<WindowRef> besidePages(List<WindowRef> open) {
        Web web = visit.settings.web();
        boolean hasOrigins = web.isInstalled() && !web.origins.entries().isEmpty();
        if (web.isAllThereIs()) {
            return List.of();
        }
        try {
            return windows();
        } catch (Halt halt) {
            if (halt.code == ReasonCode.DESKTOP_ERROR && (hasOrigins || !open.isEmpty())) {
                return List.of();
            }
            throw halt;
        }
    }

    List<AvailableApp> available() {
        List<AvailableApp> origins = pages.available(this::safeTitle);
        List<WindowRef> all = besidePages(List.of());
        List<WindowRef> windows =
                all.stream().filter(window -> rules.allows(window.app())).toList();
        Set<String> names = new LinkedHashSet<>(list.apps());
        if (list.access() == Access.ALL && (origins.isEmpty() || !all.isEmpty())) {
            Stream.concat(windows.stream().map(WindowRef::app), turn.call(DesktopBackend::installedApps).stream())
                    .filter(app -> rules.allows(app) && list.apps().stream().noneMatch(app::answersTo))
                    .forEach(app -> names.add(app.name()));
        }
        Stream<AvailableApp> apps = names.stream()
                .map(name -> new AvailableApp(
                        name,
                        windows.stream()
                                .filter(window -> window.app().answersTo(name)
                                        || (list.apps().contains(name) && isCalled(window.app(), name)))
                                .map(this::safeTitle)
                                .toList()));
        return Stream.concat(apps, origins.stream()).toList();
    }

    private String safeTitle(WindowRef window) {
        return Titles.safe(visit.journal.redactor.mask(window.title()));
    }

    private WindowRef launch(String what) {
        Launch launch;
        try {
            launch = turn.call((backend, deadline) -> backend.resolve(what, deadline));
        } catch (Halt halt) {
            boolean hint = halt.code == ReasonCode.APP_NOT_FOUND
                    && list.apps().stream().noneMatch(what::equalsIgnoreCase);
            // The back end suggests any installed app, which a list would then refuse.
            String cause = list.access() == Access.ALL ? halt.reason() : "No app answers to " + Text.quote(what) + ".";
            throw hint ? new Halt(halt.code, cause + " " + rules.remedy()) : halt;
        }
        rules.require(launch);
        String app = launch.app().name();
        String action = ("LAUNCH " + app + " " + String.join(" ", launch.arguments())).strip();
        Gate.Verdict verdict = gateFor(launch.app()).judge(Activity.LAUNCH, Set.of());
        visit.clear(verdict, app, action);
        WindowRef opened = turn.call(LAUNCH_LIMIT, (backend, deadline) -> backend.launch(launch, deadline));
        visit.journal.handled(app, action, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
        rules.require(opened.app());
        return opened;
    }

    private WindowRef front() {
        List<WindowRef> open = pages.list();
        return Stream.concat(besidePages(open).stream().filter(window -> rules.allows(window.app())), open.stream())
                .filter(WindowRef::front)
                .findFirst()
                .orElseThrow(() -> new Halt(
                        ReasonCode.APP_NOT_ALLOWED,
                        "The subtask names no app, and no allowed app is in front. " + rules.remedy()));
    }

    static List<WindowRef> titled(List<WindowRef> windows, @Nullable String title) {
        if (title == null) {
            return windows;
        }
        String wanted = Text.fold(title);
        List<WindowRef> exact = windows.stream()
                .filter(window -> Text.fold(window.title()).equals(wanted))
                .toList();
        return exact.isEmpty()
                ? windows.stream()
                        .filter(window -> Text.fold(window.title()).contains(wanted))
                        .toList()
                : exact;
    }

    static WindowRef oneOf(List<WindowRef> matching, @Nullable WindowRef current) {
        return matching.stream()
                .filter(window ->
                        matching.size() == 1 || (current != null && window.id().equals(current.id())))
                .findFirst()
                .or(() -> matching.stream().filter(WindowRef::front).findFirst())
                .orElseThrow(() -> new Halt(
                        ReasonCode.AMBIGUOUS,
                        matching.size() + " windows match, and none is in front: " + titles(matching)
                                + ". Give app.window one of these titles."));
    }

    /** Uncut, as a secret in a title is masked later and must be whole to be found. */
    private static String titles(List<WindowRef> windows) {
        return windows.stream()
                .limit(10)
                .map(window -> '"' + Titles.safe(window.title()) + '"')
                .collect(Collectors.joining(", "));
    }

    private boolean isCalled(AppIdentity app, @Nullable String name) {
        return name == null
                || app.answersTo(name)
                || resolve(name)
                        .filter(named ->
                                named.arguments().isEmpty() && named.app().id().equals(app.id()))
                        .isPresent();
    }

    private Optional<Launch> resolve(String name) {
        return resolved.computeIfAbsent(
                name,
                unresolved -> turn.call((backend, deadline) -> {
                    try {
                        return Optional.of(backend.resolve(name, deadline));
                    } catch (DesktopException e) {
                        if (e.code() == ReasonCode.APP_NOT_FOUND || e.code() == ReasonCode.AMBIGUOUS) {
                            return Optional.<Launch>empty();
                        }
                        throw e;
                    }
                }));
    }

    private List<WindowRef> windows() {
        return turn.call(DesktopBackend::windows);
    }
}
