package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.internal.backend.BrowserProvider;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import io.github.jevcua.runtime.internal.Halt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What the host decided about pages, and the browser back end if it is on the class path. */
public final class PageAccess {
    public static final String ADD_BACKEND = "Pages need io.github.jevcua:jev-backend-browser on the class path.";

    public final Origins origins;
    public final BrowserOptions options;
    private final Supplier<AllowedApps> access;
    private final SignIns signIns;
    private final Map<String, String> environment;
    private final Optional<BrowserProvider> provider = Backends.browser();

    public PageAccess(
            Origins origins,
            BrowserOptions options,
            Supplier<AllowedApps> access,
            SignIns signIns,
            Map<String, String> environment) {
        this.signIns = signIns;
        this.origins = origins;
        this.options = options;
        this.access = access;
        this.environment = environment;
    }

    public boolean isInstalled() {
        return provider.isPresent();
    }

    /** Whether any page could be opened now. */
    public boolean isUsable() {
        return isInstalled() && (!origins.entries().isEmpty() || allowsAll());
    }

    /** Whether the host allows pages and no app, so that the desktop is not needed. */
    public boolean needsNoDesktop() {
        try {
            AllowedApps list = access.get();
            return isInstalled()
                    && !origins.entries().isEmpty()
                    && !list.all()
                    && list.apps().isEmpty();
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    public boolean allows(String origin) {
        return Origins.of(origin).isPresent() && (origins.allows(origin) || allowsAll());
    }

    private boolean allowsAll() {
        try {
            return access.get().all();
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    /** The origin of {@code url}, if it may be visited. */
    public String require(String url) {
        String origin = Origins.of(url)
                .orElseThrow(() -> new Halt(
                        ReasonCode.APP_NOT_ALLOWED,
                        "The browser opens only http and https addresses. Give one of those."));
        if (!allows(origin)) {
            throw new Halt(
                    ReasonCode.APP_NOT_ALLOWED,
                    Text.quote(origin) + " is not an allowed origin. "
                            + (origins.entries().isEmpty()
                                    ? "The host has allowed none yet: it must list the origin."
                                    : "Use one of: " + String.join(", ", origins.entries()) + "."));
        }
        return origin;
    }

    PageBackend open() {
        return provider.orElseThrow(() -> new DesktopException(ReasonCode.APP_NOT_FOUND, ADD_BACKEND))
                .open(
                        options,
                        this::allows,
                        origin -> allows(origin) ? signIns.at(origin) : Optional.empty(),
                        environment);
    }

    /** A browser that nothing is allowed to use is not missed. */
    List<Diagnosis> diagnose() {
        boolean wanted = !origins.entries().isEmpty();
        if (provider.isEmpty()) {
            return wanted
                    ? List.of(Diagnosis.missing(
                            "browser", "Origins are allowed, but there is no back end for them.", ADD_BACKEND))
                    : List.of();
        }
        return provider.get().diagnose(options, environment).stream()
                .map(found -> wanted || found.remedy() == null
                        ? found
                        : Diagnosis.fine(found.subject(), found.finding() + " Only pages need one."))
                .toList();
    }
}
