package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.ACCENT;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;
import static io.github.jevcua.app.output.Terminal.Style.WARN;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "probe", description = "Prints an app's elements as the runtime sees them.", sortOptions = false)
class ProbeCommand implements Callable<Integer> {
    record Probe(String application, String window, boolean truncated, List<Element> elements) {}

    @Mixin
    AppOptions app = new AppOptions();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--outline",
            description = "Print the short outline that a planner sees, with the labels for steps.")
    boolean outline;

    private final RuntimeBuilders runtimes;

    ProbeCommand(RuntimeBuilders runtimes) {
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() {
        AppSpec named = app.spec().orElse(null);
        try (JevRuntime jev = app.browser
                .applyTo(runtimes.builder(List.of(), named), runtimes.browser())
                .build()) {
            Session session = jev.open(SessionOptions.builder().app(named).build());
            if (outline) {
                String text = session.outline();
                Terminal.report(
                        json, Map.of("outline", text), terminal -> text.lines().forEach(terminal::line));
                return ExitStatus.COMPLETE;
            }
            Snapshot snapshot = session.observe().snapshot();
            Probe probe =
                    new Probe(snapshot.application(), snapshot.window(), snapshot.truncated(), snapshot.elements());
            Terminal.report(json, probe, terminal -> print(snapshot, terminal));
            return ExitStatus.COMPLETE;
        }
    }

    private static void print(Snapshot snapshot, Terminal terminal) {
        String more = snapshot.truncated() ? ", and more left out" : "";
        terminal.line(
                BOLD.of(snapshot.application()),
                DIM.of(", " + snapshot.elements().size() + " elements" + more));
        for (Element element : snapshot.elements()) {
            print(element, snapshot.ancestors(element).size(), terminal);
        }
    }

    private static void print(Element element, int depth, Terminal terminal) {
        terminal.line(
                DIM.of("%-7s ".formatted(element.id()) + "  ".repeat(depth)),
                PLAIN.of(element.label() + (element.value() == null ? "" : " = " + Text.quote(element.text()))),
                WARN.of(
                        element.states().isEmpty()
                                ? ""
                                : " " + element.states().toString().toLowerCase(Locale.ROOT)),
                ACCENT.of(element.actions().stream().map(action -> " " + action).collect(Collectors.joining())));
    }
}
