package io.github.jevcua.swing.internal;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.swingagent.internal.Agent;
import io.github.jevcua.swingagent.internal.AgentAddress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The user's private folder that holds the agent's jar, and the address of each agent that is running. */
final class AgentFolder {
    private static final String OPTIONS = "JAVA_TOOL_OPTIONS";
    private static final String TECHNOLOGIES = "assistive_technologies";

    private final Map<String, String> environment;
    private final Path home;
    private final Path folder;
    private @Nullable Path jar;
    private String obstacle = "";

    AgentFolder(Map<String, String> environment) {
        this.environment = environment;
        home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        folder = home.toAbsolutePath().resolve(".cache/jev/swing");
        try {
            jar = unpack();
        } catch (IOException e) {
            // Other apps need no agent, so this is told only when a Java app shows no controls.
            obstacle = "The Swing agent cannot be written to " + folder + ". Make that folder writable.";
        }
    }

    Path path() {
        return folder;
    }

    Optional<Path> jar() {
        return Optional.ofNullable(jar);
    }

    /** Why there is no jar; empty if there is one. */
    String obstacle() {
        return obstacle;
    }

    /** Every JVM reads this variable, so it also reaches an app that a script or a native launcher starts. */
    Map<String, String> environmentForApps() {
        Map<String, String> variables = new HashMap<>(environment);
        jar().ifPresent(agent -> variables.merge(
                OPTIONS,
                "\"-Xbootclasspath/a:%s\" \"-D%s=%s\" -Djavax.accessibility.%s=%s"
                        .formatted(agent, Agent.FOLDER, folder, TECHNOLOGIES, technologies()),
                (own, ours) -> own + " " + ours));
        return variables;
    }

    Optional<AgentAddress> addressOf(long pid) {
        try {
            Path file = AgentAddress.file(folder, pid);
            return Files.exists(file) && !isLeftOver(file, pid)
                    ? Optional.of(AgentAddress.read(file))
                    : Optional.empty();
        } catch (IOException justEnded) {
            return Optional.empty();
        }
    }

    /** The property replaces the user's own list, which names their screen reader's bridge. */
    private String technologies() {
        Properties own = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve(".accessibility.properties"))) {
            own.load(in);
        } catch (IOException expected) {
            // Most users have none.
        }
        String others = own.getProperty(TECHNOLOGIES, "").replaceAll("[^\\w.$,]", "");
        return Agent.class.getName() + (others.isEmpty() ? "" : "," + others);
    }

    /** Named after its content, as an app that an earlier version launched may still be using that version's. */
    private Path unpack() throws IOException {
        Files.createDirectories(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
        removeLeftOvers();
        byte[] bytes;
        try (InputStream in = requireNonNull(
                Agent.class.getResourceAsStream("jev-swing-agent-for-apps.jar"), "The agent's jar is made by Maven")) {
            bytes = in.readAllBytes();
        }
        Path file = folder.resolve("agent-" + UUID.nameUUIDFromBytes(bytes) + ".jar");
        if (!Files.exists(file)) {
            Files.move(
                    Files.write(Files.createTempFile(folder, "agent", ".new"), bytes),
                    file,
                    StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    private void removeLeftOvers() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[0-9]*.agent")) {
            for (Path file : files) {
                if (ProcessHandle.of(
                                Long.parseLong(file.getFileName().toString().replaceAll("\\D", "")))
                        .isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** An app that is killed leaves its address, and its number may go to a later process. */
    private static boolean isLeftOver(Path file, long pid) throws IOException {
        Instant written = Files.getLastModifiedTime(file).toInstant().plusSeconds(2);
        return ProcessHandle.of(pid)
                .map(process ->
                        process.info().startInstant().filter(written::isBefore).isPresent())
                .orElse(true);
    }
}
