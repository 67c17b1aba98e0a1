package io.github.jevcua.atspi.internal.dbus;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The desktop's accessibility bus: which apps are on it, and their events. */
public final class AccessibilityBus implements AutoCloseable {
    private static final ObjectRef REGISTRY = new ObjectRef(AtspiCalls.DESKTOP.owner(), "/org/a11y/atspi/registry");
    private static final List<String> EVENT_KINDS = List.of("Object", "Window", "Document", "Focus");

    private final Map<String, AppConnection> apps = new ConcurrentHashMap<>();
    private final Set<String> beingAsked = ConcurrentHashMap.newKeySet();
    private final Set<String> left = ConcurrentHashMap.newKeySet();
    private final ChangeCounter activity = new ChangeCounter();
    private final BusConnection bus;

    public AccessibilityBus(Map<String, String> environment, Deadline deadline) {
        try {
            bus = BusConnection.toBus(address(environment, deadline), this::onSignal, deadline);
        } catch (IOException e) {
            throw unreachable(String.valueOf(e.getMessage()), e);
        }
        CallBatch batch = new CallBatch(bus);
        AtomicInteger registered = new AtomicInteger();
        match(batch, "sender='org.freedesktop.DBus',member='NameOwnerChanged'");
        for (String kind : EVENT_KINDS) {
            match(batch, "interface='org.a11y.atspi.Event." + kind + "'");
            MethodCall register =
                    MethodCall.method(REGISTRY.owner(), "RegisterEvent", kind.toLowerCase(Locale.ROOT) + ":");
            batch.ask(REGISTRY, register, reply -> registered.incrementAndGet());
        }
        if (!batch.finish(deadline) || registered.get() == 0) {
            bus.close();
            throw unreachable("its registry does not answer", null);
        }
    }

    /** Beats when anything changes on the desktop. */
    public ChangeCounter activity() {
        return activity;
    }

    public Set<Long> processes() {
        return apps.values().stream().map(AppConnection::pid).collect(Collectors.toSet());
    }

    public Optional<AppConnection> app(String owner) {
        requireOpen();
        return Optional.ofNullable(apps.get(owner));
    }

    /** The bus never gives a name out twice, so this is for good, even while the process lingers. */
    public boolean hasLeft(String owner) {
        return left.contains(owner);
    }

    /** The apps that answer by {@code patience}. One that has hung is not waited for again until it has answered. */
    public List<AppConnection> responsiveApps(Deadline patience, Deadline deadline) {
        List<ObjectRef> roots = new ArrayList<>();
        CallBatch listing = new CallBatch(bus);
        listing.ask(AtspiCalls.DESKTOP, AtspiCalls.CHILDREN, reply -> roots.addAll(reply.refs()));
        if (!listing.finish(deadline)) {
            throw unreachable("its registry does not answer", null);
        }
        requireOpen();
        Map<ObjectRef, CompletableFuture<Optional<BusMessage>>> greetings = new LinkedHashMap<>();
        for (ObjectRef root : roots) {
            if (beingAsked.add(root.owner())) {
                greetings.put(
                        root, bus.send(root, AtspiCalls.ROLE).whenComplete((a, b) -> beingAsked.remove(root.owner())));
            }
        }
        bus.flush();
        List<AppConnection> responsive = new ArrayList<>();
        greetings.forEach((root, greeting) -> Waits.result(greeting, patience)
                .flatMap(reply -> reply)
                .flatMap(reply -> app(root.owner()).or(() -> meet(root, deadline)))
                .ifPresent(responsive::add));
        return responsive;
    }

    @Override
    public void close() {
        bus.close();
        apps.values().forEach(AppConnection::close);
    }

    private Optional<AppConnection> meet(ObjectRef root, Deadline deadline) {
        AtomicInteger pid = new AtomicInteger();
        AtomicReference<String> toolkit = new AtomicReference<>("");
        AtomicReference<String> version = new AtomicReference<>("");
        AtomicReference<String> locale = new AtomicReference<>("");
        CallBatch batch = new CallBatch(bus);
        batch.ask(root, MethodCall.get(AtspiCalls.ACCESSIBLE, "Locale"), reply -> locale.set(reply.string()));
        batch.ask(root, MethodCall.get(AtspiCalls.APPLICATION, "ToolkitName"), reply -> toolkit.set(reply.string()));
        batch.ask(root, MethodCall.get(AtspiCalls.APPLICATION, "Version"), reply -> version.set(reply.string()));
        batch.ask(
                BusConnection.DAEMON,
                MethodCall.method(BusConnection.DAEMON_TYPE, "GetConnectionUnixProcessID", root.owner()),
                reply -> pid.set(reply.integer()));
        batch.then(() -> {
            if ("Qt".equals(toolkit.get())) {
                batch.ask(
                        root,
                        MethodCall.method(AtspiCalls.APPLICATION, "GetLocale", new MethodCall.Unsigned(0)),
                        reply -> locale.set(reply.string()));
            }
        });
        if (!batch.finish(deadline) || pid.get() == 0) {
            return Optional.empty();
        }
        AppConnection app = new AppConnection(
                root,
                pid.get(),
                Toolkit.of(requireNonNull(toolkit.get()), requireNonNull(version.get())),
                requireNonNull(locale.get()),
                bus);
        apps.put(root.owner(), app);
        return Optional.of(app);
    }

    private void onSignal(BusMessage signal) {
        String sender = signal.source().owner();
        AppConnection source = apps.get(sender);
        if (sender.equals(BusConnection.DAEMON.owner()) && signal.member().equals("NameOwnerChanged")) {
            String owner = signal.string();
            AppConnection ended = apps.get(owner);
            if (ended != null) {
                left.add(owner);
                apps.remove(owner);
                ended.close();
            }
            activity.beat();
        } else if (source == null || source.changes().record(signal)) {
            activity.beat();
        }
    }

    public boolean isOpen() {
        return bus.isOpen();
    }

    private void requireOpen() {
        if (!bus.isOpen()) {
            throw unreachable("the connection has ended", null);
        }
    }

    private static void match(CallBatch batch, String rule) {
        batch.ask(
                BusConnection.DAEMON,
                MethodCall.method(BusConnection.DAEMON_TYPE, "AddMatch", "type='signal'," + rule),
                r -> {});
    }

    private static String address(Map<String, String> environment, Deadline deadline) throws IOException {
        String given = environment.getOrDefault("AT_SPI_BUS_ADDRESS", "");
        if (!given.isEmpty()) {
            return given;
        }
        try (SessionBus session = new SessionBus(environment, signal -> {}, deadline)) {
            return session.accessibilityAddress(deadline)
                    .orElseThrow(() -> new IOException("the session has no accessibility service"));
        }
    }

    private static DesktopException unreachable(String why, @Nullable Throwable cause) {
        return new DesktopException(
                ReasonCode.DESKTOP_ERROR,
                "Cannot reach the accessibility bus: " + why
                        + ". Run inside a desktop session with at-spi2-core installed, or use `jev sandbox`.",
                cause);
    }
}
