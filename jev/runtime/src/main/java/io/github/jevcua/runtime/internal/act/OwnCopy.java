package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.Hotkeys;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Knows whether the clipboard holds what this session copied, which it may then paste with no allowance. */
public final class OwnCopy {
    private static final List<Chord> COPIES = List.of(Chord.parse("MOD+C"), Chord.parse("MOD+X"));
    private static final Duration TO_ARRIVE = Duration.ofMillis(500);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    private final DesktopLease lease;
    private final WindowObserver observer;
    private final Redactor redactor;
    private final AtomicReference<@Nullable String> copied;

    /** @param copied the session's last copy */
    public OwnCopy(
            DesktopLease lease, WindowObserver observer, Redactor redactor, AtomicReference<@Nullable String> copied) {
        this.lease = lease;
        this.observer = observer;
        this.redactor = redactor;
        this.copied = copied;
    }

    /** What the clipboard holds, if the action is about to copy or cut. */
    Optional<String> beforeSending(Action action, Snapshot screen) {
        boolean copies = action instanceof Action.Press press
                ? Hotkeys.holdsControl(press.chord())
                        && (press.chord().key() == Key.C || press.chord().key() == Key.X)
                : action instanceof Action.Click click
                        && screen.find(click.target()).filter(OwnCopy::copies).isPresent();
        return copies ? read() : Optional.empty();
    }

    private static boolean copies(Element control) {
        return Set.of("copy", "cut").contains(Text.bareName(control.name()))
                || COPIES.stream().anyMatch(chord -> Hotkeys.isAdvertisedBy(control, chord));
    }

    /** With nothing selected a copy leaves the person's own text there, so only a change counts. */
    void afterCopying(String before) {
        Deadline limit = Deadline.after(TO_ARRIVE);
        Optional<String> now = read();
        while (now.equals(Optional.of(before)) && !limit.expired()) {
            // Nothing tells of a new owner of the clipboard on every platform.
            lease.await(new CompletableFuture<Void>(), limit.atMost(BETWEEN_LOOKS));
            now = read();
        }
        now.filter(text -> !text.equals(before)).ifPresent(copied::set);
    }

    /** A copy of a secret does not count, as pasting it would get round the places that it is bound to. */
    public boolean isOnClipboard() {
        String own = copied.get();
        return own != null && !own.isEmpty() && redactor.mask(own).equals(own) && read().equals(Optional.of(own));
    }

    private Optional<String> read() {
        try {
            return Optional.of(
                    lease.call(observer.window(), (backend, window, deadline) -> backend.readClipboard(deadline)));
        } catch (Halt unreadable) {
            // Then nothing counts as this session's. A stop is noticed again at the next call.
            return Optional.empty();
        }
    }
}
