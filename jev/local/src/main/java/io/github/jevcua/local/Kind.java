package io.github.jevcua.local;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Kinds of control as people speak of them. Each has its nouns under {@code kind.NAME} in the vocabulary. */
enum Kind implements Predicate<Element> {
    BUTTON(Role.BUTTON, Role.TOGGLE_BUTTON),
    LINK(Role.LINK),
    FIELD(Role.TEXT_FIELD),
    TOGGLE(Role.CHECKBOX, Role.SWITCH),
    RADIO(Role.RADIO),
    COMBO(Role.COMBO_BOX),
    RANGE(Role.SLIDER, Role.SPIN_BUTTON),
    MENU(Role.MENU, Role.MENU_ITEM),
    TAB(Role.TAB),
    ITEM(Role.LIST_ITEM, Role.TREE_ITEM, Role.OPTION, Role.ROW, Role.CELL),
    CELL(Role.CELL),
    HEADER(Role.COLUMN_HEADER, Role.ROW_HEADER),
    ANY(Role.values());

    static final Words NOUNS =
            Arrays.stream(values()).map(Kind::nouns).reduce(Words::and).orElseThrow();

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Role> roles;

    Kind(Role... roles) {
        this.roles = Set.of(roles);
    }

    Words nouns() {
        return Vocabulary.words("kind." + name().toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean test(Element element) {
        return roles.contains(element.role()) || (this == TOGGLE && isCheckable(element) && !RADIO.test(element));
    }

    /** The controls that a noun may mean. A noun that is a role's own name, such as "slider", means only that role. */
    static Predicate<Element> named(Phrase noun) {
        String text = noun.text().toLowerCase(Locale.ROOT);
        return switch (text) {
            case "slider" -> element -> element.role() == Role.SLIDER;
            case "spin button", "spin box", "spinbox" -> element -> element.role() == Role.SPIN_BUTTON;
            case "checkbox", "check box" -> TOGGLE.and(BUTTON.negate()).and(element -> element.role() != Role.SWITCH);
            // A list's toggles do not say whether they are round.
            case "radio button", "radio" -> RADIO.or(element -> element.cell() != null && isCheckable(element));
            case "switch" -> element -> element.role() == Role.SWITCH;
            default ->
                Arrays.stream(values())
                        .filter(kind -> noun.is(kind.nouns()))
                        .map(kind -> (Predicate<Element>) kind)
                        .reduce(element -> false, Predicate::or);
        };
    }

    static boolean isCheckable(Element element) {
        return switch (element.role()) {
            case CHECKBOX, SWITCH, RADIO, TOGGLE_BUTTON -> true;
            default -> element.is(State.CHECKABLE) || element.is(State.CHECKED);
        };
    }

    /** Whether an input can go into it, or could if it were enabled. */
    static boolean takesInput(Element element) {
        return element.can(Operation.TYPE_TEXT)
                || element.can(Operation.SET_VALUE)
                || COMBO.test(element)
                || (FIELD.test(element) && element.is(State.EXPANDABLE))
                || (element.is(State.DISABLED) && (FIELD.test(element) || RANGE.test(element)));
    }

    /** Whether it brings up a list, a menu or a calendar. */
    static boolean opens(Element element) {
        return COMBO.test(element)
                || (element.is(State.EXPANDABLE) && FIELD.or(BUTTON).or(LINK).test(element));
    }

    static boolean isControl(Element element) {
        return switch (element.role()) {
            case WINDOW, DIALOG, SCROLL_AREA, SCROLL_BAR, TOOLBAR, MENU_BAR, TAB_LIST, DOCUMENT, TABLE, LIST, TREE ->
                false;
            case GROUP, TEXT, HEADING, IMAGE, STATUS, ALERT, OTHER, PROGRESS_BAR -> element.can(Operation.CLICK);
            default -> true;
        };
    }
}
