package io.github.jevcua.langchain4j.internal.nativemode;

import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.fields;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.required;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.StateId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows the session's window, or the controls in it that hold some words. */
public final class ObserveTool {
    private static final int MOST_LINES = 150;
    private static final int FEW = 3;
    private static final int WHOLE_VALUE = 10_000;

    record Reply(
            StateId stateId,
            String application,
            List<String> elements,
            @Nullable String note) {}

    private ObserveTool() {}

    public static Call read(String arguments) {
        Payload fields = fields(arguments, "app", "window", "launch", "find");
        String app = Text.stripToNull(fields.get("app").text());
        String window = Text.stripToNull(fields.get("window").text());
        AppSpec spec = fields.get("launch").flag()
                ? AppSpec.launching(required(fields, "app"))
                : app != null || window != null
                        ? AppSpec.builder().name(app).window(window).build()
                        : null;
        String find = Text.stripToNull(fields.get("find").text());
        return (session, options) -> reply(session.observe(spec, options.build()), find);
    }

    private static Reply reply(Observation observation, @Nullable String find) {
        Snapshot snapshot = observation.snapshot();
        List<Element> scope = snapshot.modal()
                .map(modal -> snapshot.elements()
                        .subList(
                                snapshot.elements().indexOf(modal),
                                snapshot.elements().size()))
                .orElse(snapshot.elements());

        List<Element> shown = scope.stream()
                .filter(element -> find == null
                        ? !element.is(State.OFFSCREEN) && ElementLine.saysSomething(element)
                        : holds(element, find))
                .toList();
        List<String> lines = shown.stream()
                .limit(MOST_LINES)
                .map(element -> find != null && shown.size() <= FEW
                        ? ElementLine.of(element, WHOLE_VALUE)
                        : ElementLine.of(element))
                .toList();
        String note = null;
        if (snapshot.closed()) {
            note = "The window has closed.";
        } else if (shown.size() > MOST_LINES || snapshot.truncated()) {
            note = "There are more controls. Use find.";
        } else if (shown.isEmpty()) {
            note = "No control holds those words. Try fewer, or scroll.";
        }
        return new Reply(observation.id(), snapshot.application(), lines, note);
    }

    private static boolean holds(Element element, String words) {
        String text =
                Text.fold(element.id() + " " + element.label() + " " + element.description() + " " + element.text());
        return Stream.of(Text.fold(words).split(" ", -1)).allMatch(text::contains);
    }
}
