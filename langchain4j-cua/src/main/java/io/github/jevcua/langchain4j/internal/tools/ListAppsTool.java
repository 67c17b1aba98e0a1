package io.github.jevcua.langchain4j.internal.tools;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.JevRuntime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the apps that may be used, open ones first, and the names of the host's secrets. */
public final class ListAppsTool {

    private static final int MOST_APPS = 50;
    private static final int MOST_WINDOWS = 10;
    private static final int TITLE = 100;

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record App(String name, List<String> windows) {}

    record Reply(
            List<App> apps,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Set<String> secrets,
            @Nullable String note) {}

    private ListAppsTool() {}

    public static Call read(String arguments, JevRuntime runtime) {
        Payload payload = Payload.parse(arguments, "the arguments");
        String query = payload.present()
                ? payload.withFields(List.of("query")).get("query").text()
                : null;
        return (session, options) -> reply(Text.fold(Objects.requireNonNullElse(query, "")), runtime);
    }

    private static Reply reply(String query, JevRuntime runtime) {
        List<AvailableApp> all = runtime.apps();
        List<AvailableApp> matching = all.stream()
                .filter(app -> Text.fold(app.name()).contains(query))
                .toList();
        // An app's name often lacks the word that a model looks for, as "Mousepad" lacks "editor".
        List<AvailableApp> listed = matching.isEmpty() ? all : matching;
        String note = null;
        if (all.isEmpty()) {
            note = "The host allows no web origin, and no app that is installed or open. Tell the user.";
        } else if (listed.size() > MOST_APPS) {
            note = (listed.size() - MOST_APPS) + " more are left out. Query for part of a name.";
        } else if (matching.isEmpty()) {
            note = "No name holds the query, so these are all the apps.";
        }
        return new Reply(
                listed.stream()
                        .sorted(Comparator.comparing(app -> app.windows().isEmpty()))
                        .limit(MOST_APPS)
                        .map(ListAppsTool::shortened)
                        .toList(),
                runtime.secretNames(),
                note);
    }

    private static App shortened(AvailableApp app) {
        return new App(
                app.name(),
                app.windows().stream()
                        .limit(MOST_WINDOWS)
                        .map(title -> Text.cut(title, TITLE))
                        .toList());
    }
}
