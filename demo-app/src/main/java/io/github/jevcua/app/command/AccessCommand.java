package io.github.jevcua.app.command;

import io.github.jevcua.app.config.AccessStore;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "access",
        description =
                "Shows or changes which apps may be used. A change applies on the next call, also in a running server.")
class AccessCommand implements Callable<Integer> {
    enum Verb {
        SHOW,
        ADD,
        REMOVE,
        ALLOWLIST,
        ALL,
        RESET
    }

    record Report(
            Access subtaskMode,
            Access nativeMode,
            List<String> apps,
            @Nullable String savedIn) {}

    @Parameters(index = "0", arity = "0..1", paramLabel = "show|add|remove|allowlist|all|reset")
    Verb verb = Verb.SHOW;

    @Parameters(
            index = "1..*",
            paramLabel = "APP",
            description = "For add and remove: names, executables or bundle ids.")
    List<String> apps = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    private final AccessStore store;

    AccessCommand(AccessStore store) {
        this.store = store;
    }

    @Override
    public Integer call() throws IOException {
        List<String> named =
                apps.stream().map(app -> Require.text(app, "An app's name")).toList();
        if (named.isEmpty() == (verb == Verb.ADD || verb == Verb.REMOVE)) {
            throw new IllegalArgumentException(
                    "Only add and remove take apps, and they need at least one, as in: jev access add Calculator");
        }
        switch (verb) {
            case ADD ->
                store.list(Stream.concat(without(named).stream(), named.stream())
                        .distinct()
                        .toList());
            case REMOVE -> remove(named);
            case ALLOWLIST -> store.choose(Access.ALLOWLIST);
            case ALL -> store.choose(Access.ALL);
            case RESET -> store.reset();
            case SHOW -> {}
        }
        Report report = new Report(
                store.in(Mode.SUBTASK).access(),
                store.in(Mode.NATIVE).access(),
                listed(),
                store.savedIn().map(Path::toString).orElse(null));
        Terminal.report(json, report, terminal -> print(report, terminal));
        return ExitStatus.COMPLETE;
    }

    private void remove(List<String> named) throws IOException {
        for (String app : named) {
            if (listed().stream().noneMatch(app::equalsIgnoreCase)) {
                throw new IllegalArgumentException(
                        Text.quote(app) + " is not listed, so nothing was removed. The list is " + listed() + ".");
            }
        }
        store.list(without(named));
    }

    private List<String> without(List<String> named) {
        return listed().stream()
                .filter(app -> named.stream().noneMatch(app::equalsIgnoreCase))
                .toList();
    }

    private List<String> listed() {
        return store.in(Mode.SUBTASK).apps();
    }

    private static void print(Report report, Terminal terminal) {
        terminal.line("subtasks     " + describe(report.subtaskMode));
        terminal.line("native mode  " + describe(report.nativeMode));
        terminal.line("listed apps  " + (report.apps.isEmpty() ? "none" : String.join(", ", report.apps)));
        terminal.line(
                Terminal.Style.DIM.of(report.savedIn == null ? "No choice is saved." : "Saved in " + report.savedIn));
    }

    private static String describe(Access access) {
        return access == Access.ALL
                ? "all: any app but password managers, and terminals only if listed"
                : "allowlist: only the listed apps";
    }
}
