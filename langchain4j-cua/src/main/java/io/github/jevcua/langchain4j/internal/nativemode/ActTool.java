package io.github.jevcua.langchain4j.internal.nativemode;

import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.fields;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.required;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.TypedPieces;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.StateId;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends one action on the state that the model last saw. */
public final class ActTool {
    private static final String INPUT = "text";
    private static final Pattern POINT = Pattern.compile("\\D*?(-?\\d{1,6})\\s*[, ]\\D*?(-?\\d{1,6})\\D*");

    enum Kind {
        CLICK(Operation.CLICK),
        DOUBLE_CLICK(Operation.DOUBLE_CLICK),
        RIGHT_CLICK(Operation.RIGHT_CLICK),
        TYPE(Operation.TYPE_TEXT),
        APPEND(Operation.APPEND_TEXT),
        SET_VALUE(Operation.SET_VALUE),
        SCROLL(Operation.SCROLL),
        DRAG(Operation.DRAG_TO),
        HOVER(null),
        INSERT(null),
        SELECT_TEXT(null),
        PRESS(null),
        WAIT(null),
        CLICK_AT(null);

        /** The operation that a target must list. */
        final @Nullable Operation operation;

        Kind(@Nullable Operation operation) {
            this.operation = operation;
        }
    }

    private ActTool() {}

    public static Call read(String arguments) {
        Payload fields = fields(arguments, "state_id", "action", "target", "text");
        StateId state = new StateId(required(fields, "state_id"));
        return switch (Require.oneOf(Kind.class, required(fields, "action"), "action")) {
            case CLICK -> pointing(state, Operation.CLICK, fields);
            case DOUBLE_CLICK -> pointing(state, Operation.DOUBLE_CLICK, fields);
            case RIGHT_CLICK -> pointing(state, Operation.RIGHT_CLICK, fields);
            case HOVER -> pointing(state, Operation.HOVER, fields);
            case INSERT -> {
                if (TypedPieces.of(Objects.requireNonNullElse(fields.get("text").text(), ""))
                                .size()
                        > 1) {
                    throw new IllegalArgumentException(
                            "insert takes one line with no tab. Press ENTER or TAB between the pieces.");
                }
                yield entering(state, new Action.Insert(target(fields), INPUT, 0), fields);
            }
            case SELECT_TEXT -> sending(state, new Action.SelectText(target(fields), required(fields, "text"), 0));
            case TYPE -> entering(state, new Action.Type(target(fields), INPUT), fields);
            case APPEND -> entering(state, new Action.Append(target(fields), INPUT), fields);
            case SET_VALUE -> entering(state, new Action.SetValue(target(fields), INPUT), fields);
            case SCROLL ->
                sending(
                        state,
                        new Action.Scroll(
                                target(fields), Require.oneOf(Direction.class, required(fields, "text"), "direction")));
            case DRAG -> sending(state, new Action.Drag(target(fields), new ElementId(required(fields, "text"))));
            case PRESS -> sending(state, new Action.Press(Chord.parse(required(fields, "text"))));
            case WAIT -> sending(state, new Action.Wait());
            case CLICK_AT -> clickingAt(state, required(fields, "text"));
        };
    }

    private static ElementId target(Payload fields) {
        return new ElementId(required(fields, "target"));
    }

    private static Call pointing(StateId state, Operation kind, Payload fields) {
        return sending(
                state,
                Action.Pointed.of(
                        kind,
                        target(fields),
                        Modifier.parseAll(
                                Objects.requireNonNullElse(fields.get("text").text(), ""))));
    }

    private static Call sending(StateId state, Action action) {
        return (session, options) -> ActReply.of(session.act(state, action, options.build()));
    }

    private static Call entering(StateId state, Action action, Payload fields) {
        String text = fields.get("text").text();
        if (text == null) {
            throw new IllegalArgumentException(
                    "text is missing. Give what to enter, or an empty string to clear the field.");
        }
        Require.atMost(text, 100_000, "text");
        return (session, options) -> ActReply.of(
                session.act(state, action, options.input(INPUT, text).build()));
    }

    private static Call clickingAt(StateId state, String text) {
        Matcher point = POINT.matcher(Require.atMost(text, 40, "The point"));
        if (!point.matches()) {
            throw new IllegalArgumentException("For click_at, text must be two whole numbers, as in 120,45.");
        }
        return (session, options) -> ActReply.of(session.clickAt(
                state, Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2)), options.build()));
    }
}
