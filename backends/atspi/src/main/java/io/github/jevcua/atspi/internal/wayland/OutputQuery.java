package io.github.jevcua.atspi.internal.wayland;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Asks a compositor for its monitors' sizes, in the Wayland protocol. The portal tells them only with the screen shared. */
final class OutputQuery {
    private static final String OUTPUT = "wl_output";
    private static final String MANAGER = "zxdg_output_manager_v1";
    private static final int DISPLAY = 1;
    private static final int SYNC = 0;
    private static final int GET_REGISTRY = 1;
    private static final int BIND = 0;
    private static final int GLOBAL = 0;
    private static final int GET_XDG_OUTPUT = 1;
    private static final int LOGICAL_SIZE = 1;
    private static final int HEADER = 8;
    private static final Duration RECHECK = Duration.ofMillis(2);

    private record Event(int object, int opcode, ByteBuffer body) {}

    private final SocketChannel channel;
    private final Deadline deadline;
    private int lastId = DISPLAY;

    OutputQuery(SocketChannel channel, Deadline deadline) {
        this.channel = channel;
        this.deadline = deadline;
    }

    List<Bounds> sizes() throws IOException {
        int registry = create(DISPLAY, GET_REGISTRY);
        List<Integer> outputs = new ArrayList<>();
        int manager = 0;
        for (Event event : roundTrip()) {
            if (event.object == registry && event.opcode == GLOBAL) {
                int name = event.body.getInt(0);
                String type = US_ASCII.decode(event.body.slice(8, event.body.getInt(4) - 1))
                        .toString();
                if (type.equals(OUTPUT)) {
                    outputs.add(bind(registry, name, type));
                } else if (type.equals(MANAGER)) {
                    manager = bind(registry, name, type);
                }
            }
        }
        if (manager == 0) {
            return List.of();
        }
        List<Integer> described = new ArrayList<>();
        for (int output : outputs) {
            described.add(create(manager, GET_XDG_OUTPUT, output));
        }
        return roundTrip().stream()
                .filter(event -> described.contains(event.object) && event.opcode == LOGICAL_SIZE)
                .map(event -> new Bounds(0, 0, event.body.getInt(0), event.body.getInt(4)))
                .toList();
    }

    /** A request whose first argument is a new object, which it returns. */
    private int create(int object, int opcode, int... more) throws IOException {
        ByteBuffer request = request(object, opcode, 4 + 4 * more.length).putInt(++lastId);
        Arrays.stream(more).forEach(request::putInt);
        channel.write(request.flip());
        return lastId;
    }

    private int bind(int registry, int name, String type) throws IOException {
        byte[] padded = Arrays.copyOf(type.getBytes(US_ASCII), (type.length() + 4) & ~3);
        int version = 1;
        channel.write(request(registry, BIND, 16 + padded.length)
                .putInt(name)
                .putInt(type.length() + 1)
                .put(padded)
                .putInt(version)
                .putInt(++lastId)
                .flip());
        return lastId;
    }

    /** The events that the requests so far have caused. */
    private List<Event> roundTrip() throws IOException {
        int done = create(DISPLAY, SYNC);
        List<Event> events = new ArrayList<>();
        while (true) {
            ByteBuffer header = read(HEADER);
            int sizeAndOpcode = header.getInt(4);
            Event event = new Event(
                    header.getInt(0), sizeAndOpcode & 0xffff, read(Math.max(0, (sizeAndOpcode >>> 16) - HEADER)));
            if (event.object == done) {
                return events;
            }
            events.add(event);
        }
    }

    private ByteBuffer read(int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.nativeOrder());
        while (bytes.hasRemaining()) {
            int count = channel.read(bytes);
            if (count < 0 || deadline.expired()) {
                throw new IOException("the compositor did not answer");
            } else if (count == 0) {
                Waits.sleep(deadline.atMost(RECHECK));
            }
        }
        return bytes;
    }

    private static ByteBuffer request(int object, int opcode, int length) {
        return ByteBuffer.allocate(HEADER + length)
                .order(ByteOrder.nativeOrder())
                .putInt(object)
                .putInt((HEADER + length) << 16 | opcode);
    }
}
