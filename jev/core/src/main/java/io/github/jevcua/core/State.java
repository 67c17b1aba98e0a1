package io.github.jevcua.core;

/** What is true of a control now. An ordinary enabled, visible control has none. */
public enum State {
    DISABLED,
    FOCUSED,
    SELECTED,
    CHECKABLE,
    /** Ticked, switched on, or pressed in. */
    CHECKED,
    MIXED,
    EXPANDABLE,
    EXPANDED,
    MULTILINE,
    /** Its value is dropped where it is read. */
    PASSWORD,
    /** The button that Enter presses in its dialog. */
    DEFAULT,
    /** A dialog that blocks the rest of its app, or an open pop-up menu. */
    MODAL,
    /** In the app but not on screen: scrolled out of view, or inside a closed menu or combo box. */
    OFFSCREEN,
    ACCEPTS_DROP,
    /** A file or folder in a file manager, where setting the value renames it. */
    FILE_ITEM,
    /** Further controls show while the pointer rests on it. */
    MORE_ON_HOVER
}
