package io.github.jevcua.atspi.internal.dbus;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One program's presence on the accessibility bus, and the connections to it. */
public final class AppConnection implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(AppConnection.class.getName());

    private final ObjectRef root;
    private final long pid;
    private final Toolkit toolkit;
    private final String language;
    private final BusConnection bus;
    private final PendingChanges changes = new PendingChanges();
    /** Each with the windows that were up when it was last used. */
    private final Map<BusConnection, List<ObjectRef>> actors = new ConcurrentHashMap<>();

    private @Nullable BusConnection reader;
    private String directAddress = "";
    private volatile boolean gone;

    /** @param locale as POSIX writes it: {@code de_DE.UTF-8} */
    AppConnection(ObjectRef root, long pid, Toolkit toolkit, String locale, BusConnection bus) {
        String tag = locale.replaceFirst("[.@].*", "").replace('_', '-');
        language = tag.matches("[a-z]{2,3}(-[A-Z]{2})?") ? tag : "";
        this.root = root;
        this.pid = pid;
        this.toolkit = toolkit;
        this.bus = bus;
    }

    public ObjectRef root() {
        return root;
    }

    public long pid() {
        return pid;
    }

    public Toolkit toolkit() {
        return toolkit;
    }

    /** Empty where it runs in no particular locale. */
    public String language() {
        return language;
    }

    public PendingChanges changes() {
        return changes;
    }

    public boolean isGone() {
        return gone;
    }

    /** Replies on the bus come in order with events: once one is in, so is every event sent before it. */
    public CallBatch inOrderWithEvents() {
        return new CallBatch(bus);
    }

    /** The quickest way to read: straight from the app, where it offers that. */
    public BusConnection reader(Deadline deadline) {
        BusConnection known = reader;
        if (known != null && known.isOpen()) {
            return known;
        }
        CallBatch batch = new CallBatch(bus);
        if (toolkit == Toolkit.ATK || toolkit == Toolkit.CHROMIUM) {
            batch.ask(
                    root,
                    MethodCall.method(AtspiCalls.APPLICATION, "GetApplicationBusAddress"),
                    reply -> directAddress = reply.string());
        }
        finish(batch, deadline);
        BusConnection chosen = connect(deadline);
        reader = chosen;
        return chosen;
    }

    /**
     * A connection on which to act. ATK runs an action, and any dialog that it opens, in the middle of reading its
     * connection. With more waiting there, the next key would deadlock the app, so the connection rests until the windows
     * that came after its last use have gone.
     */
    public BusConnection actor(Deadline deadline) {
        if (reader(deadline).equals(bus)) {
            return bus;
        }
        List<ObjectRef> windows = new ArrayList<>();
        CallBatch batch = new CallBatch(bus);
        batch.ask(root, AtspiCalls.CHILDREN, reply -> windows.addAll(reply.refs()));
        finish(batch, deadline);
        actors.keySet().removeIf(actor -> !actor.isOpen());
        BusConnection actor = actors.entrySet().stream()
                .filter(used -> !used.getKey().isBusy() && used.getValue().containsAll(windows))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> connect(deadline));
        if (!actor.equals(bus)) {
            actors.put(actor, windows);
        }
        return actor;
    }

    /** Whether a window has come since the connection was last given out. */
    public boolean hasOpenedWindowSince(BusConnection actor, Deadline deadline) {
        List<ObjectRef> windows = new ArrayList<>();
        CallBatch batch = new CallBatch(bus);
        batch.ask(root, AtspiCalls.CHILDREN, reply -> windows.addAll(reply.refs()));
        return batch.finish(deadline) && !actors.getOrDefault(actor, windows).containsAll(windows);
    }

    /** Whether an action that opens a dialog would leave us with no connection on which to read that dialog. */
    public boolean actionsCanBlockReads(Deadline deadline) {
        return toolkit == Toolkit.ATK && reader(deadline).equals(bus);
    }

    /** Whether actions go through the bus daemon, as reads do. */
    public boolean actsOnTheBus(BusConnection actor) {
        return actor.equals(bus);
    }

    public void finish(CallBatch batch, Deadline deadline) {
        if (!batch.finish(deadline)) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "The app (process " + pid + ") did not answer in time. Wait until it is idle, or restart it.");
        }
    }

    @Override
    public void close() {
        gone = true;
        actors.keySet().forEach(BusConnection::close);
        BusConnection known = reader;
        if (known != null && !known.equals(bus)) {
            known.close();
        }
        changes.revision().beat();
    }

    private BusConnection connect(Deadline deadline) {
        try {
            return directAddress.isEmpty() ? bus : BusConnection.toPeer(directAddress, deadline);
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "No direct connection to process " + pid + "; using the bus", e);
            return bus;
        }
    }
}
