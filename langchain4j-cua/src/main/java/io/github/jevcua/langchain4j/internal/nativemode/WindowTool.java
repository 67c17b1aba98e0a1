package io.github.jevcua.langchain4j.internal.nativemode;

import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.fields;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.number;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.required;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import org.jspecify.annotations.Nullable;

/** Arranges the session's window, highlights a control in it, or takes its picture. */
public final class WindowTool {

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

    private record Done(String status) {}

    /** @param bounds where the picture lies on the screen */
    private record Picture(@Nullable String file, Bounds bounds) {}

    private WindowTool() {}

    public static Call read(String arguments, boolean images) {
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
            case SCREENSHOT -> (session, options) -> picture(session.surround().screenshot(), images);
        };
    }

    private static Call arranging(Arrangement arrangement) {
        return (session, options) -> ActReply.of(session.surround().arrange(arrangement, options.build()));
    }

    private static Call highlighting(ElementId target) {
        return (session, options) -> {
            session.surround().highlight(target);
            return new Done("done");
        };
    }

    private static Record picture(Capture capture, boolean asImage) {
        return asImage
                ? new DesktopTool.WithImage(new Picture(null, capture.bounds()), capture)
                : new Picture(ScreenshotFiles.save(capture).toString(), capture.bounds());
    }
}
