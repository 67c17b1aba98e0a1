package io.github.jevcua.swingagent.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.security.MessageDigest;

/** How texts and passwords travel between the host and the agent. */
public final class Wire {
    private static final int MAX_BYTES = 8 << 20;

    private Wire() {}

    static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    static String readText(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MAX_BYTES) {
            throw new IOException("A text is at most " + MAX_BYTES + " bytes.");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    public static void sendPassword(DataOutputStream out, String password) throws IOException {
        out.write(password.getBytes(UTF_8));
        out.flush();
    }

    public static void expectPassword(DataInputStream in, String password) throws IOException {
        byte[] expected = password.getBytes(UTF_8);
        byte[] given = new byte[expected.length];
        in.readFully(given);
        if (!MessageDigest.isEqual(expected, given)) {
            throw new IOException("The other side does not know the password.");
        }
    }
}
