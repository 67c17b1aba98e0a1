package io.github.jevcua.atspi;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** One program's presence on the accessibility bus, and the connections to it. */
final class App implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(App.class.getName());

    private final Ref root;
    private final long pid;
    private final Toolkit toolkit;
    private final Connection bus;
    private final Changes changes = new Changes();
    private final List<Connection> actors = new CopyOnWriteArrayList<>();
    private @Nullable Connection reader;
    private String directAddress = "";
    private volatile boolean gone;

    App(Ref root, long pid, Toolkit toolkit, Connection bus) {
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
     * A connection on which to act. ATK stops serving a connection while an action runs, and an action runs for as long
     * as its dialog is up, so each such action keeps a connection to itself.
     */
    Connection actor(Deadline deadline) {
        if (reader(deadline).equals(bus)) {
            return bus;
        }
        actors.removeIf(actor -> !actor.isOpen());
        return actors.stream().filter(actor -> !actor.isBusy()).findFirst().orElseGet(() -> {
            Connection actor = connect(deadline);
            if (!actor.equals(bus)) {
                actors.add(actor);
            }
            return actor;
        });
    }

    /** Whether an action that opens a dialog would leave us with no connection on which to read that dialog. */
    boolean actionsCanBlockReads(Deadline deadline) {
        return toolkit == Toolkit.ATK && reader(deadline).equals(bus);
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
        actors.forEach(Connection::close);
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
