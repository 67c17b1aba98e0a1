package io.github.jevcua.client.internal.questions;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The state that all the questions of a step share: the task, what has been done, and the screen as rows. */
final class StateWriter {

    private static final List<String> COLUMNS = List.of("id", "parent", "role", "name", "value", "notes");
    private static final int EXCERPT = 300;
    private static final int HINT = 80;
    private static final int STEPS = 30;
    private static final int CHANGES_OF_LAST_STEP = 10;

    private StateWriter() {}

    static ObjectNode write(Situation situation, ElementRanking ranking, ScreenPart part) {
        ObjectNode state = JsonNodeFactory.instance.objectNode();
        writeTask(situation.subtask(), state.putObject("task"));
        writeHistory(situation.steps(), state);
        putAll(state, "last_decision_rejected_because", situation.objections());
        writeScreen(ranking, part, state.putObject("screen"));
        return state;
    }

    /** For a pick, whose options say all that is needed of the screen. */
    static ObjectNode write(Shortlist shortlist) {
        Situation situation = shortlist.situation();
        ObjectNode state = JsonNodeFactory.instance.objectNode();
        ObjectNode task =
                state.putObject("task").put("goal", situation.subtask().goal());
        putAll(task, "constraints", situation.subtask().constraints());
        ObjectNode step =
                state.putObject("step").put("do", shortlist.step().toString()).put("sought", shortlist.sought());
        InputReferences.whole(shortlist.step().value())
                .map(situation.subtask().inputs()::get)
                .ifPresent(value -> step.put("value", excerpt(value)));
        Snapshot snapshot = situation.snapshot();
        ObjectNode screen =
                state.putObject("screen").put("app", snapshot.application()).put("window", excerpt(snapshot.window()));
        snapshot.modal().ifPresent(modal -> screen.put("in_front", modal.label()));
        return state;
    }

    /** The start and the end, where appended text shows. */
    static String excerpt(String text) {
        if (text.length() <= EXCERPT) {
            return text;
        }
        int tail = text.offsetByCodePoints(text.length(), -EXCERPT / 3);
        return Text.cut(text, EXCERPT * 2 / 3) + text.substring(tail);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static void writeTask(Subtask subtask, ObjectNode task) {
        task.put("goal", subtask.goal());
        putAll(task, "done_when", subtask.verification());
        putAll(task, "constraints", subtask.constraints());
        putAll(task, "inputs", subtask.inputs());
        putAll(task, "values_to_read", subtask.read());
        putAll(task, "context", subtask.metadata());
    }

    private static void writeHistory(List<Step> steps, ObjectNode state) {
        ArrayNode history = state.put("actions_taken", steps.size()).putArray("history");
        for (int i = Math.max(0, steps.size() - STEPS); i < steps.size(); i++) {
            Step step = steps.get(i);
            ObjectNode entry = history.addObject().put("did", describe(step));
            if (step.effect() == Effect.UNPROVEN) {
                entry.put("warning", "It may or may not have worked. Do not repeat it.");
            }
            ArrayNode result = entry.putArray("result");
            int listed = i == steps.size() - 1 ? CHANGES_OF_LAST_STEP : 1;
            step.changes().stream()
                    .sorted(Comparator.comparingInt(StateWriter::obscurity))
                    .limit(listed)
                    .forEach(change -> result.add(change.summary()));
            if (step.changes().isEmpty()) {
                result.add("nothing changed");
            } else if (step.changes().size() > listed) {
                result.add("and " + (step.changes().size() - listed) + " more changes");
            }
        }
    }

    /** A window or dialog says most, then a control in sight that reads differently; a closed menu's items least. */
    private static int obscurity(Change change) {
        if (change.element().parent() == null) {
            return 0;
        }
        if (change.element().is(State.OFFSCREEN)) {
            return 3;
        }
        return change.before() != null && change.after() != null ? 1 : 2;
    }

    private static String describe(Step step) {
        Action action = step.action();
        if (action instanceof Action.Press press) {
            return "press " + press.chord();
        }
        String detail = "";
        if (action instanceof Action.Entry entry) {
            detail = " with input " + Text.quote(entry.input());
        } else if (action instanceof Action.Scroll scroll) {
            detail = " " + word(scroll.direction());
        } else if (action instanceof Action.Drag drag) {
            detail = step.before()
                    .find(drag.destination())
                    .map(end -> " onto " + end.label())
                    .orElse("");
        }
        return word(action.operation())
                + step.target().map(target -> " " + target.label()).orElse("")
                + detail;
    }

    private static void writeScreen(ElementRanking ranking, ScreenPart part, ObjectNode screen) {
        Snapshot snapshot = ranking.snapshot();
        screen.put("app", snapshot.application());
        if (snapshot.closed()) {
            screen.put("window_closed", true);
        }
        putAll(screen, "columns", COLUMNS);
        ArrayNode rows = screen.putArray("rows");
        for (Element element : part.inTreeOrder()) {
            String parent = element.parent() == null ? "" : part.rowId(element.parent());
            boolean covered = !ranking.reachable(element) && !element.is(State.DISABLED);
            writeRow(
                    rows.addArray().add(part.rowId(element.id())).add(parent),
                    element,
                    covered ? "behind a dialog" : "");
        }
        for (Element element : ranking.departed().elements()) {
            writeRow(rows.addArray().add(part.rowId(element.id())).add(""), element, "gone from the screen");
        }
        if (part.ids().size() < snapshot.elements().size() || snapshot.truncated()) {
            screen.put("some_rows_left_out", true);
        }
    }

    private static void writeRow(ArrayNode row, Element element, String location) {
        List<String> notes = new ArrayList<>();
        if (!location.isEmpty()) {
            notes.add(location);
        }
        // The model reads literally, so a box that is not ticked has to say so.
        for (State state : element.states()) {
            if (state == State.CHECKABLE) {
                if (!element.is(State.CHECKED) && !element.is(State.MIXED)) {
                    notes.add("not checked");
                }
            } else if (state == State.EXPANDABLE) {
                if (!element.is(State.EXPANDED)) {
                    notes.add("collapsed");
                }
            } else {
                notes.add(word(state));
            }
        }
        if (element.cell() != null) {
            notes.add("row " + (element.cell().row() + 1) + " column "
                    + (element.cell().column() + 1));
        }
        if (element.range() != null) {
            notes.add("from " + element.range().min() + " to " + element.range().max());
        }
        String name = element.name().isEmpty() ? element.description() : element.name();
        // Closed menus are most of many windows, and their hints would double the request.
        if (!element.is(State.OFFSCREEN)
                && !element.description().isEmpty()
                && !element.description().equals(name)) {
            notes.add("hint " + Text.quote(Text.cut(element.description(), HINT)));
        }
        row.add(word(element.role()))
                .add(excerpt(name))
                .add(element.value() == null ? null : excerpt(element.value()))
                .add(String.join(", ", notes));
    }

    private static void putAll(ObjectNode parent, String field, List<String> texts) {
        if (!texts.isEmpty()) {
            texts.forEach(parent.putArray(field)::add);
        }
    }

    private static void putAll(ObjectNode parent, String field, Map<String, String> texts) {
        if (!texts.isEmpty()) {
            ObjectNode node = parent.putObject(field);
            texts.forEach((name, text) -> node.put(name, excerpt(text)));
        }
    }
}
