package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.planner.PlanRunner;
import io.github.jevcua.planner.Planner;
import io.github.jevcua.planner.task.Tasks;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Traces;
import io.quarkus.arc.DefaultBean;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.enterprise.inject.Typed;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The default beans, each made when first asked for, and a builder for applications that make their own runtime. */
@Singleton
public final class CuaBeans {

    private final CuaConfig config;
    private final Deciders deciders;
    private final PlannerModels models;
    private final CuaEnvironment environment;
    private final Optional<Traces> traces;

    CuaBeans(CuaConfig config, Deciders deciders, PlannerModels models, CuaEnvironment environment) {
        this.config = config;
        this.deciders = deciders;
        this.models = models;
        this.environment = environment;
        this.traces = Configured.traces(config.traces());
    }

    /** A wrong value stops start-up, and not some user's first request. */
    void check(@Observes StartupEvent start) {
        Configured.runtime(config);
        Configured.session(config);
        models.check();
        deciders.check();
    }

    /** For reading traces, where they are written. */
    public Optional<Traces> traces() {
        return traces;
    }

    @Produces
    @Singleton
    @DefaultBean
    static CuaEnvironment environment() {
        return new CuaEnvironment(System.getenv());
    }

    @Produces
    @Dependent
    @DefaultBean
    JevRuntime.Builder builder(
            Instance<DesktopBackend> backend,
            Instance<Approver> approver,
            Instance<SecretSource> secrets,
            Instance<RunListener> listeners,
            Event<RunEvent> events) {
        JevRuntime.Builder runtime = Configured.runtime(config).environment(environment.variables());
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
        return runtime.listener(events::fire).asDefaults();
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

    /** Not a bean of the type ToolProvider, which would reach every AI service. */
    @Produces
    @Singleton
    @DefaultBean
    @Typed(CuaToolProvider.class)
    CuaToolProvider tools(JevRuntime runtime) {
        return CuaToolProvider.builder()
                .runtime(runtime)
                .sessionOptions(Configured.session(config))
                .images(config.images())
                .build();
    }

    @Produces
    @Singleton
    @DefaultBean
    Planner planner(JevRuntime runtime) {
        return Planner.builder()
                .chatModel(models.require().model())
                .runtime(runtime)
                .build();
    }

    @Produces
    @Singleton
    @DefaultBean
    PlanRunner planRunner(JevRuntime runtime) {
        return PlanRunner.builder().runtime(runtime).build();
    }

    @Produces
    @Singleton
    @DefaultBean
    Tasks tasks(JevRuntime runtime) {
        return taskBuilder(runtime).build();
    }

    void closeTasks(@Disposes Tasks tasks) {
        tasks.close();
    }

    /** With the planner, if there is one. */
    public Tasks.Builder taskBuilder(JevRuntime runtime) {
        Tasks.Builder tasks = taskStore(runtime);
        models.find().ifPresent(planner -> tasks.chatModel(planner.model()));
        return tasks;
    }

    public Tasks.Builder taskStore(JevRuntime runtime) {
        Tasks.Builder tasks = Tasks.builder().runtime(runtime);
        config.tasks().ifPresent(tasks::folder);
        return tasks;
    }
}
