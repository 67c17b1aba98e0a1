package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts actions and elements into words for people and planners. */
public final class Descriptions {
    private Descriptions() {}

    /** Such as {@code CLICK button "Save"}. */
    public static String of(Action action, Snapshot shown) {
        return (action.operation() + " " + subject(action, shown)).strip();
    }

    public static String subject(Action action, Snapshot shown) {
        if (action instanceof Action.Press press) {
            return press.chord()
                    + shown.focused().map(focused -> " in " + focused.label()).orElse("");
        }
        if (!(action instanceof Action.Targeted targeted)) {
            return "";
        }
        String target = label(targeted.target(), shown);
        if (action instanceof Action.Entry entry) {
            return "input " + Text.quote(entry.input()) + " into " + target;
        }
        if (action instanceof Action.Pointed pointed && !pointed.modifiers().isEmpty()) {
            return target + " with "
                    + pointed.modifiers().stream().map(Modifier::name).collect(Collectors.joining("+"));
        }
        if (action instanceof Action.SelectText select) {
            return Text.quote(select.text()) + " in " + target;
        }
        if (action instanceof Action.Drag drag) {
            return target + " onto " + label(drag.destination(), shown);
        }
        return action instanceof Action.Scroll scroll ? scroll.direction() + " in " + target : target;
    }

    /** Such as {@code text field "Name" = "Ada" (focused)}. */
    public static String of(Element element) {
        String states = element.states().stream()
                .filter(Set.of(State.DISABLED, State.CHECKED, State.SELECTED, State.EXPANDED, State.PASSWORD)::contains)
                .map(Descriptions::of)
                .collect(Collectors.joining(", "));
        return element.label()
                + (element.value() == null ? "" : " = " + Text.quote(element.text()))
                + (states.isEmpty() ? "" : " (" + states + ")");
    }

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String label(ElementId id, Snapshot shown) {
        return shown.find(id).map(Element::label).orElse("an unknown element");
    }
}
