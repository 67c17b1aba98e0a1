package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.ACCENT;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;
import static io.github.jevcua.app.output.Terminal.Style.WARN;

import io.github.jevcua.app.config.RuntimeBuilders;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.RecordingMask;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.WindowRecording;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Save the elements to a new file, masked, to send with a bug report. The test kit loads it.")
    @Nullable
    Path recording;

    @Option(
            names = "--keep-text",
            description = "With --record: keep titles, rows and what fields hold. Secrets are still masked.")
    boolean keepText;

    private final RuntimeBuilders runtimes;

    ProbeCommand(RuntimeBuilders runtimes) {
        this.runtimes = runtimes;
    }

    @Override
    public Integer call() throws IOException {
        checkRecording();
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
            Snapshot seen = session.observe().snapshot();
            Snapshot snapshot = recording == null ? seen : new RecordingMask(seen, keepText, jev::mask).masked();
            Probe probe =
                    new Probe(snapshot.application(), snapshot.window(), snapshot.truncated(), snapshot.elements());
            Terminal.report(json, probe, terminal -> print(snapshot, terminal));
            if (recording != null) {
                save(snapshot, recording);
            }
            return ExitStatus.COMPLETE;
        }
    }

    /** Before any app is started. */
    private void checkRecording() {
        if (recording == null ? keepText : outline) {
            throw new IllegalArgumentException("--keep-text needs --record, and --record does not go with --outline.");
        }
        if (recording != null
                && (Files.exists(recording, LinkOption.NOFOLLOW_LINKS)
                        || !Files.isDirectory(recording.toAbsolutePath().resolveSibling(".")))) {
            throw new IllegalArgumentException(
                    recording + " exists, or its folder does not. Name a new file in a folder that exists.");
        }
    }

    private void save(Snapshot masked, Path file) throws IOException {
        WindowRecording.of(
                        masked,
                        "jev " + Version.number() + ", " + System.getProperty("os.name") + " "
                                + System.getProperty("os.version"))
                .write(file);
        Terminal notes = Terminal.error();
        notes.line(
                "Saved these " + masked.elements().size() + " elements in " + file + ", with their places on screen.");
        notes.line(
                keepText
                        ? "It holds the window's text, except secrets, sensitive fields, addresses, paths and long numbers."
                        : "It holds labels and short messages. Titles, rows and what fields hold are blanked; --keep-text keeps them.");
        notes.line("A label can still name a person or a document. Read the file before you send it.");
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
