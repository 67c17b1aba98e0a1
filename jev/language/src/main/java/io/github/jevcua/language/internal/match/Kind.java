package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Kinds of control as people speak of them. Each has its nouns under {@code kind.NAME} in the vocabulary. */
public enum Kind implements Predicate<Element> {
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

    public static final Words NOUNS =
            Arrays.stream(values()).map(Kind::nouns).reduce(Words::and).orElseThrow();

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Role> roles;

    Kind(Role... roles) {
        this.roles = Set.of(roles);
    }

    public Words nouns() {
        return Lexicon.words("kind." + name().toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean test(Element element) {
        return roles.contains(element.role()) || (this == TOGGLE && isCheckable(element) && !RADIO.test(element));
    }

    /** The controls that a noun may mean. A noun that is a role's own name, such as "slider", means only that role. */
    public static Predicate<Element> named(Phrase noun) {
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

    public static boolean isCheckable(Element element) {
        return switch (element.role()) {
            case CHECKBOX, SWITCH, RADIO, TOGGLE_BUTTON -> true;
            default -> element.is(State.CHECKABLE) || element.is(State.CHECKED);
        };
    }

    /** Whether an input can go into it, or could if it were enabled. */
    public static boolean takesInput(Element element) {
        return element.can(Operation.TYPE_TEXT)
                || element.can(Operation.SET_VALUE)
                || COMBO.test(element)
                || (FIELD.test(element) && element.is(State.EXPANDABLE))
                || (element.is(State.DISABLED) && (FIELD.test(element) || RANGE.test(element)));
    }

    /** Whether it brings up a list, a menu or a calendar. */
    public static boolean opens(Element element) {
        return COMBO.test(element)
                || (element.is(State.EXPANDABLE) && FIELD.or(BUTTON).or(LINK).test(element));
    }

    public static boolean isControl(Element element) {
        return switch (element.role()) {
            case WINDOW, DIALOG, SCROLL_AREA, SCROLL_BAR, TOOLBAR, MENU_BAR, TAB_LIST, DOCUMENT, TABLE, LIST, TREE ->
                false;
            case GROUP, TEXT, HEADING, IMAGE, STATUS, ALERT, OTHER, PROGRESS_BAR -> element.can(Operation.CLICK);
            default -> true;
        };
    }
}
