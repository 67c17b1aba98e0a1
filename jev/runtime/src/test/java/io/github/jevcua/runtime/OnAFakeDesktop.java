package io.github.jevcua.runtime;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.List;

/** An allowed app with one window, and a scripted policy. */
abstract class OnAFakeDesktop {
    final FakeDesktop desktop = new FakeDesktop();
    final FakeControl window = desktop.open("Notes", "Untitled");
    final ScriptedPolicy policy = new ScriptedPolicy();
    final JevRuntime.Builder host =
            JevRuntime.builder().backend(desktop).policy(policy).allowApps("Notes");

    static Subtask.Builder subtask(String criterion) {
        return Subtask.builder().goal("Do the work").verify(criterion);
    }

    SubtaskResult run(String criterion) {
        return run(subtask(criterion));
    }

    SubtaskResult run(Subtask.Builder subtask) {
        return run(subtask, RunOptions.builder());
    }

    SubtaskResult run(Subtask.Builder subtask, RunOptions.Builder options) {
        try (JevRuntime jev = host.build()) {
            return jev.execute(subtask.build(), options.build());
        }
    }

    List<String> pressed() {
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
