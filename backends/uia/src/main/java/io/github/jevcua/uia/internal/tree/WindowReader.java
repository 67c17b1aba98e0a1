package io.github.jevcua.uia.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.Subscription;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.win32.DesktopAccess;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import io.github.jevcua.uia.internal.win32.WindowQueries;
import io.github.jevcua.uia.internal.win32.WindowStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One window with its dialogs and pop-ups: its events, and its latest reading. */
public final class WindowReader implements AutoCloseable {
    /** Win32 announces no change of windows to a process without a message loop, so they are looked at this often. */
    public static final Duration RECHECK = Duration.ofMillis(50);

    /** Not every toolkit announces every change, so a reading is trusted no longer than this. */
    private static final Duration TRUSTED = Duration.ofMillis(250);

    private static final Duration COLD_CHROMIUM = Duration.ofMillis(2_500);
    private static final Duration COLD_RECHECK = Duration.ofMillis(200);
    private static final int COLD_ELEMENTS = 12;

    private final WindowRef window;
    private final WindowQueries windows;
    private final DesktopAccess access;
    private final AutomationClient automation;

    private final ChangeCounter changes;
    private final Map<Long, Subscription> subscriptions = new HashMap<>();
    private WindowStack stack = new WindowStack(List.of(), 0);
    private List<FrameWindow> frames = List.of();
    private @Nullable WindowReading reading;
    private Deadline trusted = Deadline.after(Duration.ZERO);
    private boolean warmed;

    public WindowReader(
            WindowRef window,
            WindowQueries windows,
            DesktopAccess access,
            AutomationClient automation,
            ChangeCounter changes) {
        this.window = window;
        this.windows = windows;
        this.access = access;
        this.automation = automation;

        this.changes = changes;
    }

    public ChangeCounter changes() {
        return changes;
    }

    /** The window and what it owns now, from back to front; empty once it has closed. */
    public List<FrameWindow> frames() {
        stack = windows.stack();
        List<FrameWindow> now = stack.find(window.id()).map(stack::family).orElse(List.of());
        if (!outline(now).equals(outline(frames))) {
            changes.beat();
        } else if (!now.equals(frames)) {
            invalidate();
        }
        frames = now;
        return now;
    }

    /** As of the last call of {@link #frames}. */
    public WindowStack stack() {
        return stack;
    }

    public void invalidate() {
        trusted = Deadline.after(Duration.ZERO);
    }

    public WindowReading latest() {
        return requireNonNull(reading);
    }

    /** Reads the trees again, unless nothing has changed. */
    public WindowReading look() {
        if (!frames().isEmpty()) {
            access.require(stack, frames.get(0));
        }
        if (reading == null || reading.revision() != changes.count() || trusted.expired()) {
            subscribe();
            long revision = changes.count();
            WindowReading fresh = new WindowReading(surfaces(), window.app().name(), revision);
            forget();
            reading = fresh;
            trusted = Deadline.after(TRUSTED);
        }
        return latest();
    }

    /** Chromium builds its tree only once somebody asks, so the first look waits for it. */
    public Snapshot observe(Deadline deadline) {
        WindowReading first = look();
        if (!warmed && isColdChromium(first)) {
            BooleanSupplier filled = () -> {
                invalidate();
                return !isColdChromium(look());
            };
            changes.until(
                    filled,
                    COLD_RECHECK,
                    Deadline.after(deadline.remaining().dividedBy(2)).atMost(COLD_CHROMIUM));
        }
        warmed = true;
        return latest().snapshot();
    }

    /** The control as it is at this moment; empty if it has gone. */
    public Optional<Control> reread(ElementId id) {
        WindowReading current = latest();
        try {
            current.find(id)
                    .map(Control::node)
                    .ifPresent(node -> current.replace(node, automation.reread(node.element())));
            return current.find(id);
        } catch (ComFailure e) {
            if (e.isStale()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public void close() {
        forget();
        subscriptions.values().forEach(Subscription::close);
        subscriptions.clear();
    }

    private void forget() {
        if (reading != null) {
            reading.close();
            reading = null;
        }
    }

    private boolean isColdChromium(WindowReading seen) {
        return !frames.isEmpty()
                && frames.get(0).isChromium()
                && (seen.controls().size() <= COLD_ELEMENTS
                        || seen.controls().stream()
                                .noneMatch(control -> control.element().role() == Role.DOCUMENT));
    }

    /** Pop-ups come and go too fast to be worth it. */
    private void subscribe() {
        Set<Long> wanted = frames.stream()
                .filter(frame -> !frame.isPopUp())
                .map(FrameWindow::handle)
                .collect(Collectors.toSet());
        for (long handle : List.copyOf(subscriptions.keySet())) {
            if (!wanted.remove(handle)) {
                requireNonNull(subscriptions.remove(handle)).close();
            }
        }
        for (long handle : wanted) {
            unlessGone(handle, () -> subscriptions.put(handle, new Subscription(automation.client(), handle, changes)));
        }
    }

    private List<Surface> surfaces() {
        List<Surface> surfaces = new ArrayList<>();
        try {
            for (FrameWindow frame : frames) {
                unlessGone(
                        frame.handle(),
                        () -> surfaces.add(
                                new Surface(frame, automation.read(frame.handle()), stack.blocksOwner(frame))));
                if (surfaces.isEmpty()) {
                    break;
                }
            }
            return surfaces;
        } catch (RuntimeException e) {
            surfaces.forEach(surface -> surface.root().close());
            throw e;
        }
    }

    /** A window may close while it is read. If it is still there, a part of it went away, and a second try will do. */
    private void unlessGone(long handle, Runnable read) {
        try {
            read.run();
        } catch (ComFailure e) {
            if (windows.stack().withHandle(handle).isPresent()) {
                if (!e.isStale()) {
                    throw e;
                }
                read.run();
            }
        }
    }

    private static List<String> outline(List<FrameWindow> frames) {
        return frames.stream()
                .map(frame -> frame.id() + frame.has(Win.WS_DISABLED) + frame.title())
                .toList();
    }
}
