package io.github.jevcua.langchain4j.internal.nativemode;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** One element in few tokens: {@code e7 text field "Name" = "Ada" [focused] type append}. */
final class ElementLine {
    private static final int VALUE = 200;
    private static final Set<State> UNSAID =
            Set.of(State.CHECKABLE, State.EXPANDABLE, State.MULTILINE, State.FILE_ITEM);

    private ElementLine() {}

    static String of(Element element) {
        return of(element, VALUE);
    }

    static String of(Element element, int valueLimit) {
        StringJoiner line = new StringJoiner(" ").add(element.id().value()).add(element.label());
        if (element.value() != null) {
            line.add("= " + Json.write(Text.cut(element.text(), valueLimit)));
        }
        List<String> states = element.states().stream()
                .filter(state -> !UNSAID.contains(state))
                .map(state -> state.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!states.isEmpty()) {
            line.add(states.toString());
        }
        if (!element.is(State.DISABLED)) {
            Stream.of(ActTool.Kind.values())
                    .filter(kind -> kind.operation != null && element.can(kind.operation))
                    .forEach(kind -> line.add(kind.name().toLowerCase(Locale.ROOT)));
        }
        return line.toString();
    }

    static boolean saysSomething(Element element) {
        return !element.name().isBlank()
                || element.value() != null
                || !element.actions().isEmpty()
                || element.parent() == null;
    }
}
