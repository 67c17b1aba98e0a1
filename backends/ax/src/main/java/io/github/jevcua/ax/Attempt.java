package io.github.jevcua.ax;

import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** One action on one window: calls on its controls, and waits for their results. */
final class Attempt {
    private static final Duration SETTLE = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(40);

    final Desk desk;
    final Ax ax;
    final Scene scene;
    final SendPermit ticket;
    private final Executor actors;

    Attempt(Desk desk, Scene scene, SendPermit ticket, Executor actors) {
        this.desk = desk;
        this.scene = scene;
        this.ticket = ticket;
        this.actors = actors;
        ax = desk.ax;
    }

    Scene.Reading look() {
        return scene.read(Scene.Reuse.ABILITIES_AND_MENUS, ticket.deadline());
    }

    /** False, with nothing sent, if the element has no action of that name. */
    boolean act(Ui ui, String action) {
        return act(Transport.NATIVE, ui, action);
    }

    /** @param transport {@code NONE} for what only gets a control ready, and changes nothing that matters */
    boolean act(Transport transport, Ui ui, String action) {
        boolean offered = ax.actions(ui).contains(action);
        if (offered) {
            call(transport, () -> ax.performing(ui, action));
        }
        return offered;
    }

    /** False, with nothing sent, if the attribute cannot be set. */
    boolean set(Ui ui, Attribute attribute, Object value) {
        boolean settable = ax.isSettable(ui, attribute);
        if (settable) {
            call(Transport.NATIVE, () -> ax.setting(ui, attribute, value));
        }
        return settable;
    }

    /** Sets what only gets a control ready, and says whether the app took it. */
    boolean prepare(Ui ui, Attribute attribute, Object value) {
        ticket.check();
        return ax.set(ui, attribute, value);
    }

    /** Waits a little for something that an action should bring about. */
    boolean await(BooleanSupplier condition) {
        BooleanSupplier checked = () -> {
            ticket.check();
            return condition.getAsBoolean();
        };
        return scene.watch.changes.until(checked, POLL, ticket.deadline().atMost(SETTLE));
    }

    Node value(Ui ui) {
        return ax.read(ui, Attribute.VALUE);
    }

    void pause(Duration duration) {
        new ChangeCounter().awaitAfter(0, ticket.deadline().atMost(duration));
    }

    /** On a thread of its own: the call may not return until a dialog or menu that it opened closes. */
    private void call(Transport transport, Supplier<IntSupplier> preparation) {
        Set<Ui> before = scene.surfaces();
        CompletableFuture<Integer> result =
                ticket.send(transport, () -> CompletableFuture.supplyAsync(preparation.get()::getAsInt, actors));
        while (true) {
            Optional<Integer> answer = Waits.result(result, ticket.deadline().atMost(POLL));
            if (answer.equals(Optional.of(0))) {
                return;
            }
            boolean blocked = answer.isEmpty() || answer.get() == AxFailure.CANNOT_COMPLETE;
            if (blocked && (!scene.isAlive() || !before.containsAll(scene.surfaces()))) {
                return;
            }
            if (answer.isPresent()) {
                throw AxFailure.of(answer.get());
            }
            ticket.check();
        }
    }
}
