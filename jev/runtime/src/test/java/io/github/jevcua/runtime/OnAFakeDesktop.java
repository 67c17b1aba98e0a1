package io.github.jevcua.runtime;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.List;

/** An allowed app with one window, and a scripted policy. */
public abstract class OnAFakeDesktop {
    public final FakeClock clock = new FakeClock();
    public final FakeDesktop desktop = new FakeDesktop(clock);
    public final FakeControl window = desktop.open("Notes", "Untitled");
    public final ScriptedPolicy policy = new ScriptedPolicy();
    public final JevRuntime.Builder host =
            JevRuntime.builder().clock(clock).backend(desktop).policy(policy).allowApps("Notes");

    public static Subtask.Builder subtask(String criterion) {
        return Subtask.builder().goal("Do the work").verify(criterion);
    }

    public SubtaskResult run(String criterion) {
        return run(subtask(criterion));
    }

    public SubtaskResult run(Subtask.Builder subtask) {
        return run(subtask, RunOptions.builder());
    }

    public SubtaskResult run(Subtask.Builder subtask, RunOptions.Builder options) {
        try (JevRuntime jev = host.build()) {
            return jev.execute(subtask.build(), options.build());
        }
    }

    public List<String> pressed() {
        return desktop.performed().stream()
                .map(command -> command instanceof Command.Press press
                        ? press.chord().toString()
                        : command.target().name())
                .toList();
    }

    static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
