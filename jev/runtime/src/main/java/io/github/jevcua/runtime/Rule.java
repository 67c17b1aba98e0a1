package io.github.jevcua.runtime;

import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A rule of the host's, which binds every caller. Where several match, deny wins over ask, and ask over allow.
 *
 * <pre>{@code
 * Rule.deny().inApp("Mail").onControl("Forward")
 * Rule.allow().inApp("Notes").onControl("Delete").when(Activity.CLICK)
 * }</pre>
 */
public final class Rule {
    /** In rising order of force. */
    enum Kind {
        ALLOW,
        ASK,
        DENY
    }

    final Kind kind;
    final @Nullable String app;
    private final @Nullable String control;
    private final Set<Activity> activities;

    private final BooleanSupplier inForce;

    private Rule(Kind kind, @Nullable String app, @Nullable String control, Set<Activity> activities) {
        this(kind, app, control, activities, () -> true);
    }

    private Rule(
            Kind kind,
            @Nullable String app,
            @Nullable String control,
            Set<Activity> activities,
            BooleanSupplier inForce) {
        this.inForce = inForce;
        this.kind = kind;
        this.app = app;
        this.control = control;
        this.activities = activities;
    }

    /** Lets a risky action pass without approval. It never allows a purchase, a click by position, an app or a chord. */
    public static Rule allow() {
        return about(Kind.ALLOW);
    }

    public static Rule ask() {
        return about(Kind.ASK);
    }

    public static Rule deny() {
        return about(Kind.DENY);
    }

    /** Leaves launching, observing and scrolling. */
    public static Rule readOnly() {
        return deny().when(
                        Activity.CLICK,
                        Activity.TYPE,
                        Activity.KEY,
                        Activity.DRAG,
                        Activity.WINDOW,
                        Activity.CLIPBOARD);
    }

    public static Rule askBeforeTyping() {
        return ask().when(Activity.TYPE);
    }

    public static Rule askBeforeLaunch() {
        return ask().when(Activity.LAUNCH);
    }

    private static Rule about(Kind kind) {
        return new Rule(kind, null, null, Set.of(Activity.values()));
    }

    /** Only in this app or at this origin, named as in the allow-list. */
    public Rule inApp(String name) {
        return new Rule(kind, Require.text(name, "A rule's app"), control, activities);
    }

    /** Only on a control with these words in its label. For {@link #allow()} they must be the whole label. */
    public Rule onControl(String label) {
        return new Rule(kind, app, Text.bareName(Require.text(label, "A rule's control")), activities);
    }

    public Rule when(Activity first, Activity... more) {
        return new Rule(kind, app, control, EnumSet.of(first, more));
    }

    Rule onlyWhile(BooleanSupplier condition) {
        return new Rule(kind, app, control, activities, condition);
    }

    boolean covers(Activity activity, String label) {
        return inForce.getAsBoolean()
                && activities.contains(activity)
                && (control == null
                        || (kind == Kind.ALLOW
                                ? Text.bareName(label).equals(control)
                                : Phrases.indexOf(control, Text.fold(label)) >= 0));
    }
}
