package io.github.jevcua.planner.internal.store;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a task's caller has ruled out, of all that its host allows. It is kept in the task's context, a name a line. */
public record Narrowing(Map<String, String> context) {
    public static final String APPS = "only_apps";
    public static final String RISKS = "only_risks";

    /** Those that the host's allowance may cover. No task gets payment. */
    public Set<Risk> risks() {
        return EnumSet.complementOf(EnumSet.of(Risk.PURCHASE)).stream()
                .filter(risk -> allows(RISKS, risk.name()::equalsIgnoreCase))
                .collect(Collectors.toSet());
    }

    /** Whether each name in it is listed. A window's title alone names no app. */
    public boolean allows(AppSpec app) {
        List<String> names = Stream.of(app.name(), app.launch(), app.process(), app.url())
                .filter(Objects::nonNull)
                .toList();
        return !context.containsKey(APPS) || (!names.isEmpty() && names.stream().allMatch(this::allows));
    }

    /** @param app a name, or an address */
    public boolean allows(String app) {
        Optional<String> origin = Origins.of(app);
        return allows(
                APPS,
                listed -> origin.map(own -> Origins.names(listed, own))
                        .orElseGet(() -> Text.fold(listed).equals(Text.fold(app))));
    }

    private boolean allows(String kind, Predicate<String> fits) {
        String listed = context.get(kind);
        return listed == null || listed.lines().anyMatch(fits);
    }
}
