package io.github.jevcua.app.config;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.WriteFailures;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.AccessList;
import io.github.jevcua.runtime.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which apps the command may use: the saved choice, else the environment's or config file's, else the mode's default. */
public final class AccessStore {
    private static final int VERSION = 1;

    /** The stored format. What is null was not chosen. */
    record Saved(
            int version, @Nullable Access access, @Nullable List<String> apps) {}

    private final Path file;
    private final @Nullable Access configured;
    private final List<String> configuredApps;

    public AccessStore(Path file, @Nullable Access configured, List<String> configuredApps) {
        this.file = file;
        this.configured = configured;
        this.configuredApps =
                configuredApps.stream().filter(app -> !app.isBlank()).toList();
    }

    /** Read anew each time, so that a change applies on the next call. */
    public AccessList in(Mode mode) {
        Saved saved = saved();
        List<String> apps = Objects.requireNonNullElse(saved.apps, configuredApps);
        // Someone who has listed apps means the list to hold in both modes, even once it is empty again.
        Access byDefault = mode == Mode.NATIVE && saved.apps == null && apps.isEmpty() ? Access.ALL : Access.ALLOWLIST;
        return new AccessList(
                saved.access != null ? saved.access : Objects.requireNonNullElse(configured, byDefault), apps);
    }

    public void choose(Access access) throws IOException {
        save(new Saved(VERSION, access, saved().apps));
    }

    public void list(List<String> apps) throws IOException {
        save(new Saved(VERSION, saved().access, apps));
    }

    public void reset() throws IOException {
        Files.deleteIfExists(file);
    }

    public Optional<Path> savedIn() {
        return Optional.of(file).filter(Files::exists);
    }

    private Saved saved() {
        String json = UserFiles.read(file).orElse(null);
        if (json == null) {
            return new Saved(VERSION, null, null);
        }
        try {
            Payload fields = Payload.parse(json, "the access list")
                    .withVersion(VERSION)
                    .withFields(List.of("version", "access", "apps"));
            if (fields.get("version").integer().isEmpty()) {
                throw new IllegalArgumentException("It names no format version.");
            }
            String access = fields.get("access").text();
            return new Saved(
                    VERSION,
                    access == null ? null : Require.oneOf(Access.class, access, "access"),
                    fields.get("apps").present() ? fields.get("apps").texts() : null);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    file + " cannot be used. " + e.getMessage() + " Correct it, or run `jev access reset`.", e);
        }
    }

    /** Replaced in one step, so that a server that reads it meanwhile sees the old list or the new. */
    private void save(Saved choice) throws IOException {
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()), PrivateFiles.folder(file));
        Path next = Files.createTempFile(folder, "access", ".tmp");
        try {
            Files.move(Files.writeString(next, Json.write(choice) + "\n"), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(next);
            throw WriteFailures.of("The access list", file, e);
        }
    }
}
