package io.github.jevcua.langchain4j.internal.nativemode;

import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.fields;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.required;

import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Notification;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Session;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The session's status and controls, the displays, the clipboard and notifications. A model can pause, but never resume. */
public final class DesktopControlTool {

    enum Kind {
        STATUS,
        PAUSE,
        STOP,
        DISPLAYS,
        READ_CLIPBOARD,
        WRITE_CLIPBOARD,
        NOTIFICATIONS,
        DISMISS_NOTIFICATION
    }

    private record SessionStatus(Session.Phase phase, Mode mode, int actionsTaken, String traceId) {}

    private record Displays(List<Monitor> displays) {}

    private record Clipboard(String text) {}

    private record Notifications(List<Notification> notifications) {}

    private DesktopControlTool() {}

    public static Call read(String arguments) {
        Payload fields = fields(arguments, "action", "text");
        return switch (Require.oneOf(Kind.class, required(fields, "action"), "action")) {
            case STATUS -> statusAfter(session -> {});
            case PAUSE -> statusAfter(Session::pause);
            case STOP -> statusAfter(Session::stop);
            case DISPLAYS ->
                (session, options) -> new Displays(session.surround().monitors());
            case READ_CLIPBOARD ->
                (session, options) -> new Clipboard(session.surround().readClipboard(options.build()));
            case WRITE_CLIPBOARD -> {
                String text = Require.atMost(
                        Objects.requireNonNullElse(fields.get("text").text(), ""), 100_000, "text");
                yield (session, options) -> ActReply.of(session.surround().writeClipboard(text, options.build()));
            }
            case NOTIFICATIONS ->
                (session, options) -> new Notifications(session.surround().notifications());
            case DISMISS_NOTIFICATION -> {
                String id = required(fields, "text");
                yield (session, options) -> ActReply.of(session.surround().dismissNotification(id, options.build()));
            }
        };
    }

    private static Call statusAfter(Consumer<Session> change) {
        return (session, options) -> {
            change.accept(session);
            return new SessionStatus(session.phase(), session.mode(), session.actionsTaken(), session.traceId());
        };
    }
}
