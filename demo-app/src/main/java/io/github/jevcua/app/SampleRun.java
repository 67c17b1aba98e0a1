package io.github.jevcua.app;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.JevRuntime;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A form in memory, and a subtask on it. It gives the class archive the lambdas of a run, which only running makes. */
final class SampleRun implements DesktopBackend {
    private static final WindowRef WINDOW =
            new WindowRef("w", 0, new AppIdentity("form", "Form", Set.of()), "Form", true);

    private String name = "";
    private String status = "Ready";
    private long revision;

    static SubtaskResult run() {
        try (JevRuntime jev = JevRuntime.builder()
                .environment(Map.of())
                .backend(new SampleRun())
                .decider("local")
                .allowApps("Form")
                .build()) {
            return jev.execute(Subtask.builder()
                    .goal("Enter the name, then press Save")
                    .input("name", "Ada")
                    .verify("The status says \"Saved\"")
                    .build());
        }
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return List.of(WINDOW);
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return List.of();
    }

    @Override
    public Launch resolve(String request, Deadline deadline) {
        throw new DesktopException(ReasonCode.APP_NOT_FOUND, "Nothing can be launched here.");
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return WINDOW;
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return Snapshot.of(
                "Form",
                revision,
                List.of(
                        Element.builder(new ElementId("w"), Role.WINDOW)
                                .name("Form")
                                .build(),
                        control("name", Role.TEXT_FIELD, "Name")
                                .value(name)
                                .actions(Operation.TYPE_TEXT)
                                .build(),
                        control("save", Role.BUTTON, "Save")
                                .actions(Operation.CLICK)
                                .build(),
                        control("status", Role.STATUS, status).build()));
    }

    private static Element.Builder control(String id, Role role, String label) {
        return Element.builder(new ElementId(id), role)
                .parent(new ElementId("w"))
                .name(label);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return observe(window, deadline);
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return revision;
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        if (command instanceof Command.Type type) {
            name = type.text();
        } else {
            status = "Saved";
        }
        revision++;
        return Outcome.confirmed(Transport.NATIVE);
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        throw new DesktopException(ReasonCode.ACTION_FAILED, "There is no picture of this form.");
    }

    @Override
    public void halt() {
        // Nothing is ever under way.
    }

    @Override
    public void close() {
        // Nothing is held.
    }
}
