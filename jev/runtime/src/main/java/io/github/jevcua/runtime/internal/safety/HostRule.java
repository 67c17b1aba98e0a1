package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.internal.screen.Phrases;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a public {@code Rule} says.
 *
 * @param control a bare name; null for any control
 */
public record HostRule(
        Answer answer, @Nullable String app, @Nullable String control, Set<Deed.Kind> kinds) {
    public enum Answer {
        ALLOW,
        ASK,
        DENY
    }

    boolean covers(Deed deed) {
        return kinds.contains(deed.kind())
                && (control == null
                        || (answer == Answer.ALLOW
                                ? Text.bareName(deed.label()).equals(control)
                                : Phrases.indexOf(control, Text.fold(deed.label())) >= 0));
    }
}
