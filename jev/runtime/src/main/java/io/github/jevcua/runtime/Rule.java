package io.github.jevcua.runtime;

import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.runtime.internal.safety.HostRule;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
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
    final HostRule rule;

    private Rule(HostRule.Answer answer, @Nullable String app, @Nullable String control, Set<Deed.Kind> kinds) {
        rule = new HostRule(answer, app, control, kinds);
    }

    /** Lets a risky action pass without approval. It never allows a purchase, a click by position, an app or a chord. */
    public static Rule allow() {
        return about(HostRule.Answer.ALLOW);
    }

    public static Rule ask() {
        return about(HostRule.Answer.ASK);
    }

    public static Rule deny() {
        return about(HostRule.Answer.DENY);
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

    private static Rule about(HostRule.Answer answer) {
        return new Rule(answer, null, null, Set.of(Deed.Kind.values()));
    }

    /** Only in this app or at this origin, named as in the allow-list. */
    public Rule inApp(String name) {
        return new Rule(rule.answer(), Require.text(name, "A rule's app"), rule.control(), rule.kinds());
    }

    /** Only on a control with these words in its label. For {@link #allow()} they must be the whole label. */
    public Rule onControl(String label) {
        return new Rule(
                rule.answer(), rule.app(), Text.bareName(Require.text(label, "A rule's control")), rule.kinds());
    }

    public Rule when(Activity first, Activity... more) {
        return new Rule(
                rule.answer(),
                rule.app(),
                rule.control(),
                EnumSet.of(first, more).stream()
                        .map(activity -> Deed.Kind.valueOf(activity.name()))
                        .collect(Collectors.toSet()));
    }
}
