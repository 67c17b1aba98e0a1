package io.github.jevcua.swingagent.internal;

import java.awt.Rectangle;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One control. Its kind and traits have the names of the host's roles, states and operations. */
public final class Node {
    /** What it is. */
    public enum Kind {
        WINDOW,
        DIALOG,
        GROUP,
        SCROLL_AREA,
        TOOLBAR,
        MENU_BAR,
        MENU,
        MENU_ITEM,
        BUTTON,
        TOGGLE_BUTTON,
        CHECKBOX,
        RADIO,
        TEXT_FIELD,
        COMBO_BOX,
        OPTION,
        SLIDER,
        SPIN_BUTTON,
        PROGRESS_BAR,
        TAB_LIST,
        TAB,
        LIST,
        LIST_ITEM,
        TREE,
        TREE_ITEM,
        TABLE,
        CELL,
        COLUMN_HEADER,
        TEXT,
        IMAGE,
        OTHER
    }

    /** What is true of it, and what it can do. */
    public enum Trait {
        DISABLED,
        FOCUSED,
        SELECTED,
        CHECKABLE,
        CHECKED,
        EXPANDABLE,
        EXPANDED,
        MULTILINE,
        PASSWORD,
        DEFAULT,
        MODAL,
        OFFSCREEN,
        ACCEPTS_DROP,
        CLICK,
        DOUBLE_CLICK,
        RIGHT_CLICK,
        TYPE_TEXT,
        APPEND_TEXT,
        SET_VALUE,
        SCROLL,
        DRAG_TO,
        FOCUSABLE,
        /** A modal dialog keeps a person from it. */
        BLOCKED,
        /** It has more text or more items than were read. */
        CUT
    }

    private static final Kind[] KINDS = Kind.values();
    private static final Trait[] TRAITS = Trait.values();
    private static final int MAX_TEXT = 100_000;

    public final String id;

    /** Empty for a window or a pop-up. */
    public final String parent;

    public Kind kind;
    public final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    public String name = "";
    public String description = "";
    public @Nullable String value;

    /** The names that its developer gave to it and to its icon. */
    public String style = "";

    public String shortcut = "";

    /** In the screen's own units; empty if it has no place. */
    public Rectangle bounds = new Rectangle();

    public double min;
    public double max;
    public int row;

    /** Negative unless it is part of a table. */
    public int column = -1;

    Node(String id, String parent, Kind kind) {
        this.id = id;
        this.parent = parent;
        this.kind = kind;
    }

    Node mark(Trait trait, boolean holds) {
        if (holds) {
            traits.add(trait);
        }
        return this;
    }

    /** How much of a text of that length may be read. */
    int fitting(int length) {
        mark(Trait.CUT, length > MAX_TEXT);
        return Math.min(length, MAX_TEXT);
    }

    @SuppressWarnings("EnumOrdinal") // Both sides check that they are of one version.
    void write(DataOutputStream out) throws IOException {
        Wire.writeText(out, id);
        Wire.writeText(out, parent);
        out.writeByte(kind.ordinal());
        int bits = 0;
        for (Trait trait : traits) {
            bits |= 1 << trait.ordinal();
        }
        out.writeInt(bits);
        for (String text : Arrays.asList(name, description, style, shortcut)) {
            Wire.writeText(out, text.substring(0, Math.min(text.length(), MAX_TEXT)));
        }
        out.writeBoolean(value != null);
        if (value != null) {
            Wire.writeText(out, value);
        }
        for (int number : new int[] {bounds.x, bounds.y, bounds.width, bounds.height, row, column}) {
            out.writeInt(number);
        }
        out.writeDouble(min);
        out.writeDouble(max);
    }

    static Node read(DataInputStream in) throws IOException {
        Node node = new Node(Wire.readText(in), Wire.readText(in), KINDS[in.readByte()]);
        int bits = in.readInt();
        for (int bit = 0; bit < TRAITS.length; bit++) {
            node.mark(TRAITS[bit], (bits >> bit & 1) == 1);
        }
        node.name = Wire.readText(in);
        node.description = Wire.readText(in);
        node.style = Wire.readText(in);
        node.shortcut = Wire.readText(in);
        node.value = in.readBoolean() ? Wire.readText(in) : null;
        node.bounds = new Rectangle(in.readInt(), in.readInt(), in.readInt(), in.readInt());
        node.row = in.readInt();
        node.column = in.readInt();
        node.min = in.readDouble();
        node.max = in.readDouble();
        return node;
    }
}
