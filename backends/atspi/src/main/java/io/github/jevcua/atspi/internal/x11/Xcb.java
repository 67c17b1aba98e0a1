package io.github.jevcua.atspi.internal.x11;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A connection to the X server through libxcb. Unlike Xlib, libxcb returns errors and never ends the process.
 *
 * <p>Requests are written here as the protocol lays them out, so no library beyond libxcb itself is needed.
 */
public final class Xcb implements AutoCloseable {
    private static final int CHECKED = 1;
    private static final int REPLY_HEADER = 32;
    private static final int QUERY_EXTENSION = 98;
    private static final short READABLE = 1;
    private static final int WAKE_MILLIS = 20;
    private static final Duration ANSWER = Duration.ofSeconds(5);

    interface LibXcb extends Library {
        Pointer xcb_connect_to_display_with_auth_info(String display, @Nullable Pointer auth, int[] screen);

        int xcb_connection_has_error(Pointer connection);

        Pointer xcb_get_setup(Pointer connection);

        int xcb_get_file_descriptor(Pointer connection);

        int xcb_send_request(Pointer connection, int flags, Pointer parts, Pointer request);

        int xcb_flush(Pointer connection);

        int xcb_poll_for_reply(Pointer connection, int sequence, PointerByReference reply, PointerByReference error);

        @Nullable
        Pointer xcb_poll_for_event(Pointer connection);

        void xcb_disconnect(Pointer connection);
    }

    interface LibC extends Library {
        int poll(Pointer descriptors, NativeLong count, int millis);

        void free(@Nullable Pointer memory);
    }

    private final LibXcb xcb = Native.load("libxcb.so.1", LibXcb.class);
    private final LibC libc = Native.load("c", LibC.class);
    private final Pointer connection;
    private final ByteBuffer setup;
    private final Memory descriptor = new Memory(8);
    private final Map<String, Integer> extensions = new ConcurrentHashMap<>();
    private int ids;
    private boolean closed;

    Xcb(String display, Optional<byte[]> cookie) {
        // Always given, even if empty: with none, libxcb would read this process's own XAUTHORITY.
        byte[] name = cookie.isPresent() ? Xauthority.SCHEME.getBytes(US_ASCII) : new byte[0];
        byte[] data = cookie.orElse(new byte[0]);
        int word = Native.POINTER_SIZE;
        Memory auth = new Memory(4L * word + name.length + data.length + 1);
        auth.write(4L * word, name, 0, name.length);
        auth.write(4L * word + name.length, data, 0, data.length);
        auth.setInt(0, name.length);
        auth.setPointer(word, auth.share(4L * word));
        auth.setInt(2L * word, data.length);
        auth.setPointer(3L * word, auth.share(4L * word + name.length));
        connection = xcb.xcb_connect_to_display_with_auth_info(display, auth, new int[1]);
        if (xcb.xcb_connection_has_error(connection) != 0) {
            xcb.xcb_disconnect(connection);
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot open the X display " + display + ". Check DISPLAY and XAUTHORITY.");
        }
        Pointer info = xcb.xcb_get_setup(connection);
        setup = copy(info, 8 + 4 * Short.toUnsignedInt(info.getShort(6)));
        descriptor.setInt(0, xcb.xcb_get_file_descriptor(connection));
        descriptor.setShort(4, READABLE);
    }

    /** A request with its header written and room for {@code words} of 32 bits after it. */
    public static ByteBuffer request(int opcode, int detail, int words) {
        return ByteBuffer.allocate(4 + 4 * words)
                .order(ByteOrder.nativeOrder())
                .put((byte) opcode)
                .put((byte) detail)
                .putShort((short) 0);
    }

    /** A request whose body is a name. */
    static ByteBuffer naming(int opcode, String name) {
        return request(opcode, 0, 1 + (name.length() + 3) / 4)
                .putShort((short) name.length())
                .putShort((short) 0)
                .put(name.getBytes(US_ASCII));
    }

    int root() {
        int vendor = (Short.toUnsignedInt(setup.getShort(24)) + 3) & ~3;
        return setup.getInt(40 + vendor + 8 * setup.get(29));
    }

