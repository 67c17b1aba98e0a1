package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the desktop back ends share in turning a platform's nodes into elements. */
public final class ElementRules {
    /** A longer list gives only its visible rows. */
    public static final int SHORT_LIST = 50;

    private static final int MAX_NAME = 1_000;
    /** Icon fonts draw with private-use characters, and dates and numbers may carry direction marks. */
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Co}\\ufffc\\u200e\\u200f]");

    private ElementRules() {}

    public static String cleanName(String text) {
        return text.isEmpty()
                ? text
                : Text.cut(NOT_TEXT.matcher(text).replaceAll("").strip(), MAX_NAME);
    }

    /** Null unless the limits are numbers with room between them. */
    public static Element.@Nullable Range range(double min, double max) {
        return Double.isFinite(max - min) && min < max ? new Element.Range(min, max) : null;
    }

    /** Whether it has nothing to offer but, perhaps, a name. */
    public static boolean isDecoration(Element element) {
        return Roles.DECORATION.contains(element.role()) && element.actions().isEmpty() && element.value() == null;
    }

    public static <T> void addIf(Set<T> set, T member, boolean holds) {
        if (holds) {
            set.add(member);
        }
    }
}
