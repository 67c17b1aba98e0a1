package io.github.jevcua.atspi.internal.x11;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds a display's cookie in the Xauthority file that an environment names. */
final class Xauthority {
    static final String SCHEME = "MIT-MAGIC-COOKIE-1";

    private static final int THIS_HOST = 256;
    private static final int ANY_HOST = 0xffff;

    private Xauthority() {}

    static Optional<byte[]> cookie(String display, Map<String, String> environment) {
        String file = environment.getOrDefault("XAUTHORITY", environment.get("HOME") + "/.Xauthority");
        String number = display.replaceFirst(".*:(\\d+).*", "$1");
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(Path.of(file))))) {
            String host = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
            while (in.available() > 0) {
                int family = in.readUnsignedShort();
                String address = new String(field(in), UTF_8);
                String entryNumber = new String(field(in), UTF_8);
                String scheme = new String(field(in), UTF_8);
                byte[] cookie = field(in);
                if ((family == ANY_HOST || (family == THIS_HOST && address.equals(host)))
                        && (entryNumber.isEmpty() || entryNumber.equals(number))
                        && scheme.equals(SCHEME)) {
                    return Optional.of(cookie);
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty(); // Many servers admit their own user with no cookie.
        }
    }

    private static byte[] field(DataInputStream in) throws IOException {
        return in.readNBytes(in.readUnsignedShort());
    }
}
