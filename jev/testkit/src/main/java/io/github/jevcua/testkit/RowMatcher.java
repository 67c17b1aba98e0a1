package io.github.jevcua.testkit;

import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Text;
import java.util.function.Predicate;

/** Says which element a {@link JevScript} means, by what a request shows of it. */
public final class RowMatcher {

    private final String description;
    private final Predicate<JevRequest.Row> test;
    private final boolean gone;

    private RowMatcher(String description, Predicate<JevRequest.Row> test, boolean gone) {
        this.description = description;
        this.test = test;
        this.gone = gone;
    }

    /** By its whole name, ignoring case and a trailing colon or ellipsis. */
    public static RowMatcher named(String name) {
        return new RowMatcher(
                "named " + Text.quote(name), row -> Text.bareName(row.name()).equals(Text.bareName(name)), false);
    }

    /** By part of its name, such as a window's title. */
    public static RowMatcher nameContaining(String part) {
        return new RowMatcher(
                "named with " + Text.quote(part), row -> row.name().contains(part), false);
    }

    /** By its whole value, or by the whole text of something that is not a button. */
    public static RowMatcher showing(String text) {
        return new RowMatcher(
                "showing " + Text.quote(text),
                row -> row.value().strip().equals(text)
                        || (row.name().strip().equals(text) && !row.role().endsWith("button")),
                false);
    }

    public static RowMatcher any(Role role) {
        return new RowMatcher("any", row -> true, false).withRole(role);
    }

    public RowMatcher withRole(Role role) {
        return and("with the role " + role, row -> row.role().equalsIgnoreCase(role.name()));
    }

    /** By one of its states, in lower case: {@code focused}, {@code checked}, {@code not checked}. */
    public RowMatcher noted(String note) {
        return and("noted " + note, row -> row.notes().contains(note));
    }

    /** As proof: that the element has left the screen. */
    public RowMatcher gone() {
        return new RowMatcher(description + ", gone", test, true);
    }

    private RowMatcher and(String more, Predicate<JevRequest.Row> also) {
        return new RowMatcher(description + ", " + more, test.and(also), gone);
    }

    boolean matches(JevRequest.Row row) {
        return test.test(row);
    }

    /** What follows the row's id in the option that offers it as proof. */
    String proofSuffix() {
        return gone ? " is gone" : "";
    }

    @Override
    public String toString() {
        return description;
    }
}
