package io.github.jevcua.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The processes of one sandbox: those it started, those that carry its environment, and their descendants. */
final class SandboxProcesses {
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration EXIT_POLL = Duration.ofMillis(5);
    private static final int SWEEPS = 5;

    private final SandboxFiles files;
    private final List<Process> started = new CopyOnWriteArrayList<>();

    SandboxProcesses(SandboxFiles files) {
        this.files = files;
    }

    Process start(ProcessBuilder program, Map<String, String> environment) {
        program.environment().clear();
        program.environment().putAll(environment);
        try {
            Process process = program.start();
            started.add(process);
            return process;
        } catch (IOException e) {
            throw new SandboxException(e.getMessage() + ". Check that it is installed and executable.", e);
        }
    }

    /** Asks first, so that the X server removes its socket. Sweeps again, since a dying app may start another. */
    void endAll() {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            List<ProcessHandle> running = find();
            if (running.isEmpty()) {
                return;
            }
            running.forEach(ProcessHandle::destroy);
            awaitExit(running);
            running.forEach(ProcessHandle::destroyForcibly);
            awaitExit(running);
        }
    }

    private List<ProcessHandle> find() {
        return Stream.of(
                        started.stream().map(Process::toHandle),
                        ProcessHandle.allProcesses().filter(this::carriesMarker),
                        ProcessHandle.current().children().filter(this::worksInHome))
                .flatMap(processes -> processes)
                .filter(SandboxProcesses::isRunning)
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .distinct()
                .toList();
    }

    private boolean carriesMarker(ProcessHandle process) {
        return new String(procFile(process, "environ"), UTF_8)
                .contains(SandboxFiles.MARKER + "=" + files.root() + "\0");
    }

    /** Chromium writes its title over its environment, marker and all. Back ends start apps in their home. */
    private boolean worksInHome(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid(), "cwd"))
                    .startsWith(files.root());
        } catch (IOException e) {
            return false;
        }
    }

    /** Polls, because only a parent is told of an exit, and {@code onExit} looks just three times a second. */
    private static void awaitExit(List<ProcessHandle> processes) {
        long end = System.nanoTime() + GRACE.toNanos();
        while (processes.stream().anyMatch(SandboxProcesses::isRunning) && System.nanoTime() - end < 0) {
            LockSupport.parkNanos(EXIT_POLL.toNanos());
        }
    }

    /** In a container with no init, an orphan stays a zombie for good, and Java calls that alive. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && !new String(procFile(process, "status"), ISO_8859_1).contains("\nState:\tZ");
    }

    private static byte[] procFile(ProcessHandle process, String name) {
        try {
            return Files.readAllBytes(Path.of("/proc/" + process.pid(), name));
        } catch (IOException e) {
            return new byte[0]; // It has ended, or belongs to another user.
        }
    }
}
