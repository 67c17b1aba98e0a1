package io.github.jevcua.conformance;

/**
 * What a back end may lack, for {@link Fixture.Builder#without}. The form then needs no control for it. Listing,
 * observing, clicking, announcing a change, refusing a stale or disabled control, and halting are always checked.
 */
public enum Capability {
    TYPING,
    PASSWORDS,
    KEYS,
    /** Check boxes and radio buttons. */
    TICKS,
    /** The options of a combo box. */
    OPTIONS,
    /** Sliders and spin buttons. */
    NUMBERS,
    TABS,
    LISTS,
    SCROLLING,
    DIALOGS,
    MENUS,
    CONTEXT_MENUS,
    PICTURES,
    /** Selecting text, and typing at the caret. */
    CARET,
    HOVER,
    /** Clicks with a modifier held. */
    HELD_KEYS,
    DRAGGING
}
