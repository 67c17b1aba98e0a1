package io.github.jevcua.quarkus.internal;

import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Down, with the remedy, while the back end lacks something that it needs. */
@Readiness
@Singleton
public final class DesktopHealth implements HealthCheck {

    private final Provider<JevRuntime> runtime;

    DesktopHealth(Provider<JevRuntime> runtime) {
        this.runtime = runtime;
    }

    @Override
    public HealthCheckResponse call() {
        List<Diagnosis> needs = runtime.get().diagnose();
        HealthCheckResponseBuilder response = HealthCheckResponse.named("desktop")
                .withData("decider", runtime.get().decider());
        needs.forEach(need -> response.withData(
                need.subject(), need.finding() + (need.remedy() == null ? "" : ". " + need.remedy())));
        return response.status(needs.stream().allMatch(need -> need.remedy() == null))
                .build();
    }
}
