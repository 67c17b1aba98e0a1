package io.github.jevcua.core.internal;

import io.github.jevcua.core.Role;
import java.util.EnumSet;
import java.util.Set;

/** What the back ends agree on about roles. */
public final class Roles {
    private static final Set<Role> CLICKABLE = EnumSet.of(
            Role.BUTTON,
            Role.TOGGLE_BUTTON,
            Role.CHECKBOX,
            Role.RADIO,
            Role.SWITCH,
            Role.LINK,
            Role.MENU_ITEM,
            Role.OPTION,
            Role.TAB,
            Role.COMBO_BOX);

    private Roles() {}

    /** Whether an enabled control takes a click by its role alone, whatever else the platform says of it. */
    public static boolean isClickable(Role role) {
        return CLICKABLE.contains(role);
    }
}
