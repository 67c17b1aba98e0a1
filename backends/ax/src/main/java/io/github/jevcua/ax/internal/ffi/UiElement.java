package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.ElementId;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One accessibility element. {@link ElementRegistry} makes one for all references that are {@code CFEqual}. */
public final class UiElement {
    public final ElementId id;
    final long ref;

    /** These cost calls of their own and seldom change, so they are remembered; null until asked. */
    public @Nullable Set<String> actions;

    public @Nullable Boolean editable;

    boolean secure;
    /** A window keeps its id for as long as it is open. */
    public boolean pinned;

    public UiElement(ElementId id, long ref) {
        this.id = id;
        this.ref = ref;
    }

    public void forget() {
        actions = null;
        editable = null;
    }
}
