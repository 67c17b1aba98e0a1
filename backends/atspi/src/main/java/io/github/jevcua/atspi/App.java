package io.github.jevcua.atspi;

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
final class App implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(App.class.getName());

    private final Ref root;
    private final long pid;
    private final Toolkit toolkit;
    private final String language;
    private final Connection bus;
    private final Changes changes = new Changes();
    /** Each with the windows that were up when it was last used. */
    private final Map<Connection, List<Ref>> actors = new ConcurrentHashMap<>();

    private @Nullable Connection reader;
    private String directAddress = "";
    private volatile boolean gone;

    /** @param locale as POSIX writes it: {@code de_DE.UTF-8} */
    App(Ref root, long pid, Toolkit toolkit, String locale, Connection bus) {
        String tag = locale.replaceFirst("[.@].*", "").replace('_', '-');
        language = tag.matches("[a-z]{2,3}(-[A-Z]{2})?") ? tag : "";
        this.root = root;
        this.pid = pid;
        this.toolkit = toolkit;
        this.bus = bus;
    }

    Ref root() {
        return root;
    }

    long pid() {
        return pid;
    }

    Toolkit toolkit() {
        return toolkit;
    }

    /** Empty where it runs in no particular locale. */
    String language() {
        return language;
    }

    Changes changes() {
        return changes;
    }

    boolean isGone() {
        return gone;
    }

    /** Replies on the bus come in order with events: once one is in, so is every event sent before it. */
    Batch inOrderWithEvents() {
        return new Batch(bus);
    }

    /** The quickest way to read: straight from the app, where it offers that. */
    Connection reader(Deadline deadline) {
        Connection known = reader;
        if (known != null && known.isOpen()) {
            return known;
        }
        Batch batch = new Batch(bus);
        if (toolkit == Toolkit.ATK || toolkit == Toolkit.CHROMIUM) {
            batch.ask(
                    root,
                    Call.method(Atspi.APPLICATION, "GetApplicationBusAddress"),
                    reply -> directAddress = reply.string());
        }
        finish(batch, deadline);
        Connection chosen = connect(deadline);
        reader = chosen;
        return chosen;
    }

    /**
     * A connection on which to act. ATK runs an action, and any dialog that it opens, in the middle of reading its
     * connection. With more waiting there, the next key would deadlock the app, so the connection rests until the windows
     * that came after its last use have gone.
     */
    Connection actor(Deadline deadline) {
        if (reader(deadline).equals(bus)) {
            return bus;
        }
        List<Ref> windows = new ArrayList<>();
        Batch batch = new Batch(bus);
        batch.ask(root, Atspi.CHILDREN, reply -> windows.addAll(reply.refs()));
        finish(batch, deadline);
        actors.keySet().removeIf(actor -> !actor.isOpen());
        Connection actor = actors.entrySet().stream()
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
    boolean hasOpenedWindowSince(Connection actor, Deadline deadline) {
        List<Ref> windows = new ArrayList<>();
        Batch batch = new Batch(bus);
        batch.ask(root, Atspi.CHILDREN, reply -> windows.addAll(reply.refs()));
        return batch.finish(deadline) && !actors.getOrDefault(actor, windows).containsAll(windows);
    }

    /** Whether an action that opens a dialog would leave us with no connection on which to read that dialog. */
    boolean actionsCanBlockReads(Deadline deadline) {
        return toolkit == Toolkit.ATK && reader(deadline).equals(bus);
    }

    /** Whether actions go through the bus daemon, as reads do. */
    boolean actsOnTheBus(Connection actor) {
        return actor.equals(bus);
    }

    void finish(Batch batch, Deadline deadline) {
        if (!batch.finish(deadline)) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "The app (process " + pid + ") did not answer in time. Wait until it is idle, or restart it.");
        }
    }

    @Override
    public void close() {
        gone = true;
        actors.keySet().forEach(Connection::close);
        Connection known = reader;
        if (known != null && !known.equals(bus)) {
            known.close();
        }
        changes.revision().beat();
    }

    private Connection connect(Deadline deadline) {
        try {
            return directAddress.isEmpty() ? bus : Connection.toPeer(directAddress, deadline);
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "No direct connection to process " + pid + "; using the bus", e);
            return bus;
        }
    }
}
