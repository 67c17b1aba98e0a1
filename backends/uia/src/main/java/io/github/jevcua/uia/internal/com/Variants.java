package io.github.jevcua.uia.internal.com;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Moves values in and out of VARIANTs, BSTRs and SAFEARRAYs, and frees each. It serves one thread. */
public final class Variants {
    public static final int MAX_TEXT = 100_000;

    private static final int PAYLOAD = 8;
    private static final int MAX_ARRAY = 64;

    private final Win32.Library ole;
    private final Memory variant = new Memory(new Structs.VARIANT().size());
    private final Memory scratch = new Memory(Native.POINTER_SIZE);

    public Variants(Win32 system) {
        ole = system.oleAutomation;
    }

    /** A boolean, integer, double, string or list of numbers; null for anything else, and if the call fails. */
    public @Nullable Object read(ToIntFunction<Pointer> call) {
        variant.setShort(0, (short) 0);
        if (call.applyAsInt(variant) < 0) {
            return null;
        }
        int type = variant.getShort(0);
        return switch (type) {
            case Win.VT_BOOL -> variant.getShort(PAYLOAD) != 0;
            case Win.VT_I4 -> variant.getInt(PAYLOAD);
            case Win.VT_R8 -> variant.getDouble(PAYLOAD);
            default -> takeAllocated(type);
        };
    }

    /** The BSTR that a call writes. */
    public String readString(Consumer<PointerByReference> call) {
        PointerByReference result = new PointerByReference();
        call.accept(result);
        try {
            return string(result.getValue());
        } finally {
            ole.call("SysFreeString", result.getValue());
        }
    }

    /** Lends the text as a BSTR. Any thread may call this. */
    public <T> T withString(String text, Function<Pointer, T> use) {
        Pointer string = new Pointer(ole.handle("SysAllocStringLen", text, text.length()));
        try {
            return use.apply(string);
        } finally {
            ole.call("SysFreeString", string);
        }
    }

    private @Nullable Object takeAllocated(int type) {
        try {
            return switch (type) {
                case Win.VT_BSTR -> string(variant.getPointer(PAYLOAD));
                case Win.VT_ARRAY | Win.VT_I4, Win.VT_ARRAY | Win.VT_R8 ->
                    numbers(variant.getPointer(PAYLOAD), type == (Win.VT_ARRAY | Win.VT_R8));
                default -> null;
            };
        } finally {
            ole.call("VariantClear", variant);
        }
    }

    /** A BSTR is preceded by its length in bytes. One character more than the limit shows that it was cut. */
    private static String string(@Nullable Pointer string) {
        return string == null
                ? ""
                : Win32.text(string, Math.min(MAX_TEXT + 1, string.getInt(-Integer.BYTES) / Character.BYTES));
    }

    private List<Double> numbers(@Nullable Pointer array, boolean real) {
        if (array == null) {
            return List.of();
        }
        int length = Math.min(MAX_ARRAY, bound("SafeArrayGetUBound", array) - bound("SafeArrayGetLBound", array) + 1);
        if (length <= 0 || ole.integer("SafeArrayAccessData", array, scratch) < 0) {
            return List.of();
        }
        try {
            Pointer data = scratch.getPointer(0);
            return (real
                            ? Arrays.stream(data.getDoubleArray(0, length))
                            : Arrays.stream(data.getIntArray(0, length)).asDoubleStream())
                    .boxed()
                    .toList();
        } finally {
            ole.call("SafeArrayUnaccessData", array);
        }
    }

    private int bound(String function, Pointer array) {
        ComFailure.check(ole.integer(function, array, 1, scratch), function);
        return scratch.getInt(0);
    }
}
