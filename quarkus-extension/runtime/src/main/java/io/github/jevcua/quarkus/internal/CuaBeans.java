package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Traces;
import io.quarkus.arc.DefaultBean;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The default runtime, which is made when first asked for, and a builder for applications that make their own. */
@Singleton
public final class CuaBeans {

    private final CuaConfig config;
    private final Deciders deciders;

    private final CuaEnvironment environment;
    private final Optional<Traces> traces;

    CuaBeans(CuaConfig config, Deciders deciders, CuaEnvironment environment) {
        this.environment = environment;
        this.traces = config.traces().directory().map(directory -> traces(directory, config.traces()));
        this.config = config;
        this.deciders = deciders;
    }

    /** A wrong value stops start-up, and not some user's first request. */
    void check(@Observes StartupEvent start) {
        configured();
        deciders.check();
    }

    @Produces
    @Singleton
    @DefaultBean
    static CuaEnvironment environment() {
        return new CuaEnvironment(System.getenv());
    }

    /** For reading traces, where they are written. */
    public Optional<Traces> traces() {
        return traces;
    }

    @Produces
    @Dependent
    @DefaultBean
    JevRuntime.Builder builder(
            Instance<DesktopBackend> backend,
            Instance<Approver> approver,
            Instance<SecretSource> secrets,
            Instance<RunListener> listeners) {
        JevRuntime.Builder runtime = configured();
        deciders.useConfigured(runtime);
        // Two of a kind fail here: passing over an approver or a back end in silence would be worse.
        if (!backend.isUnsatisfied()) {
            runtime.backend(backend.get());
        }
        if (!approver.isUnsatisfied()) {
            runtime.approver(approver.get());
        }
        secrets.forEach(runtime::secrets);
        traces.ifPresent(runtime::listener);
        listeners.forEach(runtime::listener);
        return runtime;
    }

    @Produces
    @Singleton
    @DefaultBean
    JevRuntime runtime(JevRuntime.Builder builder) {
        return builder.build();
    }

    void close(@Disposes JevRuntime runtime) {
        runtime.close();
    }

    private JevRuntime.Builder configured() {
        JevRuntime.Builder runtime = JevRuntime.builder()
                .environment(environment.variables())
                .access(config.access().orElse(Access.ALLOWLIST))
                .allowLaunchArguments(config.allowLaunchArguments())
                .dryRun(config.dryRun())
                .isolation(config.isolation())
                .ocr(config.ocr())
                .secrets(SecretSource.of(config.secrets()));
        Property.set("max-actions", config.maxActions(), runtime::maxActions);
        Property.set("timeout", config.timeout(), runtime::timeout);
        Property.set("confidence-gate", config.confidenceGate(), runtime::confidenceGate);
        setEach("allowed-apps", config.allowedApps(), runtime::allowApps);
        setEach("allowed-risks", config.allowedRisks(), risk -> runtime.allowRisks(Risk.parse(risk)));
        setEach("allowed-chords", config.allowedChords(), runtime::allowChords);
        return runtime;
    }

    private static Traces traces(Path directory, CuaConfig.TraceFiles files) {
        Traces.Builder traces = Traces.in(directory).fullText(files.fullText());
        Property.set("traces.max-size", files.maxSize().asLongValue(), traces::maxBytes);
        return traces.build();
    }

    private static void setEach(String name, Optional<List<String>> values, Consumer<String> setter) {
        values.orElse(List.of()).stream()
                .filter(value -> !value.isBlank())
                .forEach(value -> Property.set(name, value.strip(), setter));
    }
}
