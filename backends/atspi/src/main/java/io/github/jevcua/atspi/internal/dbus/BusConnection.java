package io.github.jevcua.atspi.internal.dbus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.StandardProtocolFamily;
import java.net.URLDecoder;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A D-Bus connection that keeps many calls in flight, and sends them in one write.
 *
 * <p>The socket never blocks, so neither a hung peer nor an interrupt can wedge or close it.
 */
public final class BusConnection implements AutoCloseable {
    static final String DAEMON_TYPE = "org.freedesktop.DBus";
    static final ObjectRef DAEMON = new ObjectRef(DAEMON_TYPE, "/org/freedesktop/DBus");

    private static final System.Logger LOG = System.getLogger(BusConnection.class.getName());
    private static final Pattern SOCKET_PATH = Pattern.compile("(?:^|;)unix:(?:[^;]*,)?path=([^,;]+)");

    private final SocketChannel socket;
    private final Selector selector;
    private final SelectionKey key;
    private final Consumer<BusMessage> signals;
    private final MessageWriter outbox = new MessageWriter();
    private final Map<Integer, CompletableFuture<Optional<BusMessage>>> inFlight = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> accepted = new CompletableFuture<>();
    private ByteBuffer inbox = ByteBuffer.allocate(1 << 16);
    private int serial;
    private volatile boolean open = true;

    private BusConnection(Path path, Consumer<BusMessage> signals) throws IOException {
        this.signals = signals;
        socket = SocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            socket.configureBlocking(false);
            socket.connect(UnixDomainSocketAddress.of(path));
            selector = Selector.open();
            key = socket.register(selector, SelectionKey.OP_READ);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    /** Connects straight to an app. */
    static BusConnection toPeer(String address, Deadline deadline) throws IOException {
        return open(address, signal -> {}, deadline);
    }

    /** Connects to a bus daemon. Signals are handed over on the connection's thread, in order with the replies. */
    static BusConnection toBus(String address, Consumer<BusMessage> signals, Deadline deadline) throws IOException {
        BusConnection bus = open(address, signals, deadline);
        bus.post(DAEMON, MethodCall.method(DAEMON_TYPE, "Hello"));
        return bus;
    }

    private static BusConnection open(String address, Consumer<BusMessage> signals, Deadline deadline)
            throws IOException {
        Matcher path = SOCKET_PATH.matcher(address);
        if (!path.find()) {
            throw new IOException("only unix:path= addresses are supported, not " + Text.quote(address));
        }
        String file = URLDecoder.decode(path.group(1).replace("+", "%2B"), UTF_8);
        BusConnection connection = new BusConnection(Path.of(file), signals);
        connection.authenticate(deadline);
        return connection;
    }

    /** Queues a call until {@link #flush}. The reply is empty if it is an error, or if the connection ends first. */
    public synchronized CompletableFuture<Optional<BusMessage>> send(ObjectRef target, MethodCall call) {
        CompletableFuture<Optional<BusMessage>> reply = new CompletableFuture<>();
        if (open) {
            inFlight.put(++serial, reply);
            outbox.add(serial, target, call);
        } else {
            reply.complete(Optional.empty());
        }
        return reply;
    }

    /** Sends a call whose reply is of no interest. */
    synchronized void post(ObjectRef target, MethodCall call) {
        outbox.add(++serial, target, call);
        flush();
    }

    public synchronized void flush() {
        try {
            if (open) {
                boolean written = outbox.writeTo(socket);
                key.interestOps(written ? SelectionKey.OP_READ : SelectionKey.OP_READ | SelectionKey.OP_WRITE);
                if (!written) {
                    selector.wakeup();
                }
            }
        } catch (IOException e) {
            close();
        }
    }

    boolean isOpen() {
        return open;
    }

    /** Whether the peer still owes a reply. */
    boolean isBusy() {
        return !inFlight.isEmpty();
    }

    @Override
    public synchronized void close() {
        open = false;
        try (socket;
                selector) {
            accepted.complete(false);
            inFlight.values().forEach(reply -> reply.complete(Optional.empty()));
            inFlight.clear();
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "Closing a D-Bus connection failed", e);
        }
    }

    private void authenticate(Deadline deadline) throws IOException {
        DaemonThreads.start("jev-dbus", this::serve);
        String user = Files.getAttribute(Path.of("/proc/self"), "unix:uid").toString();
        sendLine("\0AUTH EXTERNAL " + HexFormat.of().formatHex(user.getBytes(US_ASCII)));
        if (!Waits.result(accepted, deadline).orElse(false)) {
            close();
            throw new IOException("it did not accept this user");
        }
        sendLine("BEGIN");
    }

    private synchronized void sendLine(String line) {
        outbox.addLine(line);
        flush();
    }

    private void serve() {
        try {
            while (open) {
                selector.select(ready -> {});
                if (key.isWritable()) {
                    flush();
                }
                if (socket.read(inbox) < 0) {
                    return;
                }
                if (accepted.isDone()) {
                    deliver();
                } else if (inbox.position() > 0 && inbox.get(inbox.position() - 1) == '\n') {
                    accepted.complete(inbox.clear().get(0) == 'O');
                }
            }
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.DEBUG, "A D-Bus connection ended", e);
        } finally {
            close();
        }
    }

    private void deliver() throws IOException {
        inbox.flip();
        while (inbox.remaining() >= BusMessage.FIXED_HEADER) {
            int length = BusMessage.lengthAt(inbox);
            if (length > inbox.remaining()) {
                if (length > inbox.capacity()) {
                    inbox = ByteBuffer.allocate(length).put(inbox).flip();
                }
                break;
            }
            byte[] whole = new byte[length];
            inbox.get(whole);
            dispatch(new BusMessage(whole));
        }
        inbox.compact();
    }

    private void dispatch(BusMessage message) {
        if (message.kind() == BusMessage.SIGNAL) {
            signals.accept(message);
            return;
        }
        CompletableFuture<Optional<BusMessage>> reply = inFlight.remove(message.replySerial());
        if (reply != null) {
            reply.complete(message.kind() == BusMessage.RETURN ? Optional.of(message) : Optional.empty());
        }
    }
}
