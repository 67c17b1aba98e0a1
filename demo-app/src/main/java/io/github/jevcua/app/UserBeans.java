package io.github.jevcua.app;

import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;

@Singleton
final class UserBeans {
    private final UserFiles files = UserFiles.of(System.getenv());

    @Produces
    @Singleton
    CuaEnvironment environment() {
        return new CuaEnvironment(files.variables(warning -> Terminal.error().line("jev: " + warning)));
    }

    @Produces
    @Singleton
    AccessChoice access(CuaConfig config) {
        return new AccessChoice(
                files.accessFile(),
                config.access().orElse(null),
                config.allowedApps().orElse(List.of()));
    }
}
