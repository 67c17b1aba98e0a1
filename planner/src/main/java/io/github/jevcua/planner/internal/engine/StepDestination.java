package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.Template;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Where an {@code open} or {@code browse} step leads, once its variables are in. */
final class StepDestination {
    private StepDestination() {}

    static AppSpec of(FlowStep step, TaskVariables scope) {
        if (step instanceof FlowStep.Browse browse) {
            return AppSpec.builder().url(address(browse.url(), scope)).build();
        }
        AppSpec app = ((FlowStep.Open) step).app();
        if (app.launch() != null && !Template.paths(app.launch()).isEmpty()) {
            throw new IllegalArgumentException("launch is a command, so it takes no variable. Write it out.");
        }
        return AppSpec.builder()
                .name(filled(app.name(), scope))
                .launch(app.launch())
                .process(filled(app.process(), scope))
                .window(filled(app.window(), scope))
                .url(app.url() == null ? null : address(app.url(), scope))
                .pane(filled(app.pane(), scope))
                .build();
    }

    /** A value that begins the address is taken as it is. Any other is escaped, so that it cannot change the rest. */
    private static String address(String template, TaskVariables scope) {
        Matcher first = Template.REFERENCE.matcher(template);
        String start = first.lookingAt() ? scope.text(first.group(1)).strip() : "";
        String address = start
                + Template.fill(
                        template.substring(first.lookingAt() ? first.end() : 0),
                        path -> URLEncoder.encode(scope.text(path), StandardCharsets.UTF_8)
                                .replace("+", "%20"));
        if (!address.matches("(?is)https?://.*")) {
            throw new IllegalArgumentException(
                    Text.quote(address) + " is no page's address. Begin it with http:// or https://.");
        }
        return address;
    }

    private static @Nullable String filled(@Nullable String template, TaskVariables scope) {
        return template == null ? null : Template.fill(template, scope::text);
    }
}