    synchronized int newId() {
        return setup.getInt(12) | ++ids * Integer.lowestOneBit(setup.getInt(16));
    }

    int firstKeycode() {
        return Byte.toUnsignedInt(setup.get(34));
    }

    int lastKeycode() {
        return Byte.toUnsignedInt(setup.get(35));
    }

    /** An extension's opcode, or 0 if the server lacks it. */
    public int extension(String name) {
        return extensions.computeIfAbsent(
                name,
                unknown -> ask(naming(QUERY_EXTENSION, name))
                        .map(reply -> Byte.toUnsignedInt(reply.get(9)))
                        .orElse(0));
    }

    /** Sends requests that have no reply, in one write. */
    synchronized void tell(List<ByteBuffer> requests) {
        requests.forEach(request -> send(request, false));
        xcb.xcb_flush(live());
    }

    /** Empty if the server answers with an error, as it does for a window that has gone. */
    public Optional<ByteBuffer> ask(ByteBuffer request) {
        int sequence = sendNow(request);
        PointerByReference reply = new PointerByReference();
        PointerByReference error = new PointerByReference();
        Deadline deadline = Deadline.after(ANSWER);
        while (!poll(sequence, reply, error)) {
            if (deadline.expired()) {
                throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The X server does not answer. Try again.");
            }
            awaitData();
        }
        libc.free(error.getValue());
        return Optional.ofNullable(reply.getValue()).map(bytes -> take(bytes, REPLY_HEADER + 4 * bytes.getInt(4)));
    }

    /** Discards events up to the first that is wanted, and says whether it came in time. */
    boolean awaitEvent(Predicate<ByteBuffer> wanted, Deadline deadline) {
        while (true) {
            Pointer event = nextEvent();
            if (event != null) {
                if (wanted.test(take(event, REPLY_HEADER))) {
                    return true;
                }
            } else if (deadline.expired()) {
                return false;
            } else {
                awaitData();
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            xcb.xcb_disconnect(connection);
        }
    }

    private synchronized @Nullable Pointer nextEvent() {
        return xcb.xcb_poll_for_event(live());
    }

    private synchronized boolean poll(int sequence, PointerByReference reply, PointerByReference error) {
        boolean answered = xcb.xcb_poll_for_reply(live(), sequence, reply, error) != 0;
        live();
        return answered;
    }

    private synchronized int sendNow(ByteBuffer request) {
        int sequence = send(request, true);
        xcb.xcb_flush(connection);
        return sequence;
    }

    /** One block holds xcb_protocol_request_t, three iovecs of which libxcb keeps two for itself, and the bytes. */
    @SuppressWarnings("ByteBufferBackingArray") // Each request is a whole heap buffer.
    private int send(ByteBuffer request, boolean hasReply) {
        long word = Native.POINTER_SIZE;
        byte[] bytes = request.array();
        Memory block = new Memory(9 * word + bytes.length);
        block.clear();
        block.setNativeLong(0, new NativeLong(1));
        block.setByte(2 * word, bytes[0]);
        block.setByte(2 * word + 1, (byte) (hasReply ? 0 : 1));
        block.setPointer(7 * word, block.share(9 * word));
        block.setNativeLong(8 * word, new NativeLong(bytes.length));
        block.write(9 * word, bytes, 0, bytes.length);
        return xcb.xcb_send_request(live(), hasReply ? CHECKED : 0, block.share(7 * word), block);
    }

    /** Returns now and then without data, since another thread may have read ours into libxcb's queue. */
    private void awaitData() {
        libc.poll(descriptor, new NativeLong(1), WAKE_MILLIS);
    }

    private Pointer live() {
        if (closed || xcb.xcb_connection_has_error(connection) != 0) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "The connection to the X server has ended. Start the desktop again.");
        }
        return connection;
    }

    private ByteBuffer take(Pointer memory, int length) {
        ByteBuffer bytes = copy(memory, length);
        libc.free(memory);
        return bytes;
    }

    private static ByteBuffer copy(Pointer memory, int length) {
        return ByteBuffer.wrap(memory.getByteArray(0, length)).order(ByteOrder.nativeOrder());
    }
}
