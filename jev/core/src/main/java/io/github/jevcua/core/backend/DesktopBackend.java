package io.github.jevcua.core.backend;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * One platform's desktop. A back end translates; waiting, choosing and safety live in the runtime.
 *
 * <p>Only plain values go in and out, so that it works across a pipe. Every call returns by its deadline or throws
 * {@link DesktopException}. Calls come from one thread at a time, except {@link #halt()} and {@link #close()}.
 */
public interface DesktopBackend extends AutoCloseable {
    /** The top-level windows. A dialog or pop-up that another window owns is part of that window, and is not listed. */
    List<WindowRef> windows(Deadline deadline);

    /** The installed apps that {@link #resolve} finds by name. */
    List<AppIdentity> installedApps(Deadline deadline);

    /**
     * Works out what an ordinary name, a command line or a URI would start, and starts nothing.
     *
     * @throws DesktopException {@code APP_NOT_FOUND}, or {@code AMBIGUOUS} with the candidates
     */
    Launch resolve(String nameCommandOrUri, Deadline deadline);

    /** Starts it with no shell, and returns the window that it opened once that has a tree. */
    WindowRef launch(Launch launch, Deadline deadline);

    /**
     * The window as it is now, re-reading only what its change events say has changed. A window that has closed gives
     * {@link Snapshot#ofClosedWindow}. Password values are never read.
     *
     * <p>Controls that are scrolled out of view, and the items of closed menus and combo boxes, are included as {@link
     * io.github.jevcua.core.State#OFFSCREEN} where the toolkit exposes them, with only the actions that work on them there. A table or long
     * list gives its visible rows. Hidden tab pages are left out.
     */
    Snapshot observe(WindowRef window, Deadline deadline);

    /** Like {@link #observe}, but trusting no cache. Success is confirmed on this. */
    Snapshot observeAfresh(WindowRef window, Deadline deadline);

    /**
     * Waits on change events until the window's revision passes {@code since}, and returns the revision, which is still
     * {@code since} if the deadline came first. Mere movement does not count; a dialog or the window closing does.
     */
    long awaitChange(WindowRef window, long since, Deadline deadline);

    /**
     * Reads the command's target again, answers {@link Effect#STALE} unless it {@link Element#meansTheSameAs} the
     * command's, and performs the command once. It returns promptly even when the app blocks on a dialog that the action
     * opened. Once anything may have been sent it answers {@link Effect#UNPROVEN} rather than throw.
     */
    Outcome perform(WindowRef window, Command command, Deadline deadline);

    /** A picture of this window alone. */
    Capture capture(WindowRef window, Deadline deadline);

    /** Abandons input under way and releases every key and button, at once and from any thread. Later calls work. */
    void halt();

    /** Whether it drives no real screen. The runtime then takes no lock on the desktop for it, and adds no OCR. */
    default boolean isInMemory() {
        return false;
    }

    /** The keys and hotkeys that are offered on this platform beyond the common ones. */
    default Set<Chord> extraChords() {
        return Set.of();
    }

    /** Why this window shows no controls, and the remedy; asked when a snapshot holds only the window itself. */
    default String explainEmptyTree(WindowRef window, Deadline deadline) {
        return "It draws its own controls, or its accessibility support is off.";
    }

    default Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return Outcome.notSent("This back end sends no input by position.");
    }

    /** Confirmed once the window manager shows the result. */
    default Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return Outcome.notSent("This back end does not manage windows.");
    }

    /** Draws a frame around an area for a second or two, and returns at once. The frame takes no focus or input. */
    default Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return Outcome.notSent("This back end cannot draw on the screen.");
    }

    /**
     * Glides a drawn cursor to a point over {@code travel}, and returns at once. It is not the pointer, takes no focus or
     * input, and goes away by itself.
     */
    default Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        return Outcome.notSent("This back end cannot draw on the screen.");
    }

    default List<Monitor> monitors(Deadline deadline) {
        return List.of();
    }

    /** The clipboard's text; empty if it holds none, or is marked as a password. */
    default String readClipboard(Deadline deadline) {
        throw new DesktopException(ReasonCode.ACTION_FAILED, "This back end has no clipboard.");
    }

    default Outcome writeClipboard(String text, Deadline deadline) {
        return Outcome.notSent("This back end has no clipboard.");
    }

    /** @throws DesktopException {@code ACTION_FAILED} where the platform does not let them be listed */
    default List<Notification> notifications(Deadline deadline) {
        throw new DesktopException(ReasonCode.ACTION_FAILED, "This platform does not let notifications be listed.");
    }

    default Outcome dismissNotification(String id, Deadline deadline) {
        return Outcome.notSent("This platform does not let notifications be dismissed.");
    }

    /** Leaves apps open. */
    @Override
    void close();
}
