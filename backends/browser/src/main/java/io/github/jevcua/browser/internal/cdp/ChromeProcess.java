package io.github.jevcua.browser.internal.cdp;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.TimeoutError;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running browser, which Playwright has launched with a throwaway profile or attached to. */
public record ChromeProcess(Playwright playwright, BrowserContext context, boolean attached) {
    private static final double START_MILLIS = 60_000;
    private static final double ATTACH_MILLIS = 20_000;

    public static ChromeProcess start(ChromeInstallation installation) {
        Optional<String> endpoint = installation.options().endpoint();
        Path executable = endpoint.isPresent()
                ? null
                : installation
                        .executable()
                        .orElseThrow(() -> new DesktopException(
                                ReasonCode.APP_NOT_FOUND, installation.absence() + " " + ChromeInstallation.REMEDY));
        Playwright playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            BrowserContext context = executable == null
                    ? attach(playwright.chromium(), endpoint.orElseThrow())
                    : launch(playwright.chromium(), executable, installation);
            // With no listener, Playwright would dismiss every dialog, in the user's own tabs too.
            context.onDialog(leftOpen -> {});
            return new ChromeProcess(playwright, context, endpoint.isPresent());
        } catch (PlaywrightException e) {
            playwright.close();
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    endpoint.isPresent()
                            ? whyNotAttached(e)
                            : "The browser " + executable + " did not start (" + lastWords(e)
                                    + "). Check that it is Chrome, Chromium or Edge, and its arguments; with no display, make it headless.",
                    e);
        }
    }

    private static String whyNotAttached(PlaywrightException e) {
        return e instanceof TimeoutError
                ? "The browser at the endpoint did not answer in time. Close any dialog or hung tab in it, and try again."
                : "No browser answers at the endpoint. Start one with --remote-debugging-port and a --user-data-dir.";
    }

    private static BrowserContext attach(BrowserType chromium, String endpoint) {
        return chromium.connectOverCDP(
                        endpoint,
                        new BrowserType.ConnectOverCDPOptions()
                                .setNoDefaults(true)
                                .setTimeout(ATTACH_MILLIS))
                .contexts()
                .get(0);
    }

    private static BrowserContext launch(BrowserType chromium, Path executable, ChromeInstallation installation) {
        List<String> arguments = new ArrayList<>(List.of("--window-size=1280,960"));
        installation.options().userAgent().ifPresent(agent -> arguments.add("--user-agent=" + agent));
        arguments.addAll(installation.options().arguments());
        // An empty path asks for a profile that is deleted afterwards.
        return chromium.launchPersistentContext(
                Path.of(""),
                new BrowserType.LaunchPersistentContextOptions()
                        .setExecutablePath(executable)
                        .setHeadless(installation.isHeadless())
                        .setEnv(installation.environment())
                        .setArgs(arguments)
                        .setViewportSize(null)
                        // Chromium does not start as root with its sandbox on.
                        .setChromiumSandbox(!"root".equals(System.getProperty("user.name")))
                        .setTimeout(START_MILLIS));
    }

    /** Playwright says only that the browser closed. Why is in what the browser printed. */
    private static String lastWords(PlaywrightException e) {
        return Pattern.compile("\\[pid=\\d+]\\[err] (?:\\[\\S*] )?(.*\\S)")
                .matcher(String.valueOf(e.getMessage()))
                .results()
                .map(line -> line.group(1))
                .reduce((earlier, later) -> later)
                .map(line -> Text.cut(line, 200))
                .orElseGet(() -> gist(e));
    }

    static String gist(PlaywrightException e) {
        Matcher message = Pattern.compile("message='(.*)").matcher(String.valueOf(e.getMessage()));
        return Text.cut(message.find() ? message.group(1) : String.valueOf(e.getMessage()), 200);
    }

    /** An attached browser is only let go of. */
    public void close() {
        try (playwright) {
            if (!attached) {
                context.close();
            }
        } catch (PlaywrightException alreadyGone) {
            System.getLogger(ChromeProcess.class.getName())
                    .log(System.Logger.Level.DEBUG, "The browser had gone", alreadyGone);
        }
    }
}
