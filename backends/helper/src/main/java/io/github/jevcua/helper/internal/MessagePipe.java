package io.github.jevcua.helper.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Messages over a pipe that native code may also print to.
 *
 * <p>A message travels as lines that begin with a mark. Each is one write, small enough for the system to keep whole,
 * so stray output can only fall between them.
 */
final class MessagePipe {
    static final int MAX_MESSAGE = 64 << 20;

    /** The least PIPE_BUF that POSIX allows. */
    private static final int ATOMIC_WRITE = 512;

    private static final byte MORE = '+';
    private static final byte LAST = '.';

    private final byte[] mark;
    private final InputStream in;
    private final OutputStream out;
    private final byte[] line = new byte[ATOMIC_WRITE];

    /** @param mark random, so that no text on a screen can imitate it */
    MessagePipe(String mark, InputStream in, OutputStream out) {
        this.mark = mark.getBytes(UTF_8);
        this.in = new BufferedInputStream(in);
        this.out = out;
    }

    /** @param message holds no line feed, as compact JSON never does */
    synchronized void write(byte[] message) throws IOException {
        int room = ATOMIC_WRITE - mark.length - 3;
        int at = 0;
        do {
            int length = Math.min(room, message.length - at);
            ByteArrayOutputStream frame = new ByteArrayOutputStream(ATOMIC_WRITE);
            frame.write('\n');
            frame.writeBytes(mark);
            frame.write(at + length < message.length ? MORE : LAST);
            frame.write(message, at, length);
            frame.write('\n');
            frame.writeTo(out);
            at += length;
        } while (at < message.length);
        out.flush();
    }

    /** The next message; null at the end of the stream. Other lines go to {@code stray}, cut short. */
    byte @Nullable [] read(Consumer<String> stray) throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        for (int length = readLine(); length >= 0; length = readLine()) {
            if (length > mark.length && Arrays.equals(line, 0, mark.length, mark, 0, mark.length)) {
                message.write(line, mark.length + 1, length - mark.length - 1);
                if (message.size() > MAX_MESSAGE) {
                    throw new IOException("A message is over the limit of " + MAX_MESSAGE + " bytes.");
                }
                if (line[mark.length] == LAST) {
                    return message.toByteArray();
                }
            } else if (length > 0) {
                stray.accept(new String(line, 0, length, UTF_8));
            }
        }
        return null;
    }

    private int readLine() throws IOException {
        int length = 0;
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                return -1;
            }
            if (length < line.length) {
                line[length++] = (byte) next;
            }
        }
        return length;
    }
}
