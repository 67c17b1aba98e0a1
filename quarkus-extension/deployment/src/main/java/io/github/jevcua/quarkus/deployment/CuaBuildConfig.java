package io.github.jevcua.quarkus.deployment;

import io.quarkus.runtime.annotations.ConfigPhase;
import io.quarkus.runtime.annotations.ConfigRoot;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;

/** What is built into the application. */
@ConfigMapping(prefix = "quarkus.cua")
@ConfigRoot(phase = ConfigPhase.BUILD_TIME)
public interface CuaBuildConfig {

    /** Whether the desktop has a readiness check, where SmallRye Health is present. */
    @WithName("health.enabled")
    @WithDefault("true")
    boolean healthEnabled();

    /** Whether dev and test mode start a private desktop on a Linux machine that has none. */
    @WithName("devservices.enabled")
    @WithDefault("true")
    boolean devServicesEnabled();
}
