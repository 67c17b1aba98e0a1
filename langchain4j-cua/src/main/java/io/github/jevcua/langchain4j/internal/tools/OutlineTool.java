package io.github.jevcua.langchain4j.internal.tools;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.JevRuntime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The {@code observe} of subtask mode: outlines a window or page, and sends no input. */
public final class OutlineTool {
    private OutlineTool() {}

    public static Call read(String arguments, JevRuntime runtime) {
        Payload fields = DesktopTool.fields(arguments, "app", "find", "page");
        String app = Text.stripToNull(fields.get("app").text());
        String find =
                Require.atMost(Objects.requireNonNullElse(fields.get("find").text(), ""), 1_000, "find");
        int page = fields.get("page").integer().orElse(0);
        if (page < 0) {
            throw new IllegalArgumentException("page is " + page + ". Count from 1, or leave it out.");
        }
        return (session, options) -> new DesktopTool.PlainText(
                session.outline(app == null ? null : spec(app, runtime), find, page, options.build()));
    }

    /** An app's name comes before a title, which a document or a page may have chosen. */
    private static AppSpec spec(String app, JevRuntime runtime) {
        Optional<String> origin = Origins.of(app);
        if (origin.isPresent()) {
            // A bare origin is a name from listApps, and means the page that is open there.
            return origin.get().equals(app)
                    ? AppSpec.named(app)
                    : AppSpec.builder().url(app).build();
        }
        String wanted = Text.fold(app);
        List<AvailableApp> apps = runtime.apps();
        boolean isTitle = apps.stream().noneMatch(each -> Text.fold(each.name()).equals(wanted))
                && apps.stream()
                        .flatMap(each -> each.windows().stream())
                        .anyMatch(title -> Text.fold(title).contains(wanted));
        return isTitle ? AppSpec.builder().window(app).build() : AppSpec.named(app);
    }
}
