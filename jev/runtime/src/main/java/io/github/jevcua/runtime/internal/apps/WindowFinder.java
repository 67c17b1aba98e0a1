package io.github.jevcua.runtime.internal.apps;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import io.github.jevcua.runtime.internal.desktop.BackendRouter;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.desktop.PageAccess;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.screen.Titles;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns an {@link AppSpec} into one window of an allowed app. No other app's window is ever named in an answer. */
public final class WindowFinder {
    private static final Duration LAUNCH_LIMIT = Duration.ofSeconds(30);

    private final DesktopLease lease;
    private final PageAccess pageAccess;
    private final AllowedApps list;
    private final Gate gate;
    private final Approvals approvals;
    private final Redactor redactor;
    private final AppRules rules;
    private final PageFinder pages;
    private final Map<String, Optional<Launch>> resolved = new HashMap<>();
    private @Nullable List<WindowRef> lastListed;

    public WindowFinder(
            DesktopLease lease, AppAccess access, Gate gate, Approvals approvals, Redactor redactor, SessionTabs tabs) {
        this.lease = lease;
        this.pageAccess = access.pages();
        this.gate = gate;
        this.approvals = approvals;
        this.redactor = redactor;
        try {
            this.list = access.apps().get();
        } catch (RuntimeException e) {
            throw new Halt(ReasonCode.APP_NOT_ALLOWED, "The host's list of apps cannot be read. " + e.getMessage());
        }
        this.rules = new AppRules(
                list,
                pageAccess.origins.entries(),
                access.launchArguments(),
                name -> resolve(name).map(Launch::app));
        this.pages = new PageFinder(lease, pageAccess, this::gateFor, approvals, tabs);
    }

    public boolean allows(AppIdentity app) {
        return rules.allows(app);
    }

    public Gate gateFor(AppIdentity app) {
        return Origins.of(app.id()).isPresent() ? gateAt(app.id()) : gate.inApp(name -> isCalled(app, name));
    }

    /** The gate for each screen of an app. A tab moves between origins, so its rules are those of the page shown. */
    public Function<Snapshot, Gate> gatesFor(AppIdentity app) {
        if (Origins.of(app.id()).isPresent()) {
            return page -> gateAt(page.application());
        }
        Gate fixed = gateFor(app);
        return screen -> fixed;
    }

    private Gate gateAt(String origin) {
        return gate.inApp(name -> Origins.names(name, origin));
    }

    /** Gives, when it is asked later, the titles of the allowed windows that have opened since now. A page follows its own new tabs. */
    public Supplier<List<String>> watchForNewWindows(WindowRef own) {
        if (PageBackend.isPage(own)) {
            return List::of;
        }
        Set<String> known = new HashSet<>(Set.of(own.id()));
        (lastListed == null ? windows() : lastListed).forEach(window -> known.add(window.id()));
        return () -> {
            try {
                return windows().stream()
                        .filter(window -> !known.contains(window.id()) && rules.allows(window.app()))
                        .map(this::safeTitle)
                        .toList();
            } catch (Halt ended) {
                // The run was stopped or is out of time, which its result says.
                return List.of();
            }
        };
    }

    /** The same window of the same process, if it is still open and allowed. */
    public WindowRef again(WindowRef earlier) {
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

    public Optional<WindowRef> stillOpen(WindowRef page) {
        return pages.listed(page.id());
    }

    /**
     * Among several windows that match, {@code current} is preferred to the one in front.
     *
     * @param reloads whether a page that the session has open already is loaded again
     */
    public WindowRef find(@Nullable AppSpec spec, @Nullable WindowRef current, boolean reloads) {
        if (spec == null) {
            return unnamed(current, reloads);
        }
        Optional<WindowRef> page = pages.find(spec, current, reloads);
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

    private WindowRef unnamed(@Nullable WindowRef current, boolean reloads) {
        List<String> names =
                list.apps().isEmpty() && pageAccess.isInstalled() ? pageAccess.origins.entries() : list.apps();
        return !list.all() && names.size() == 1 ? find(AppSpec.named(names.get(0)), current, reloads) : front();
    }

    private WindowRef launchInDesktopBrowser(String url) {
        try {
            return launch(url);
        } catch (Halt halt) {
            throw halt.code.status() == Status.BLOCKED
                    ? new Halt(halt.code, halt.reason() + " " + PageAccess.ADD_BACKEND)
                    : halt;
        }
    }

    /** The desktop's windows, where pages may do in their place: a host that has only pages needs no desktop. */
    private List<WindowRef> besidePages(List<WindowRef> open) {
        boolean hasOrigins =
                pageAccess.isInstalled() && !pageAccess.origins.entries().isEmpty();
        if (pageAccess.needsNoDesktop()) {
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

    public List<UsableApp> available() {
        List<UsableApp> origins = pages.available(this::safeTitle);
        List<WindowRef> all = besidePages(List.of());
        List<WindowRef> windows =
                all.stream().filter(window -> rules.allows(window.app())).toList();
        Set<String> names = new LinkedHashSet<>(list.apps());
        if (list.all() && (origins.isEmpty() || !all.isEmpty())) {
            Stream.concat(windows.stream().map(WindowRef::app), lease.call(BackendRouter::installedApps).stream())
                    .filter(app -> rules.allows(app) && list.apps().stream().noneMatch(app::answersTo))
                    .forEach(app -> names.add(app.name()));
        }
        Stream<UsableApp> apps = names.stream()
                .map(name -> new UsableApp(
                        name,
                        windows.stream()
                                .filter(window -> window.app().answersTo(name)
                                        || (list.apps().contains(name) && isCalled(window.app(), name)))
                                .map(this::safeTitle)
                                .toList()));
        return Stream.concat(apps, origins.stream()).toList();
    }

    private String safeTitle(WindowRef window) {
        return Titles.safe(redactor.mask(window.title()));
    }

    private WindowRef launch(String what) {
        Launch launch;
        try {
            launch = lease.call((backend, deadline) -> backend.resolve(what, deadline));
        } catch (Halt halt) {
            boolean hint = halt.code == ReasonCode.APP_NOT_FOUND
                    && list.apps().stream().noneMatch(what::equalsIgnoreCase);
            // The back end suggests any installed app, which a list would then refuse.
            String cause = list.all() ? halt.reason() : "No app answers to " + Text.quote(what) + ".";
            throw hint ? new Halt(halt.code, cause + " " + rules.remedy()) : halt;
        }
        rules.require(launch);
        String app = launch.app().name();
        String action = ("LAUNCH " + app + " " + String.join(" ", launch.arguments())).strip();
        WindowRef opened = approvals.launch(
                gateFor(launch.app()),
                app,
                action,
                () -> lease.call(LAUNCH_LIMIT, (backend, deadline) -> backend.launch(launch, deadline)));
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
                unresolved -> lease.call((backend, deadline) -> {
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
        List<WindowRef> all = lease.call(BackendRouter::windows);
        lastListed = all;
        return all;
    }
}
