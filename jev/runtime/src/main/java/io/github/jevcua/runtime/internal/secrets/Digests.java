package io.github.jevcua.runtime.internal.secrets;

import io.github.jevcua.core.internal.Json;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Stands in for screen text in a file. Digests are stored, so the way that they are made must not change. */
public final class Digests {
    private Digests() {}

    public static String of(Object... parts) {
        try {
            byte[] json = Json.write(parts).getBytes(StandardCharsets.UTF_8);
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
