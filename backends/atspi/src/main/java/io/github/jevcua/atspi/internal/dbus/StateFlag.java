package io.github.jevcua.atspi.internal.dbus;

/** AT-SPI's states, by their bit in a state set. */
public enum StateFlag {
    ACTIVE(1),
    BUSY(3),
    CHECKED(4),
    DEFUNCT(6),
    EDITABLE(7),
    ENABLED(8),
    EXPANDABLE(9),
    EXPANDED(10),
    FOCUSABLE(11),
    FOCUSED(12),
    HORIZONTAL(14),
    MODAL(16),
    MULTI_LINE(17),
    PRESSED(20),
    SELECTABLE(22),
    SELECTED(23),
    SENSITIVE(24),
    SHOWING(25),
    VERTICAL(29),
    VISIBLE(30),
    MANAGES_DESCENDANTS(31),
    INDETERMINATE(32),
    IS_DEFAULT(39),
    CHECKABLE(41),
    HAS_POPUP(42),
    READ_ONLY(43);

    private final long mask;

    StateFlag(int bit) {
        mask = 1L << bit;
    }

    public static long read(BusMessage stateSet) {
        stateSet.integer();
        return Integer.toUnsignedLong(stateSet.integer()) | (long) stateSet.integer() << 32;
    }

    public boolean in(long states) {
        return (states & mask) != 0;
    }

    public long alone() {
        return mask;
    }
}
