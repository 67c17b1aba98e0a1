package io.github.jevcua.core.internal.flow;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action, in terms that outlast the screen that it was taken on.
 *
 * @param chord the keys of a press
 * @param role that of its target
 * @param labels those of its target, and of a drag's destination
 */
public record ActionRecord(
        Operation operation,
        @Nullable Chord chord,
        @Nullable Role role,
        List<String> labels) {
    /** @param masked the screen with its secrets masked, as a record may be stored */
    public static ActionRecord of(Action action, Snapshot masked) {
        Optional<Element> target =
                action instanceof Action.Targeted targeted ? masked.find(targeted.target()) : Optional.empty();
        Optional<Element> destination =
                action instanceof Action.Drag drag ? masked.find(drag.destination()) : Optional.empty();
        return new ActionRecord(
                action.operation(),
                action instanceof Action.Press press ? press.chord() : null,
                target.map(Element::role).orElse(null),
                Stream.concat(target.stream(), destination.stream())
                        .map(element -> Text.plain(element.name().isEmpty() ? element.description() : element.name()))
                        .toList());
    }
}
