package io.github.jevcua.app.config;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.quarkus.internal.Configured;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Traces;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runtime builders as the extension configures them, with the decider that a command chose. */
@Singleton
public final class RuntimeBuilders {
    /** A bare {@code example.com} is left as an app, since a bundle id looks the same. */
    private static final Predicate<String> IS_ORIGIN =
            Pattern.compile("(?is)\\s*(https?://.*|\\*\\..*|\\S+:\\d+/?\\s*)").asMatchPredicate();

    private final Provider<JevRuntime.Builder> configured;
    private final Deciders deciders;
    private final AccessStore access;
    private final CuaBeans beans;
    private final CuaConfig config;

    RuntimeBuilders(
            Provider<JevRuntime.Builder> configured,
            Deciders deciders,
            AccessStore access,
            CuaBeans beans,
            CuaConfig config) {
        this.config = config;
        this.beans = beans;
        this.configured = configured;
        this.deciders = deciders;
        this.access = access;
    }

    /** For a command that sets its own apps. What the env file holds is kept from the apps that it launches. */
    public JevRuntime.Builder builder(List<Decider> decider) {
        JevRuntime.Builder runtime = configured.get().desktop(desktopWithout(List.of()));
        return decider.isEmpty() ? runtime : deciders.use(decider, runtime);
    }

    /** Under the person's choice of apps, and any apps or origins that they named on the command line. */
    public JevRuntime.Builder builder(List<Decider> decider, Mode mode, List<String> alsoAllowed) {
        // A broken list is an error now, and not at some model's first call.
        access.in(mode);
        JevRuntime.Builder runtime = builder(decider);
        alsoAllowed.stream()
                .filter(IS_ORIGIN)
                .forEach(site -> runtime.allowOrigins(Origins.of(site).orElse(site)));
        List<String> apps = alsoAllowed.stream().filter(IS_ORIGIN.negate()).toList();
        return runtime.accessFrom(() -> {
            AccessList chosen = access.in(mode);
            return new AccessList(
                    chosen.access(),
                    Stream.concat(chosen.apps().stream(), apps.stream()).toList());
        });
    }

    /** On the command line the person is the host, so naming an app allows it, with its arguments. */
    public JevRuntime.Builder builder(List<Decider> decider, @Nullable AppSpec named) {
        if (named == null) {
            return builder(decider, Mode.SUBTASK, List.of());
        }
        Optional<String> origin = Stream.of(named.url(), named.name())
                .filter(Objects::nonNull)
                .flatMap(url -> Origins.of(url).stream())
                .findFirst();
        if (origin.isPresent()) {
            return builder(decider)
                    .allowOrigins(origin.get())
                    .accessFrom(() -> new AccessList(Access.ALLOWLIST, List.of()));
        }
        List<String> names = Stream.of(named.name(), named.launch(), named.process(), named.url())
                .filter(Objects::nonNull)
                .toList();
        // A title alone names whichever app has that window.
        return builder(decider)
                .allowLaunchArguments(true)
                .accessFrom(() -> names.isEmpty()
                        ? new AccessList(Access.ALL, access.in(Mode.SUBTASK).apps())
                        : new AccessList(Access.ALLOWLIST, names));
    }

    public BrowserOptions.Builder browser() {
        return Configured.browser(config.browser());
    }

    /** The variables that lead to the desktop, and that launched apps get, less these, which hold secrets. */
    public Map<String, String> desktopWithout(Collection<String> variables) {
        Map<String, String> forApps = new HashMap<>(config.desktop().isEmpty() ? System.getenv() : config.desktop());
        variables.forEach(variable -> forApps.remove(variable.strip()));
        return forApps;
    }

    public Traces traces() {
        return beans.traces()
                .orElseThrow(
                        () -> new IllegalArgumentException("Traces are turned off. Set quarkus.cua.traces.directory."));
    }

    /** Builds a runtime that Ctrl-C stops, so that every key is released. */
    public static JevRuntime start(JevRuntime.Builder builder) {
        JevRuntime runtime = builder.build();
        Runtime.getRuntime().addShutdownHook(new Thread(runtime::close, "jev-stop"));
        return runtime;
    }
}
