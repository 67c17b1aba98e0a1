package io.github.jevcua.uia.internal.com;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import io.github.jevcua.core.backend.support.ChangeCounter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A COM object that counts events. One method table serves three handler interfaces, since each has a single method
 * whose arguments are of no use here, and on 64-bit Windows the caller clears them away.
 */
final class EventHandler implements AutoCloseable {
    private static final List<Guid> INTERFACES = List.of(
            Guid.IID_IUnknown,
            Guid.IID_IUIAutomationEventHandler,
            Guid.IID_IUIAutomationPropertyChangedEventHandler,
            Guid.IID_IUIAutomationStructureChangedEventHandler);
    /** Keeps each listener's memory for as long as Windows holds a reference to it. */
    private static final Map<Long, EventHandler> ALIVE = new ConcurrentHashMap<>();

    private static final List<Callback> METHODS = List.of(
            (Query) EventHandler::query, (Method) self -> count(self, 1), (Method) self -> count(self, -1), (Method)
                    EventHandler::hear);
    private static final Memory TABLE = table();

    public interface Query extends Callback {
        int invoke(long self, Pointer iid, Pointer result);
    }

    public interface Method extends Callback {
        int invoke(long self);
    }

    private final Memory object = new Memory(Native.POINTER_SIZE);
    private final AtomicInteger references = new AtomicInteger(1);
    private final ChangeCounter changes;

    EventHandler(ChangeCounter changes) {
        this.changes = changes;
        object.setPointer(0, TABLE);
        ALIVE.put(Pointer.nativeValue(object), this);
    }

    Pointer address() {
        return object;
    }

    @Override
    public void close() {
        count(Pointer.nativeValue(object), -1);
    }

    private static int query(long self, Pointer iid, Pointer result) {
        boolean known = INTERFACES.stream().anyMatch(guid -> guid.isAt(iid));
        result.setLong(0, known ? self : 0);
        count(self, known ? 1 : 0);
        return known ? Win.S_OK : Win.E_NOINTERFACE;
    }

    private static int count(long self, int change) {
        int now = requireNonNull(ALIVE.get(self)).references.addAndGet(change);
        if (now == 0) {
            ALIVE.remove(self);
        }
        return now;
    }

    private static int hear(long self) {
        requireNonNull(ALIVE.get(self)).changes.beat();
        return Win.S_OK;
    }

    private static Memory table() {
        Memory table = new Memory((long) METHODS.size() * Native.POINTER_SIZE);
        for (int slot = 0; slot < METHODS.size(); slot++) {
            table.setPointer(
                    (long) slot * Native.POINTER_SIZE, CallbackReference.getFunctionPointer(METHODS.get(slot)));
        }
        return table;
    }
}
