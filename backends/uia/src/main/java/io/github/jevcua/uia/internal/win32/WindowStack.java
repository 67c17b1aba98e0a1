package io.github.jevcua.uia.internal.win32;

import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.uia.internal.com.Win;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The visible top-level windows at one moment, and the rules for which belong together.
 *
 * @param frames from back to front
 * @param foreground the window that takes keys; 0 while Windows is between two
 */
public record WindowStack(List<FrameWindow> frames, long foreground) {
    private static final Set<String> DECORATIONS = Set.of("tooltips_class32", "SysShadow");
    /** Programs that show an app's own pickers and web content. Any other program's window is an app of its own. */
    private static final Set<String> HELPERS = Set.of("pickerhost.exe", "msedgewebview2.exe");

    private static final int MAX_OWNERS = 32;

    /** The windows that a person would switch between, front first. */
    public List<FrameWindow> listed() {
        List<FrameWindow> listed = new ArrayList<>(frames.stream()
                .filter(frame -> owner(frame).isEmpty() && !frame.isPopUp() && !isDecoration(frame))
                .filter(frame -> frame.has(Win.WS_CAPTION) || !frame.title().isEmpty())
                .toList());
        Collections.reverse(listed);
        return listed;
    }

    public Optional<FrameWindow> find(String id) {
        return frames.stream().filter(frame -> frame.id().equals(id)).findFirst();
    }

    /** The window, then its dialogs and pop-ups from back to front. */
    public List<FrameWindow> family(FrameWindow window) {
        boolean front = isFront(window);
        Stream<FrameWindow> others = frames.stream()
                .filter(frame -> frame.handle() != window.handle() && !isDecoration(frame))
                .filter(frame -> isOwnedBy(frame, window) || (front && isLoosePopUpOf(frame, window)));
        return Stream.concat(Stream.of(window), others).toList();
    }

    /** Whether the window is in front, with nothing over it but its own dialogs and pop-ups. */
    public boolean isUncovered(List<FrameWindow> family) {
        FrameWindow window = family.get(0);
        return isFront(window)
                && frames.stream()
                        .skip(frames.indexOf(window))
                        .allMatch(above -> family.contains(above)
                                || Geometry.overlap(above.bounds(), window.bounds())
                                        .isEmpty());
    }

    public boolean isFront(FrameWindow window) {
        return withHandle(foreground)
                .filter(active -> active.handle() == window.handle() || isOwnedBy(active, window))
                .isPresent();
    }

    /** Whether it keeps input from the window that owns it. */
    public boolean blocksOwner(FrameWindow dialog) {
        return !dialog.has(Win.WS_DISABLED)
                && owner(dialog).filter(owner -> owner.has(Win.WS_DISABLED)).isPresent();
    }

    public Optional<FrameWindow> withHandle(long handle) {
        return frames.stream().filter(frame -> frame.handle() == handle).findFirst();
    }

    /** A menu has no owner. It belongs to the active window of the thread that opened it. */
    private boolean isLoosePopUpOf(FrameWindow frame, FrameWindow window) {
        return frame.isPopUp()
                && owner(frame).isEmpty()
                && frame.pid() == window.pid()
                && (frame.isMenu()
                        || withHandle(foreground)
                                .filter(active -> active.thread() == frame.thread())
                                .isPresent());
    }

    private boolean isOwnedBy(FrameWindow frame, FrameWindow window) {
        return Stream.iterate(owner(frame), Optional::isPresent, above -> above.flatMap(this::owner))
                .limit(MAX_OWNERS)
                .flatMap(Optional::stream)
                .anyMatch(above -> above.handle() == window.handle());
    }

    /** A credential prompt is owned by the app that asks, and must not pass for a part of it. */
    private Optional<FrameWindow> owner(FrameWindow frame) {
        return withHandle(frame.owner())
                .filter(owner -> owner.pid() == frame.pid()
                        || (!frame.program().id().isEmpty()
                                && owner.program().id().equals(frame.program().id()))
                        || HELPERS.contains(frame.program().file()));
    }

    private static boolean isDecoration(FrameWindow frame) {
        return DECORATIONS.contains(frame.className()) || frame.hasExtended(Win.WS_EX_TRANSPARENT);
    }
}
