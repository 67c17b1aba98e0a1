package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.LiveControl;
import io.github.jevcua.core.internal.backend.ControlIndex;
import io.github.jevcua.core.internal.backend.ElementRules;
import io.github.jevcua.core.internal.backend.Identifiers;
import io.github.jevcua.swingagent.internal.Answer;
import io.github.jevcua.swingagent.internal.Node;
import io.github.jevcua.swingagent.internal.Node.Trait;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the agent read of a window, as a snapshot. */
final class SwingReading implements ControlIndex<SwingReading.Control> {
    record Control(Element element, boolean focusable, boolean blocked) implements LiveControl {}

    private static final Map<Trait, State> STATES = namesakes(State.values());
    private static final Map<Trait, Operation> OPERATIONS = namesakes(Operation.values());

    private final Map<ElementId, Control> controls = new LinkedHashMap<>();
    private final Snapshot snapshot;
    private final boolean active;

    SwingReading(String application, Answer answer) {
        for (Node node : answer.nodes) {
            Element element = element(node);
            controls.put(
                    element.id(),
                    new Control(element, node.traits.contains(Trait.FOCUSABLE), node.traits.contains(Trait.BLOCKED)));
        }
        Snapshot whole = Snapshot.of(
                        application,
                        answer.revision,
                        controls.values().stream().map(Control::element).toList())
                .withLanguage(answer.language);
        snapshot = answer.truncated ? whole.asTruncated() : whole;
        active = answer.active;
    }

    @Override
    public Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public Optional<Control> find(ElementId id) {
        return Optional.ofNullable(controls.get(id));
    }

    /** Whether keys would reach the window, or its front dialog. */
    boolean isActive() {
        return active;
    }

    private static @Nullable Bounds bounds(Node node) {
        return node.bounds.isEmpty()
                ? null
                : new Bounds(node.bounds.x, node.bounds.y, node.bounds.width, node.bounds.height);
    }

    private static Element element(Node node) {
        return Element.builder(new ElementId(node.id), Role.valueOf(node.kind.name()))
                .parent(node.parent.isEmpty() ? null : new ElementId(node.parent))
                .name(ElementRules.cleanName(node.name))
                .description(ElementRules.cleanName(node.description))
                .value(node.value)
                .states(translated(node, STATES))
                .actions(node.traits.contains(Trait.DISABLED) ? List.of() : translated(node, OPERATIONS))
                .bounds(bounds(node))
                .range(ElementRules.range(node.min, node.max))
                .cell(node.column < 0 ? null : new Element.Cell(node.row, node.column))
                .hints(new Hints(
                        Identifiers.words(node.style.strip()),
                        node.shortcut,
                        "",
                        "",
                        false,
                        node.traits.contains(Trait.CUT)))
                .build();
    }

    private static <T> List<T> translated(Node node, Map<Trait, T> meanings) {
        List<T> found = new ArrayList<>();
        for (Trait trait : node.traits) {
            T meaning = meanings.get(trait);
            if (meaning != null) {
                found.add(meaning);
            }
        }
        return found;
    }

    private static <T extends Enum<T>> Map<Trait, T> namesakes(T[] constants) {
        Map<Trait, T> found = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            Stream.of(constants)
                    .filter(constant -> constant.name().equals(trait.name()))
                    .forEach(constant -> found.put(trait, constant));
        }
        return found;
    }
}
