package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.MethodCall.ObjectPath;
import io.github.jevcua.atspi.internal.dbus.MethodCall.Option;
import io.github.jevcua.atspi.internal.dbus.MethodCall.Options;
import io.github.jevcua.atspi.internal.dbus.MethodCall.Unsigned;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.SessionBus;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One session of the RemoteDesktop portal, on a connection of its own. The desktop ends it when that closes. */
final class PortalSession implements AutoCloseable {
    static final int KEYBOARD = 1;
    static final int POINTER = 2;

    /** The first version that can remember consent. */
    static final int REMEMBERING = 2;

    private static final String TYPE = "org.freedesktop.portal.RemoteDesktop";
    private static final ObjectRef PORTAL =
            new ObjectRef("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    private static final int UNTIL_REVOKED = 2;

    private final Map<String, CompletableFuture<PortalResponse>> requests = new ConcurrentHashMap<>();
    private final SessionBus bus;
    private final Runnable onEnd;
    private volatile String handle = "";
    private volatile boolean ended;

    /** @param onEnd runs if the desktop ends the session, as when the person stops sharing */
    PortalSession(Map<String, String> environment, Runnable onEnd, Deadline deadline) throws IOException {
        this.onEnd = onEnd;
        bus = new SessionBus(environment, this::onSignal, deadline);
        bus.listenTo(PORTAL.owner());
    }

    /** Zero if the desktop has no such portal. Asking shows no dialog. */
    int version(Deadline deadline) {
        return bus.ask(PORTAL, MethodCall.get(TYPE, "version"), deadline)
                .map(BusMessage::integer)
                .orElse(0);
    }

    /** Completes once the person has answered, or at once if the portal accepts the token. */
    CompletableFuture<PortalResponse> start(int version, Optional<String> token, Deadline deadline) {
        List<Option> wanted = new ArrayList<>(List.of(new Option("types", new Unsigned(KEYBOARD | POINTER))));
        if (version >= REMEMBERING) {
            wanted.add(new Option("persist_mode", new Unsigned(UNTIL_REVOKED)));
            token.ifPresent(known -> wanted.add(new Option("restore_token", known)));
        }
        handle = Waits.result(
                        request("CreateSession", List.of(), List.of(new Option("session_handle_token", "jev"))),
                        deadline)
                .map(PortalResponse::session)
                .orElse("");
        boolean ready = !handle.isEmpty()
                && Waits.result(request("SelectDevices", List.of(new ObjectPath(handle)), wanted), deadline)
                        .filter(response -> response.code() == PortalResponse.SUCCESS)
                        .isPresent();
        return ready
                ? request("Start", List.of(new ObjectPath(handle), ""), List.of())
                : CompletableFuture.completedFuture(PortalResponse.FAILURE);
    }

    MethodCall event(String member, Object first, Object second) {
        return MethodCall.method(TYPE, member, new ObjectPath(handle), Options.of(), first, second);
    }

    /**
     * Sends each event once the one before is answered: the portal serves calls on several threads, and would reorder them.
     * An interrupt does not stop it between a press and its release. A failure ends the session, which releases every key.
     */
    void send(List<MethodCall> events) {
        for (MethodCall event : events) {
            if (bus.send(PORTAL, event)
                    .completeOnTimeout(Optional.empty(), Display.RESPONSE.toMillis(), TimeUnit.MILLISECONDS)
                    .join()
                    .isEmpty()) {
                close();
                throw new Refusal(
                        "The desktop no longer takes input from this program. The next action asks for it again.");
            }
        }
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        ended = true;
        bus.close();
        requests.values().forEach(request -> request.complete(PortalResponse.FAILURE));
    }

    /** The answer comes as a signal, from an object whose path ends with the request's token. */
    private CompletableFuture<PortalResponse> request(String member, List<Object> arguments, List<Option> options) {
        CompletableFuture<PortalResponse> response = new CompletableFuture<>();
        requests.put(member, response);
        List<Object> all = new ArrayList<>(arguments);
        all.add(new Options(Stream.concat(options.stream(), Stream.of(new Option("handle_token", member)))
                .toList()));
        Waits.result(bus.send(PORTAL, new MethodCall(TYPE, member, all, false)), Deadline.after(Display.RESPONSE))
                .filter(Optional::isEmpty)
                .ifPresent(error -> response.complete(PortalResponse.FAILURE));
        return response;
    }

    private void onSignal(BusMessage signal) {
        String path = signal.source().path();
        CompletableFuture<PortalResponse> request = requests.get(path.substring(path.lastIndexOf('/') + 1));
        if (request != null && signal.member().equals("Response")) {
            request.complete(PortalResponse.read(signal));
        } else if (signal.member().equals("Closed") && path.equals(handle)) {
            onEnd.run();
            ended = true;
        }
    }
}
