package io.github.jevcua.browser.internal.cdp;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of a browser that is launched. */
final class LaunchSwitches {
    private static final String FEATURES_OFF = "--disable-features=";

    /** It starts with no window, asks nothing, and calls no one of its own accord. */
    private static final List<String> QUIET = List.of(
            "--no-startup-window",
            "--no-first-run",
            "--no-default-browser-check",
            "--disable-search-engine-choice-screen",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-extensions",
            "--disable-sync",
            "--disable-breakpad",
            "--disable-field-trial-config",
            "--metrics-recording-only",
            "--password-store=basic",
            "--use-mock-keychain");

    /** A page works at full speed behind other windows, and shows no prompt of the browser's that cannot be seen from here. */
    private static final List<String> DRIVEN = List.of(
            "--window-size=1280,960",
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-renderer-backgrounding",
            "--disable-ipc-flooding-protection",
            "--disable-hang-monitor",
            "--disable-popup-blocking",
            "--disable-prompt-on-repost",
            "--allow-pre-commit-input",
            // The browser's own animations, such as a tab's opening. A page's are not affected.
            "--animation-duration-scale=0",
            // A page that wakes from this cache makes no request that could be checked.
            "--disable-back-forward-cache",
            // A container's shared memory is often too small.
            "--disable-dev-shm-usage");

    /** With no screen it would tell pages that there is no mouse, and they would drop what shows on hover. */
    private static final List<String> HEADLESS = List.of(
            "--headless",
            "--hide-scrollbars",
            "--mute-audio",
            "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4");

    private static final List<String> FEATURES = List.of(
            // With it, Chromium 155 aborts some redirects while requests are checked.
            "AvoidCorsURLLoaderRestartOnRedirect",
            // It would send a tab to another origin than the one that was asked for.
            "HttpsUpgrades",
            // Input is dropped while the old page's picture is held.
            "PaintHolding",
            // With it, each document gets a new frame and compositor, which makes a navigation a tenth dearer.
            "RenderDocument",
            // A browser that starts itself again loses its pipes.
            "AutoDeElevate",
            // These draw the address bar's suggestions, in a renderer that is started ahead of need.
            "WebUIOmniboxPopup",
            "WebUIOmniboxAimPopup",
            "AutofillServerCommunication",
            "MediaRouter",
            "NetworkTimeServiceQuerying",
            "OptimizationHints",
            "Translate");

    private LaunchSwitches() {}

    static List<String> of(ChromeInstallation installation, Path profile) {
        List<String> switches = new ArrayList<>(List.of("--remote-debugging-pipe", "--user-data-dir=" + profile));
        switches.addAll(QUIET);
        switches.addAll(DRIVEN);
        if (installation.isHeadless()) {
            switches.addAll(HEADLESS);
        }
        if (ChromeInstallation.isWindows()) {
            switches.add("--edge-skip-compat-layer-relaunch");
        } else if ("root".equals(System.getProperty("user.name"))) {
            // Chromium does not start as root with its sandbox on.
            switches.add("--no-sandbox");
        }
        installation.options().userAgent().ifPresent(agent -> switches.add("--user-agent=" + agent));
        // Of two lists of features, Chrome would take only the last.
        List<String> off = new ArrayList<>(FEATURES);
        for (String given : installation.options().arguments()) {
            if (given.startsWith(FEATURES_OFF)) {
                off.add(given.substring(FEATURES_OFF.length()));
            } else if (given.matches("--(?:user-data-dir|remote-debugging-(?:pipe|io-pipes))\\b.*")) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR,
                        "A launched browser has a profile and a connection of its own. Leave out " + Text.quote(given)
                                + ", or start the browser yourself and attach to it.");
            } else {
                switches.add(given);
            }
        }
        switches.add(FEATURES_OFF + String.join(",", off));
        return switches;
    }
}
