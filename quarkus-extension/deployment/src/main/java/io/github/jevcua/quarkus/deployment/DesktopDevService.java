package io.github.jevcua.quarkus.deployment;

import io.github.jevcua.sandbox.Sandbox;
import io.quarkus.deployment.IsDevServicesSupportedByLaunchMode;
import io.quarkus.deployment.annotations.BuildProducer;
import io.quarkus.deployment.annotations.BuildStep;
import io.quarkus.deployment.annotations.BuildSteps;
import io.quarkus.deployment.builditem.CuratedApplicationShutdownBuildItem;
import io.quarkus.deployment.builditem.DevServicesResultBuildItem;
import io.quarkus.deployment.dev.devservices.DevServicesConfig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Starts a private desktop in dev and test mode, on a Linux machine that has none. */
@BuildSteps(onlyIf = {IsDevServicesSupportedByLaunchMode.class, DevServicesConfig.Enabled.class})
class DesktopDevService {
    private static final Logger LOG = Logger.getLogger(DesktopDevService.class);
    private static final String DESKTOP = "quarkus.cua.desktop.";

    /** Static, so that the desktop and its open apps outlast a live reload. */
    private static final AtomicReference<@Nullable Sandbox> RUNNING = new AtomicReference<>();

    @BuildStep
    void desktop(
            CuaBuildConfig config,
            CuratedApplicationShutdownBuildItem shutdown,
            BuildProducer<DevServicesResultBuildItem> services) {
        if (!config.devServicesEnabled() || !lacksDesktop()) {
            stop();
            return;
        }
        List<String> missing = Sandbox.missingPackages();
        if (!missing.isEmpty()) {
            LOG.warnf(
                    "There is no desktop, and a private one needs these Debian packages: %s",
                    String.join(" ", missing));
            return;
        }
        Sandbox sandbox = RUNNING.get();
        if (sandbox == null) {
            sandbox = Sandbox.start();
            RUNNING.set(sandbox);
            shutdown.addCloseTask(DesktopDevService::stop, true);
        }
        services.produce(DevServicesResultBuildItem.discovered()
                .feature("cua")
                .description("A private desktop")
                .config(sandbox.environment().entrySet().stream()
                        .collect(Collectors.toMap(variable -> DESKTOP + variable.getKey(), Map.Entry::getValue)))
                .build());
    }

    private static boolean lacksDesktop() {
        return System.getProperty("os.name").equals("Linux")
                && System.getenv("DISPLAY") == null
                && System.getenv("WAYLAND_DISPLAY") == null
                && ConfigProvider.getConfig()
                        .getOptionalValue(DESKTOP + "DBUS_SESSION_BUS_ADDRESS", String.class)
                        .isEmpty();
    }

    private static void stop() {
        Optional.ofNullable(RUNNING.getAndSet(null)).ifPresent(Sandbox::close);
    }
}
