package io.github.jevcua.sandbox;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A private Linux desktop: its own X server, buses, window manager and home directory.
 *
 * <p>It keeps apps away from the person's screen and settings. It is not a security boundary: apps on it run as the
 * same user, with the same files and network. Several can run side by side.
 */
public final class Sandbox implements AutoCloseable {
    private final SandboxFiles files;
    private final SandboxProcesses processes;
    private final Map<String, String> environment;
    private final Thread closeOnExit = new Thread(this::close, "jev-sandbox-exit");
    private boolean closed;

    private Sandbox(Builder builder) {
        Map<String, String> variables = SandboxFiles.inherited();
        variables.putAll(builder.variables);
        Requirements.check(variables.getOrDefault("PATH", ""));
        files = SandboxFiles.create();
        processes = new SandboxProcesses(files);
        files.variables().forEach(variables::putIfAbsent);
        Runtime.getRuntime().addShutdownHook(closeOnExit);
        try {
            if (builder.onlyApps != null) {
                InstalledApps.hideAllBut(builder.onlyApps, variables);
            }
            environment = new DesktopServers(files, processes, variables).start(builder.width, builder.height);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Starts a desktop of 1280 by 800 pixels, and returns once apps can use it. */
    public static Sandbox start() {
        return builder().start();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The Debian packages that a sandbox needs and this machine lacks. Empty when one can start. */
    public static List<String> missingPackages() {
        return Requirements.missingPackages(System.getenv().getOrDefault("PATH", ""));
    }

    /**
     * The whole environment of a program on this desktop, and the one to open a back end with. Of the host's variables
     * it holds only {@code PATH}, {@code USER}, {@code LOGNAME} and {@code TZ}.
     */
    public Map<String, String> environment() {
        return environment;
    }

    /** The home directory of apps on this desktop. It is deleted on {@link #close()}. */
    public Path home() {
        return files.home();
    }

    /**
     * Starts a program in {@link #home()}, with no shell. Its standard input and output are the returned process's; its
     * standard error is discarded.
     */
    public Process start(List<String> command) {
        return start(new ProcessBuilder(command).directory(home().toFile()).redirectError(Redirect.DISCARD));
    }

    /** Starts a program with the builder's directory and redirections. The builder's environment is replaced. */
    public synchronized Process start(ProcessBuilder program) {
        requireOpen();
        if (program.command().isEmpty()) {
            throw new IllegalArgumentException("The command is empty. Name a program to start.");
        }
        List<String> command = new ArrayList<>(program.command());
        command.set(0, Requirements.locate(command.get(0), environment.getOrDefault("PATH", "")));
        return processes.start(program.command(command), environment);
    }

    /** Writes the whole screen to a PNG file. */
    public synchronized void screenshot(Path png) {
        requireOpen();
        try {
            FrameBuffer.writePng(files.frameBuffer(), png);
        } catch (IOException e) {
            throw new SandboxException("Cannot write the screenshot to " + png + ": " + e, e);
        }
    }

    /** Ends every process that runs with this desktop's environment, and deletes its files. Also runs at JVM exit. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        processes.endAll();
        files.delete();
        try {
            Runtime.getRuntime().removeShutdownHook(closeOnExit);
        } catch (IllegalStateException expected) {
            // The JVM is already exiting, so there is no hook left to remove.
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("This sandbox is closed. Start another one.");
        }
    }

    /** Options for a {@link Sandbox}. */
    public static final class Builder {
        private static final int MIN_SIDE = 200;
        private static final int MAX_SIDE = 8192;

        private final Map<String, String> variables = new HashMap<>();
        private int width = 1280;
        private int height = 800;
        private @Nullable Set<String> onlyApps;

        private Builder() {}

        /** The screen's size in pixels, 200 to 8192 on each side. */
        public Builder screen(int width, int height) {
            if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
                throw new IllegalArgumentException("A screen of %dx%d is out of range. Each side is %d to %d pixels."
                        .formatted(width, height, MIN_SIDE, MAX_SIDE));
            }
            this.width = width;
            this.height = height;
            return this;
        }

        /** Adds a variable, or replaces a default. The addresses of the display and the buses cannot be replaced. */
        public Builder environment(String name, String value) {
            variables.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(value, "value"));
            return this;
        }

        /**
         * Offers only the apps with these desktop entry ids, so that a name such as "Calculator" means the same on every
         * machine. Any program can still be started by its command.
         */
        public Builder onlyApps(String... ids) {
            onlyApps = Set.copyOf(List.of(ids));
            return this;
        }

        /** Starts the desktop, and returns once apps can use it. */
        public Sandbox start() {
            return new Sandbox(this);
        }
    }
}
