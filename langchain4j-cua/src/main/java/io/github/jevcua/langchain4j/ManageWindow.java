package io.github.jevcua.langchain4j;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.service.tool.ToolExecutionResult;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.util.Base64;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Arranges the session's window, highlights a control in it, or takes its picture. */
final class ManageWindow extends DesktopTool<ManageWindow.Arguments> {

    enum Kind {
        FOCUS,
        MOVE,
        RESIZE,
        MINIMIZE,
        MAXIMIZE,
        RESTORE,
        CLOSE,
        HIGHLIGHT,
        SCREENSHOT
    }

    interface Arguments extends BiFunction<Session, RunOptions, Record> {}

    private record Done(String status) {}

    /** @param bounds where the picture lies on the screen */
    private record Picture(
            @Nullable String file,
            Bounds bounds,
            @JsonIgnore Capture capture) {}

    private final boolean images;

    ManageWindow(Function<@Nullable Object, Session> sessions, boolean images) {
        super(sessions);
        this.images = images;
    }

    @Override
    Arguments read(String arguments) {
        Payload fields = fields(arguments, "action", "x", "y", "width", "height", "target");
        return switch (Require.oneOf(Kind.class, required(fields, "action").replace("imise", "imize"), "action")) {
            case FOCUS -> arranging(new Arrangement.Focus());
            case MOVE -> arranging(new Arrangement.Move(number(fields, "x"), number(fields, "y")));
            case RESIZE -> arranging(new Arrangement.Resize(number(fields, "width"), number(fields, "height")));
            case MINIMIZE -> arranging(new Arrangement.Minimize());
            case MAXIMIZE -> arranging(new Arrangement.Maximize());
            case RESTORE -> arranging(new Arrangement.Restore());
            case CLOSE -> arranging(new Arrangement.Close());
            case HIGHLIGHT -> highlighting(new ElementId(required(fields, "target")));
            case SCREENSHOT -> (session, options) -> picture(session.surround().screenshot());
        };
    }

    @Override
    Record run(Arguments call, Session session, RunOptions.Builder options) {
        return call.apply(session, options.build());
    }

    @Override
    ToolExecutionResult present(Record reply) {
        if (images && reply instanceof Picture picture) {
            ImageContent image =
                    ImageContent.from(Base64.getEncoder().encodeToString(picture.capture.png()), "image/png");
            return ToolExecutionResult.builder()
                    .resultContents(List.of(TextContent.from(Json.write(picture)), image))
                    .build();
        }
        return super.present(reply);
    }

    private static Arguments arranging(Arrangement arrangement) {
        return (session, options) -> ActReply.of(session.surround().arrange(arrangement, options));
    }

    private static Arguments highlighting(ElementId target) {
        return (session, options) -> {
            session.surround().highlight(target);
            return new Done("done");
        };
    }

    private Picture picture(Capture capture) {
        return new Picture(images ? null : Screenshots.save(capture).toString(), capture.bounds(), capture);
    }
}
