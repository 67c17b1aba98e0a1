package io.github.jevcua.atspi.internal.wayland;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The portal's proof of an earlier consent, in a file that only its owner can read. The portal accepts each one once. */
final class RestoreToken {
    private static final System.Logger LOG = System.getLogger(RestoreToken.class.getName());

    /** The portal fails a whole request whose token is no UUID. */
    private static final Pattern WELL_FORMED = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Optional<Path> file;

    RestoreToken(Map<String, String> environment) {
        file = folder(environment, "XDG_STATE_HOME")
                .or(() -> folder(environment, "HOME").map(home -> home.resolve(".local/state")))
                .map(state -> state.resolve("jev/portal-token"));
    }

    Optional<String> read() {
        try {
            return file.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Files.readString(file.get()).strip()).filter(WELL_FORMED.asMatchPredicate());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** @param token empty to forget the consent */
    void replace(String token) {
        file.ifPresent(path -> {
            try {
                Files.deleteIfExists(path);
                if (!token.isEmpty()) {
                    Files.createDirectories(path.resolveSibling(""), allowing("rwx------"));
                    Files.writeString(Files.createFile(path, allowing("rw-------")), token);
                }
            } catch (IOException e) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "Cannot update " + path + ", so the desktop may ask for consent again",
                        e);
            }
        });
    }

    private static FileAttribute<?> allowing(String permissions) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(name -> name.startsWith("/"))
                .map(Path::of);
    }
}
