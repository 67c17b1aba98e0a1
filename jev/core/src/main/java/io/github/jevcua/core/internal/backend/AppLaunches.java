package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.internal.Text;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the desktop back ends share in finding an app by its name and starting it. */
public final class AppLaunches {
    private static final int MAX_NAMES = 600;

    private AppLaunches() {}

    /** Whether the name has each word of the request, in any order. */
    public static boolean hasWords(String name, String request) {
        return List.of(Text.fold(name).split(" "))
                .containsAll(List.of(Text.fold(request).split(" ")));
    }

    /** For a message: sorted, and cut short. */
    public static String listed(Stream<String> names) {
        return Text.cut(names.map(Text::plain).sorted().collect(Collectors.joining(", ")), MAX_NAMES);
    }

    public static DesktopException notFound(String message) {
        return new DesktopException(ReasonCode.APP_NOT_FOUND, message);
    }

    public static DesktopException ambiguous(String request, String candidates) {
        return new DesktopException(
                ReasonCode.AMBIGUOUS, Text.quote(request) + " fits several apps. Name one of: " + candidates + ".");
    }

    /** @param what the rest of a sentence that starts with the app's name */
    public static DesktopException failed(Launch launch, String what) {
        return new DesktopException(
                ReasonCode.DESKTOP_ERROR, Text.plain(launch.app().name()) + " " + what);
    }

    /** A Unix process with no input, no output, and only these variables. */
    public static ProcessBuilder detached(List<String> command, Map<String, String> environment) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectInput(new File("/dev/null"))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }
}
