package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.AxFailure;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** One action on one window: calls on its controls, and waits for their results. */
public final class ActionAttempt {
    private static final Duration SETTLE = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(40);

    final AxApi ax;
    public final WindowReader reader;
    public final SendPermit permit;
    private final Executor actors;

    public ActionAttempt(AxApi ax, WindowReader reader, SendPermit permit, Executor actors) {
        this.ax = ax;
        this.reader = reader;
        this.permit = permit;
        this.actors = actors;
    }

    public WindowReader.Reading look() {
        return reader.read(WindowReader.Reuse.ABILITIES_AND_MENUS, permit.deadline());
    }

    /** False, with nothing sent, if the element has no action of that name. */
    boolean act(UiElement ui, String action) {
        return act(Transport.NATIVE, ui, action);
    }

    /** @param transport {@code NONE} for what only gets a control ready, and changes nothing that matters */
    boolean act(Transport transport, UiElement ui, String action) {
        boolean offered = ax.actions(ui).contains(action);
        if (offered) {
            call(transport, () -> ax.performing(ui, action));
        }
        return offered;
    }

    /** False, with nothing sent, if the attribute cannot be set. */
    boolean set(UiElement ui, Attribute attribute, Object value) {
        boolean settable = ax.isSettable(ui, attribute);
        if (settable) {
            call(Transport.NATIVE, () -> ax.setting(ui, attribute, value));
        }
        return settable;
    }

    /** Sets what only gets a control ready, and says whether the app took it. */
    boolean prepare(UiElement ui, Attribute attribute, Object value) {
        permit.check();
        return ax.set(ui, attribute, value);
    }

    /** Waits a little for something that an action should bring about. */
    boolean await(BooleanSupplier condition) {
        return permit.await(reader.watch.changes, condition, POLL, SETTLE);
    }

    /** Tells, when it is asked later, whether the window differs from its last reading. */
    BooleanSupplier watchWindow() {
        Optional<List<Element>> before = reader.remembered().map(Snapshot::elements);
        return () ->
                before.filter(was -> !was.equals(look().snapshot().elements())).isPresent();
    }

    Node value(UiElement ui) {
        return ax.read(ui, Attribute.VALUE);
    }

    /** On a thread of its own: the call may not return until a dialog or menu that it opened closes. */
    private void call(Transport transport, Supplier<IntSupplier> preparation) {
        Set<UiElement> before = reader.surfaces();
        BooleanSupplier changed = watchWindow();
        CompletableFuture<Integer> result =
                permit.send(transport, () -> CompletableFuture.supplyAsync(preparation.get()::getAsInt, actors));
        while (true) {
            Optional<Integer> answer = Waits.result(result, permit.deadline().atMost(POLL));
            if (answer.equals(Optional.of(0))) {
                return;
            }
            boolean blocked = answer.isEmpty() || answer.get() == AxFailure.CANNOT_COMPLETE;
            if (blocked && (!reader.isAlive() || !before.containsAll(reader.surfaces()))) {
                return;
            }
            if (answer.filter(AxFailure::isInconclusive).isPresent()) {
                if (await(changed)) {
                    return;
                }
                throw new Refusal("The app answered with AXError " + answer.get()
                        + ", and may have done it all the same. Look before you try again.");
            }
            if (answer.isPresent()) {
                throw AxFailure.of(answer.get());
            }
            permit.check();
        }
    }
}
