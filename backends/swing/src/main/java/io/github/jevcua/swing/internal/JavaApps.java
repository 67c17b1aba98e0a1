package io.github.jevcua.swing.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.JavaCommand;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells Java apps apart by their jar or main class, where the platform sees only {@code java}. */
final class JavaApps {
    private final DesktopBackend platform;
    private final AgentFolder folder;
    private final Map<ProcessHandle, AppIdentity> launched = new HashMap<>();

    JavaApps(DesktopBackend platform, AgentFolder folder) {
        this.platform = platform;
        this.folder = folder;
    }

    /** A jar's path means the same as {@code java -jar} with it. Neither counts as giving the app arguments. */
    Launch resolve(String request, Deadline deadline) {
        String given = request.strip();
        boolean isJar = given.matches("(?i)(?:/(?![/\\\\])|[a-z]:[/\\\\])[^\"*?<>|\\p{Cc}]*\\.jar")
                && Files.isRegularFile(Path.of(given));
        Launch launch = platform.resolve(isJar ? "java" : request, deadline);
        if (!JavaCommand.isJava(launch.command().get(0))) {
            return launch;
        }
        List<String> arguments = isJar ? List.of("-jar", given) : launch.arguments();
        List<String> words =
                Stream.concat(launch.command().stream(), arguments.stream()).toList();
        Optional<JavaCommand> command = JavaCommand.parse(words.subList(1, words.size()), Path.of(""));
        if (command.isEmpty()) {
            return launch;
        }
        AppIdentity app = isJar || isOnlyJava(launch.app()) ? identity(command.get()) : launch.app();
        boolean plain = arguments.size() == 2
                && arguments.get(0).equals("-jar")
                && Path.of(arguments.get(1)).isAbsolute()
                && (isJar || launch.command().equals(usualJava(deadline)));
        return plain
                ? new Launch(app, words, List.of(), launch.installed() && !isOnlyJava(launch.app()))
                : new Launch(app, launch.command(), arguments, launch.installed());
    }

    /** A script or a native launcher has started this JVM, which from now on counts as the app that was launched. */
    WindowRef launched(WindowRef window, Launch launch) {
        launched.keySet().removeIf(process -> !process.isAlive());
        if (folder.addressOf(window.pid()).isPresent() || isOnlyJava(window.app())) {
            ProcessHandle.of(window.pid()).ifPresent(process -> launched.put(process, launch.app()));
        }
        return identified(window);
    }

    WindowRef identified(WindowRef window) {
        AppIdentity app = ProcessHandle.of(window.pid())
                .map(launched::get)
                .or(() -> isOnlyJava(window.app()) ? commandOf(window.pid()).map(JavaApps::identity) : Optional.empty())
                .orElse(window.app());
        return new WindowRef(window.id(), window.pid(), app, window.title(), window.front());
    }

    private List<String> usualJava(Deadline deadline) {
        try {
            return platform.resolve("java", deadline).command();
        } catch (DesktopException none) {
            return List.of();
        }
    }

    private Optional<JavaCommand> commandOf(long pid) {
        return folder.addressOf(pid)
                .flatMap(agent -> parse(agent.main, agent.classPath, Path.of(agent.directory)))
                .or(() -> RunningJvms.mainOf(pid).flatMap(main -> parse(main, "", Path.of(""))));
    }

    private static Optional<JavaCommand> parse(String main, String classPath, Path directory) {
        return JavaCommand.parse(
                main.endsWith(".jar") ? List.of("-jar", main) : List.of("-cp", classPath, main), directory);
    }

    private static boolean isOnlyJava(AppIdentity app) {
        return JavaCommand.isJava(app.id());
    }

    private static AppIdentity identity(JavaCommand command) {
        Set<String> aliases = new HashSet<>(Set.of(command.name()));
        command.file().ifPresent(file -> aliases.add(file.toString()));
        return new AppIdentity(
                command.file().map(Path::toString).orElse("java:" + command.name()), command.name(), aliases);
    }
}
