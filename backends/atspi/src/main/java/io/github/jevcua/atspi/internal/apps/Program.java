package io.github.jevcua.atspi.internal.apps;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.backend.JavaCommand;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The file that makes a program what it is: its executable, or the script or archive that an interpreter runs.
 *
 * @param file with links resolved
 * @param called the file name or main class by which it was started
 */
record Program(Path file, String called) {
    private static final Pattern INTERPRETER = Pattern.compile("(?:python|perl|ruby|gjs|node|java|mono|wish)[-.\\w]*");
    private static final Pattern STARTER =
            Pattern.compile("(?:ba|da|z)?sh|flatpak|snap|gapplication|xdg-open|pkexec|wine");
    private static final Pattern PACKAGE_DIRECTORY =
            Pattern.compile("/(?:usr/(?:local/)?(?:lib|lib64|libexec|share)|opt)/.+");
    private static final Set<String> INLINE_CODE = Set.of("-c", "-e", "-m", "-cp", "-classpath");

    static Optional<Program> startedBy(List<String> command, Xdg xdg) {
        List<String> words = !command.isEmpty() && command.get(0).matches("(?:/usr/bin/)?env")
                ? command.stream().skip(1).dropWhile(word -> word.contains("=")).toList()
                : command;
        return words.stream()
                .findFirst()
                .flatMap(xdg::program)
                .flatMap(executable -> of(executable, words.subList(1, words.size()), xdg.home()));
    }

    static Optional<Program> runningAs(long pid) {
        return runningAs(pid, Path.of("/proc/" + pid));
    }

    static Optional<Program> runningAs(long pid, Path process) {
        try {
            // After an upgrade, the kernel marks the old file of a program that still runs.
            String executable =
                    Files.readSymbolicLink(process.resolve("exe")).toString().replaceFirst(" \\(deleted\\)$", "");
            return of(Path.of(executable), argumentsOf(pid), process.resolve("cwd"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static List<String> argumentsOf(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().arguments())
                .map(List::of)
                .orElse(List.of());
    }

    private static Optional<Program> of(Path executable, List<String> arguments, Path directory) {
        if (JavaCommand.isJava(executable.toString())) {
            Optional<Program> app = JavaCommand.parse(arguments, directory)
                    .flatMap(command -> command.file().map(file -> new Program(file, command.name())));
            if (app.isPresent()) {
                return app;
            }
        }
        Optional<Path> script = arguments.stream()
                .takeWhile(argument -> !INLINE_CODE.contains(argument))
                .filter(argument -> !argument.startsWith("-"))
                .findFirst()
                .filter(first ->
                        INTERPRETER.matcher(executable.getFileName().toString()).matches())
                .map(directory::resolve)
                .filter(Files::isRegularFile);
        Path file = script.orElse(executable);
        try {
            return Optional.of(new Program(file.toRealPath(), file.getFileName().toString()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /**
     * Whether starting this leads to {@code running}: it is the same file, or this is a wrapper script and that lies in
     * the wrapper's private directory.
     */
    boolean leadsTo(Program running, Xdg xdg) {
        return file.equals(running.file)
                || (privateDirectories(xdg).anyMatch(directory -> directory.equals(running.file.getParent()))
                        && isScript());
    }

    /** Where a program keeps its own files: beside it, unless that is a shared place, or under its name in lib. */
    Stream<Path> privateDirectories(Xdg xdg) {
        Path beside = requireNonNull(file.getParent());
        if (!xdg.searchPath().contains(beside) && !beside.endsWith("bin")) {
            return PACKAGE_DIRECTORY.matcher(beside.toString()).matches() ? Stream.of(beside) : Stream.empty();
        }
        return Stream.of("lib", "lib64", "libexec", "share")
                .map(lib -> beside.resolveSibling(lib).resolve(file.getFileName()));
    }

    /** A program outside the system's directories is not known by its bare name, which anyone could give a file. */
    AppIdentity identity(Xdg xdg) {
        boolean onPath = xdg.program(called)
                .flatMap(found -> of(found, List.of(), xdg.home()))
                .filter(found -> found.file.equals(file))
                .isPresent();
        boolean shadows = !onPath && xdg.program(called).isPresent();
        return new AppIdentity(file.toString(), shadows ? file.toString() : called, shadows ? Set.of() : aliases());
    }

    /** Whether it is no app in itself, and becomes whichever one its arguments name. */
    boolean runsOthers() {
        String name = file.getFileName().toString();
        return INTERPRETER.matcher(name).matches() || STARTER.matcher(name).matches();
    }

    Set<String> aliases() {
        return new HashSet<>(List.of(file.toString(), file.getFileName().toString(), called));
    }

    private boolean isScript() {
        try (InputStream in = Files.newInputStream(file)) {
            return in.read() == '#' && in.read() == '!';
        } catch (IOException e) {
            return false;
        }
    }
}
