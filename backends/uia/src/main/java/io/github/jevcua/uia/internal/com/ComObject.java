package io.github.jevcua.uia.internal.com;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One reference to a COM object. */
public final class ComObject implements AutoCloseable {
    private static final Map<Pointer, Function> METHODS = new ConcurrentHashMap<>();

    private final Pointer address;
    private final AtomicBoolean released = new AtomicBoolean();

    private ComObject(Pointer address) {
        this.address = address;
    }

    /** Takes over the reference that a call writes to its last argument, if it writes one. */
    public static Optional<ComObject> from(String what, ToIntFunction<PointerByReference> call) {
        PointerByReference result = new PointerByReference();
        ComFailure.check(call.applyAsInt(result), what);
        return Optional.ofNullable(result.getValue()).map(ComObject::new);
    }

    public static ComObject required(String what, ToIntFunction<PointerByReference> call) {
        return from(what, call).orElseThrow(() -> new ComFailure(Win.E_NOINTERFACE, what));
    }

    Pointer address() {
        if (released.get()) {
            throw new IllegalStateException("A COM object was used after its release");
        }
        return address;
    }

    /** Returns the HRESULT. */
    public int attempt(ComMethod slot, @Nullable Object... arguments) {
        return invoke(address(), slot, arguments);
    }

    public void call(ComMethod slot, @Nullable Object... arguments) {
        ComFailure.check(attempt(slot, arguments), slot.name());
    }

    /** Calls a method that gives an object, or none, through one more argument. */
    public Optional<ComObject> find(ComMethod slot, @Nullable Object... arguments) {
        return from(slot.name(), result -> attempt(slot, withResult(arguments, result)));
    }

    public ComObject get(ComMethod slot, @Nullable Object... arguments) {
        return find(slot, arguments).orElseThrow(() -> new ComFailure(Win.E_NOINTERFACE, slot.name()));
    }

    /** Calls a method that gives a number through one more argument. */
    public int integer(ComMethod slot, @Nullable Object... arguments) {
        IntByReference result = new IntByReference();
        call(slot, withResult(arguments, result));
        return result.getValue();
    }

    @Override
    public void close() {
        if (!released.getAndSet(true)) {
            invoke(address, ComMethod.IUnknown_Release);
        }
    }

    private static @Nullable Object[] withResult(@Nullable Object[] arguments, Object result) {
        @Nullable Object[] all = Arrays.copyOf(arguments, arguments.length + 1);
        all[arguments.length] = result;
        return all;
    }

    private static int invoke(Pointer self, ComMethod slot, @Nullable Object... arguments) {
        @Nullable Object[] all = new Object[arguments.length + 1];
        all[0] = self;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        Pointer method = self.getPointer(0).getPointer((long) slot.index * Native.POINTER_SIZE);
        return METHODS.computeIfAbsent(method, Function::getFunction).invokeInt(Win32.marshal(all));
    }
}
