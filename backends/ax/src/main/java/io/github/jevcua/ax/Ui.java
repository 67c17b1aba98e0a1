package io.github.jevcua.ax;

import io.github.jevcua.core.ElementId;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One accessibility element. {@link Registry} makes one for all references that are {@code CFEqual}. */
final class Ui {
    final ElementId id;
    final long ref;

    /** These cost calls of their own and seldom change, so they are remembered; null until asked. */
    @Nullable
    Set<String> actions;

    @Nullable
    Boolean editable;

    boolean secure;
    /** A window keeps its id for as long as it is open. */
    boolean pinned;

    Ui(ElementId id, long ref) {
        this.id = id;
        this.ref = ref;
    }

    void forget() {
        actions = null;
        editable = null;
    }
}
