package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.internal.desktop.SessionControl;
import io.github.jevcua.runtime.internal.outline.ControlIds;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.session.SessionState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of work in one window at a time, with the dialogs and menus that it owns. It is safe to share. */
public final class Session {
    /** Whether the session may send input. */
    public enum Phase {
        ACTIVE,
        PAUSED,
        /** Paused, with input under way abandoned, so that the person can use the app. */
        TAKEN_OVER,
        /** For good. */
        STOPPED
    }

    final JevRuntime runtime;
    final SessionState state;
    private final SessionControl control;
    final NativeCalls nativeCalls;

    Session(JevRuntime runtime, SessionOptions options) {
        this.runtime = runtime;
        this.control = new SessionControl(options.mode == Mode.NATIVE, options.maxActions);
        Secrets secrets = runtime.secrets.forSession();
        Optional.ofNullable(options.earlierSecrets).ifPresent(secrets::takeGuessesOf);
        this.state = new SessionState(control, secrets, new ControlIds(runtime.idSerial), options.app);
        this.nativeCalls = new NativeCalls(runtime.calls, state);
    }

    public SubtaskResult run(Subtask subtask) {
        return run(subtask, RunOptions.defaults());
    }

    /** Runs on the caller's thread, once it is this caller's turn. Every failure comes back as a result. */
    public SubtaskResult run(Subtask subtask, RunOptions options) {
        return runtime.run(state, subtask, options);
    }

    /**
     * The session's window, in either mode.
     *
     * @throws DesktopException if the app is not allowed, not found or cannot be read
     */
    public Observation observe() {
        return observe(null, RunOptions.defaults());
    }

    /** Like {@link #observe()}, after finding or launching any app that is given, which becomes the session's. */
    public Observation observe(@Nullable AppSpec app, RunOptions options) {
        return nativeCalls.observe(app, options);
    }

    /** The session's window in about 600 tokens, for a planner. Its ids work as the targets of steps in this session. */
    public String outline() {
        return outline(null, "", 0, RunOptions.defaults());
    }

    /**
     * Like {@link #outline()}, after finding or launching any app that is given, which becomes the session's.
     *
     * @param find only the rows and controls that have each of these words; all, if blank
     * @param page from 1, a part of the outline with nothing folded; 0 for the overview, or the first matches
     * @throws DesktopException if the app is not allowed, not found or cannot be read
     */
    public String outline(@Nullable AppSpec app, String find, int page, RunOptions options) {
        if (page < 0) {
            throw new IllegalArgumentException("page is " + page + ". Count from 1, or leave it out.");
        }
        return nativeCalls.outline(app, Require.atMost(find, 1_000, "find"), page, options);
    }

    /** In native mode, sends one action through the gate. Text for it comes from {@link RunOptions.Builder#input}. */
    public ActResult act(StateId state, Action action, RunOptions options) {
        return nativeCalls.act(state, action, options);
    }

    /** In native mode, clicks a point of the window. The host must have turned this on, and must approve it. */
    public ActResult clickAt(StateId state, int x, int y, RunOptions options) {
        return nativeCalls.clickAt(state, x, y, options);
    }

    /** As {@link JevRuntime#mask}, and also masking what this session guessed to be secret, by its name. */
    public String mask(String text) {
        return state.secrets.mask(text);
    }

    /** Lets this session know the secret inputs of a subtask that has not run. Each keeps its name wherever it is typed. */
    public void learnSecrets(Subtask subtask) {
        state.secrets.introduce(subtask);
    }

    /** The window itself, its picture, the clipboard and notifications. */
    public Surround surround() {
        return new Surround(nativeCalls);
    }

    /** The session's web page: going to another, its text, its downloads, and scripts. */
    public Page page() {
        return new Page(nativeCalls);
    }

    /** A run sends nothing more, frees the desktop and stops its clock until {@link #resume()}. Returns at once. */
    public void pause() {
        control.pause();
        nativeCalls.forgetState();
    }

    /** Pauses, and also abandons input under way and releases every key. Returns at once. */
    public void takeOver() {
        control.takeOver();
        nativeCalls.forgetState();
    }

    /** A paused run looks at its window again and goes on, or ends if that window has closed. It attaches to no other. */
    public void resume() {
        control.resume();
    }

    /** Ends the run and the session, releases every key, and leaves the app open. Returns at once. */
    public void stop() {
        control.stop.raise();
    }

    public Phase phase() {
        if (control.stop.isRaised()) {
            return Phase.STOPPED;
        }
        return !control.isPaused() ? Phase.ACTIVE : control.isTakenOver() ? Phase.TAKEN_OVER : Phase.PAUSED;
    }

    public Mode mode() {
        return control.isNativeMode() ? Mode.NATIVE : Mode.SUBTASK;
    }

    /**
     * Keeps the window and the count of actions.
     *
     * @throws IllegalStateException during a run or an action
     */
    public void mode(Mode next) {
        control.nativeMode(next == Mode.NATIVE);
    }

    /** In both modes together. */
    public int actionsTaken() {
        return control.actionsTaken();
    }

    /** The trace of this session's native actions. Each subtask has its own. */
    public String traceId() {
        return nativeCalls.traceId;
    }
}
