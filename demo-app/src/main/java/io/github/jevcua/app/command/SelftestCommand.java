package io.github.jevcua.app.command;

import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.app.demo.SelftestForm;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.browser.internal.ChromeProvider;
import io.github.jevcua.conformance.Conformance;
import io.github.jevcua.conformance.Report;
import io.github.jevcua.conformance.WebForm;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.internal.backend.BrowserProvider;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import io.github.jevcua.quarkus.internal.Configured;
import io.github.jevcua.quarkus.internal.CuaConfig;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "selftest",
        description =
                "Runs the conformance checks on a form of its own, and prints a report to paste into a bug. It uses the keyboard and pointer for a minute.")
class SelftestCommand implements Callable<Integer> {
    record Selftest(
            String version,
            String java,
            String platform,
            String backend,
            String desktop,
            List<Diagnosis> needs,
            List<Report.Result> checks,
            boolean passed) {}

    @Option(
            names = "--private",
            description = "Linux: use a private desktop. That is the default where there is no other.")
    boolean privateDesktop;

    @Option(
            names = "--browser",
            description = "Check the browser back end, on a page of its own, and not the desktop's.")
    boolean browser;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    private final CuaConfig config;

    SelftestCommand(CuaConfig config) {
        this.config = config;
    }

    @Override
    public Integer call() throws IOException {
        return browser ? checkBrowser() : checkDesktop();
    }

    private int checkBrowser() {
        BrowserProvider provider = new ChromeProvider();
        BrowserOptions options = Configured.browser(config.browser()).build();
        try (WebForm form = new WebForm();
                PageBackend backend = provider.open(options, form.origin()::equals, SignIns.NONE, System.getenv())) {
            return finish(
                    "browser",
                    "no",
                    provider.diagnose(options, System.getenv()),
                    Conformance.run(backend, form.fixture()));
        }
    }

    private int checkDesktop() throws IOException {
        Platform platform = Platform.current();
        boolean headless = System.getenv("DISPLAY") == null && System.getenv("WAYLAND_DISPLAY") == null;
        try (Sandbox sandbox = platform == Platform.LINUX && (privateDesktop || headless) ? Sandbox.start() : null) {
            Map<String, String> environment = sandbox == null ? System.getenv() : sandbox.environment();
            BackendProvider provider = Backends.platform()
                    .map(Backends::isolatedIfPreferred)
                    .orElseThrow(() -> new DesktopException(
                            ReasonCode.DESKTOP_ERROR,
                            "There is no back end for " + System.getProperty("os.name") + "."));
            List<Diagnosis> needs = provider.diagnose(environment);
            return finish(
                    provider.name(),
                    sandbox != null ? "private" : environment.getOrDefault("XDG_CURRENT_DESKTOP", "the user's"),
                    needs,
                    run(provider, environment, platform));
        }
    }

    private int finish(String backend, String desktop, List<Diagnosis> needs, Report report) {
        Selftest selftest = new Selftest(
                Version.number(),
                Runtime.version().toString(),
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")),
                backend,
                desktop,
                needs,
                report.results(),
                report.passed());
        Terminal.report(json, selftest, terminal -> print(selftest, terminal));
        return ExitStatus.of(report.passed());
    }

    private static Report run(BackendProvider provider, Map<String, String> environment, Platform platform)
            throws IOException {
        try (DesktopBackend backend = provider.open(environment);
                SelftestForm form = new SelftestForm(platform)) {
            return Conformance.run(backend, form.fixture(backend));
        } catch (DesktopException e) {
            return new Report(List.of(
                    new Report.Result("opens the desktop", Report.Verdict.FAILED, String.valueOf(e.getMessage()))));
        }
    }

    private static void print(Selftest selftest, Terminal terminal) {
        terminal.line("jev " + selftest.version + ", Java " + selftest.java + ", " + selftest.platform + ", back end "
                + selftest.backend + ", " + selftest.desktop + " desktop");
        selftest.needs.forEach(need -> terminal.line(
                need.subject() + ": " + need.finding() + (need.remedy() == null ? "" : ". " + need.remedy())));
        new Report(selftest.checks).toString().lines().forEach(terminal::line);
        terminal.line(
                selftest.passed
                        ? Terminal.Style.GOOD.of("Every check passed.")
                        : Terminal.Style.BAD.of("Some checks failed."));
        terminal.line(
                "If one app fails, save its window with `jev probe --window TITLE --record app.json`, read the file, and send it with this report.");
    }
}
