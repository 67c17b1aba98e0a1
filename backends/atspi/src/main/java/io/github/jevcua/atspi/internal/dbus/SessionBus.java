package io.github.jevcua.atspi.internal.dbus;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The desktop's session bus, on which the accessibility service and the portals are found. */
public final class SessionBus implements AutoCloseable {
    private static final ObjectRef ACCESSIBILITY = new ObjectRef("org.a11y.Bus", "/org/a11y/bus");

    private final BusConnection bus;

    /** @param signals called on the connection's thread */
    public SessionBus(Map<String, String> environment, Consumer<BusMessage> signals, Deadline deadline)
            throws IOException {
        String address = environment.getOrDefault("DBUS_SESSION_BUS_ADDRESS", "");
        String runtime = environment.getOrDefault("XDG_RUNTIME_DIR", "");
        if (address.isEmpty() && runtime.isEmpty()) {
            throw new IOException("DBUS_SESSION_BUS_ADDRESS is not set");
        }
        bus = BusConnection.toBus(address.isEmpty() ? "unix:path=" + runtime + "/bus" : address, signals, deadline);
    }

    /** Whether apps are asked to join the accessibility bus. Empty if the service does not say. */
    public Optional<Boolean> isAccessibilityOn(Deadline deadline) {
        return ask(ACCESSIBILITY, MethodCall.get("org.a11y.Status", "IsEnabled"), deadline)
                .map(BusMessage::bool);
    }

    Optional<String> accessibilityAddress(Deadline deadline) {
        return ask(ACCESSIBILITY, MethodCall.method("org.a11y.Bus", "GetAddress"), deadline)
                .map(BusMessage::string);
    }

    public void listenTo(String sender) {
        bus.post(
                BusConnection.DAEMON,
                MethodCall.method(BusConnection.DAEMON_TYPE, "AddMatch", "type='signal',sender='" + sender + "'"));
    }

    /** Empty if the reply is an error, or late. */
    public Optional<BusMessage> ask(ObjectRef target, MethodCall call, Deadline deadline) {
        Optional<BusMessage> reply = Waits.result(send(target, call), deadline).flatMap(message -> message);
        reply.filter(any -> call.property()).ifPresent(BusMessage::signature);
        return reply;
    }

    /** The reply is empty if it is an error. */
    public CompletableFuture<Optional<BusMessage>> send(ObjectRef target, MethodCall call) {
        CompletableFuture<Optional<BusMessage>> reply = bus.send(target, call);
        bus.flush();
        return reply;
    }

    @Override
    public void close() {
        bus.close();
    }
}
