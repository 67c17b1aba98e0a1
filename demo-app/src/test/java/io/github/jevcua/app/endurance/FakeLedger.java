package io.github.jevcua.app.endurance;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;

final class FakeLedger implements Ledger {
    private final FakeDesktop desktop = new FakeDesktop();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final AtomicBoolean busDown = new AtomicBoolean();
    private volatile CountDownLatch thawed = new CountDownLatch(0);
    private volatile FakeControl window;
    private volatile FakeControl entry;
    private volatile FakeControl status;
    private volatile FakeControl dialog;

    FakeLedger() {
        open();
    }

    private void open() {
        window = desktop.open(TITLE, TITLE);
        entry = window.field("Entry").state(State.FOCUSED, true).on(command -> {
            if (command instanceof Command.Press) {
                did("Stamped");
            }
        });
        window.add(Role.CELL, "Cash", Operation.DOUBLE_CLICK).on(command -> did("Opened Cash"));
        window.button("Add").onClick(() -> did("Added"));
        status = window.label("Ready");
    }

    /** Like a toolkit, it drops what comes while a modal is up. */
    private void did(String verb) {
        if (dialog == null) {
            log.add(verb + " " + entry.value());
            status.name(verb + " " + entry.value());
        }
    }

    /** A frozen app still carries out, once thawed, the call that it was sent. */
    @Override
    public DesktopBackend backend() {
        Tap tap = (method, call) -> {
            if (!method.equals("halt")) {
                thawed.await();
                if (busDown.getAndSet(false)) {
                    throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The bus has gone.");
                }
            }
            return call.call();
        };
        return tap.on(desktop);
    }

    @Override
    public String program() {
        return TITLE;
    }

    @Override
    public void suffer(Fault fault) {
        switch (fault) {
            case APP_DIES -> window.remove();
            case APP_FREEZES -> thawed = new CountDownLatch(1);
            case BUS_RESTARTS -> busDown.set(true);
            case DIALOG_COMES_LATE -> {
                dialog = window.dialog("Reminder");
                dialog.button("Later").onClick(this::closeDialog);
            }
            case FOCUS_IS_STOLEN -> {
                entry.state(State.FOCUSED, false);
                desktop.open("Thief", "Thief").on(command -> log.add("The thief got " + command));
            }
            case WINDOW_MOVES -> window.edit(moved -> moved.bounds(new Bounds(50, 50, 400, 200)));
            default -> throw new IllegalArgumentException(fault + " is not the app's");
        }
    }

    private void closeDialog() {
        if (dialog != null) {
            dialog.remove();
            dialog = null;
        }
    }

    @Override
    public void recover() {
        thawed.countDown();
        busDown.set(false);
        closeDialog();
        entry.state(State.FOCUSED, true);
        if (desktop.windows(Deadline.after(Duration.ZERO)).stream()
                .noneMatch(open -> open.title().equals(TITLE))) {
            open();
        }
    }

    @Override
    public List<String> log() {
        return List.copyOf(log);
    }
}
