package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.ElementId;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Holds one reference to each element that was seen lately, which gives it a stable id. */
public final class ElementRegistry {
    private static final int CAPACITY = 20_000;

    private final CoreFoundation cf;
    private final Map<Identity, UiElement> known = new LinkedHashMap<>(1024, 0.75f, true);
    private long serial;

    private record Identity(CoreFoundation cf, long ref, long hash) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Identity that && hash == that.hash && cf.equal(ref, that.ref);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(hash);
        }
    }

    ElementRegistry(CoreFoundation cf) {
        this.cf = cf;
    }

    UiElement intern(long borrowed) {
        return known.computeIfAbsent(
                new Identity(cf, borrowed, cf.hash(borrowed)),
                key -> new UiElement(
                        new ElementId("a" + Long.toString(++serial, Character.MAX_RADIX)), cf.retain(borrowed).ref));
    }

    /** Lets go of the longest unseen, and says whether it did. Any tree read before must then be dropped. */
    public boolean trim() {
        if (known.size() <= CAPACITY) {
            return false;
        }
        for (Iterator<UiElement> oldest = known.values().iterator();
                oldest.hasNext() && known.size() > CAPACITY / 2; ) {
            UiElement ui = oldest.next();
            if (!ui.pinned) {
                oldest.remove();
                cf.release(ui.ref);
            }
        }
        return true;
    }

    void close() {
        known.values().forEach(ui -> cf.release(ui.ref));
        known.clear();
    }
}
