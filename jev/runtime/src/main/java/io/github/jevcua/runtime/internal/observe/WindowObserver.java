package io.github.jevcua.runtime.internal.observe;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.language.internal.match.Keypad;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.screen.NeighbourLabels;
import io.github.jevcua.runtime.internal.screen.PaneScope;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks at one window. */
public final class WindowObserver {
    /** A tree can take this long to fill after its app first hears from a reader. */
    private static final Duration COLD_TREE = Duration.ofMillis(2500);

    /** Knows which of the window's texts change by themselves. */
    public final TickFilter ticks;

    private final DesktopLease lease;
    private final WindowScope scope;
    private final WindowRef window;
    private final Redactor redactor;
    private final StepWatch watch;

    /** The last look, before any narrowing, and how many secrets were known then. */
    private @Nullable WindowView whole;

    private int secretsMasked;
    private Consumer<Snapshot> onLook = shown -> {};

    public WindowObserver(DesktopLease lease, WindowScope scope, TickFilter ticks, Redactor redactor, StepWatch watch) {
        this.ticks = ticks;
        this.lease = lease;
        this.scope = scope;
        this.window = scope.window();
        this.redactor = redactor;
        this.watch = watch;
    }

    public WindowScope scope() {
        return scope;
    }

    /** A deadline on the run's clock. */
    public Deadline after(Duration duration) {
        return lease.clock().after(duration);
    }

    public WindowRef window() {
        return window;
    }

    public void onLook(Consumer<Snapshot> listener) {
        onLook = listener;
    }

    public boolean isScopedToPane() {
        return scope.pane() != null;
    }

    /** The first look of a run, which waits for the tree to fill and names an app that has none. */
    public WindowView firstLook() {
        Snapshot raw = lease.call(window, DesktopBackend::observe);
        Deadline patience = after(COLD_TREE);
        while (raw.elements().size() == 1) {
            if (patience.expired()) {
                throw new Halt(
                        ReasonCode.DESKTOP_ERROR,
                        Text.quote(window.app().name()) + " shows no accessibility tree. "
                                + lease.call(window, DesktopBackend::explainEmptyTree));
            }
            awaitChange(raw.revision(), patience);
            raw = lease.call(window, DesktopBackend::observeAfresh);
        }
        return view(raw);
    }

    public WindowView look() {
        return view(lease.call(window, DesktopBackend::observe));
    }

    public WindowView lookAfresh() {
        return view(lease.call(window, DesktopBackend::observeAfresh));
    }

    /** The revision once it has passed {@code since}, or {@code since} if {@code until} comes first. */
    public long awaitChange(long since, Deadline until) {
        return lease.call(
                window,
                (backend, own, deadline) -> backend.awaitChange(own, since, deadline.atMost(until.remaining())));
    }

    private WindowView view(Snapshot raw) {
        WindowView all = whole(raw);
        Reply reply = raw.reply();
        List<Element> passed = reply.passed().stream()
                .map(message -> Element.builder(message.id(), message.role())
                        .name(redactor.mask(message.text()))
                        .hints(message.hints())
                        .build())
                .toList();
        Snapshot masked = all.shown()
                .withLanguage(raw.language())
                .withReply(new Reply(reply.pending(), reply.refusal(), reply.refusedAChange(), passed));
        PaneScope pane = scope.pane();
        WindowView view = new WindowView(raw, all.judged(), watch.narrow(pane == null ? masked : pane.narrow(masked)));
        onLook.accept(view.shown());
        return view;
    }

    /** Most looks find the window as it was, and need not name and mask it again. */
    private WindowView whole(Snapshot raw) {
        WindowView last = whole;
        if (last != null
                && secretsMasked == redactor.secretsKnown()
                && last.raw().truncated() == raw.truncated()
                && last.raw().elements().equals(raw.elements())) {
            return new WindowView(
                    raw, last.judged().atRevision(raw.revision()), last.shown().atRevision(raw.revision()));
        }
        Snapshot judged = Keypad.withDisplayAsField(NeighbourLabels.apply(raw));
        secretsMasked = redactor.secretsKnown();
        whole = new WindowView(raw, judged, redactor.mask(judged));
        return whole;
    }
}
