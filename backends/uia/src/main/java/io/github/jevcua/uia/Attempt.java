package io.github.jevcua.uia;

import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One action on one window: calls on its controls, and waits for their results. */
final class Attempt {
    private static final Duration SETTLE = Duration.ofSeconds(2);

    final Desk desk;
    final Scene scene;
    final SendPermit ticket;
    private final Executor actors;

    Attempt(Desk desk, Scene scene, SendPermit ticket, Executor actors) {
        this.desk = desk;
        this.scene = scene;
        this.ticket = ticket;
        this.actors = actors;
    }

    /** Calls a pattern's method, which is the action itself. */
    void act(Node node, Ability ability, Slot method, Object... arguments) {
        call(Transport.NATIVE, node.element(), ability, pattern -> pattern.attempt(method, arguments), method);
    }

    /** Calls a method that only gets a control ready, and changes nothing that matters. */
    void prepare(Com element, Ability ability, Slot method) {
        call(Transport.NONE, element, ability, pattern -> pattern.attempt(method), method);
    }

    void setText(Node node, String text) {
        Slot method = Slot.IUIAutomationValuePattern_SetValue;
        Variants variants = desk.automation.variants();
        call(
                Transport.NATIVE,
                node.element(),
                Ability.VALUE,
                pattern -> variants.withString(text, string -> pattern.attempt(method, string)),
                method);
    }

    /** Waits a little for something that an action should bring about. */
    boolean await(BooleanSupplier condition) {
        return await(condition, SETTLE);
    }

    boolean await(BooleanSupplier condition, Duration limit) {
        BooleanSupplier checked = () -> {
            ticket.check();
            return condition.getAsBoolean();
        };
        return scene.changes().until(checked, Scene.RECHECK, ticket.deadline().atMost(limit));
    }

    boolean awaitThat(Control control, Predicate<Control> condition) {
        return await(
                () -> scene.reread(control.element().id()).filter(condition).isPresent());
    }

    Control reread(Control control) {
        return scene.reread(control.element().id())
                .orElseThrow(() -> new Refusal(control.element().label() + " has gone."));
    }

    void pause(Duration duration) {
        new ChangeCounter().awaitAfter(0, ticket.deadline().atMost(duration));
    }

    /** On a thread of its own, which owns the pattern: the call may not return until a dialog that it opened closes. */
    private void call(Transport transport, Com element, Ability ability, Function<Com, Integer> call, Slot method) {
        Set<Long> before = handles();
        Com pattern = Automation.pattern(element, ability);
        CompletableFuture<Integer> result;
        try {
            result = ticket.send(
                    transport,
                    () -> CompletableFuture.supplyAsync(
                            () -> {
                                try (pattern) {
                                    return call.apply(pattern);
                                }
                            },
                            actors));
        } catch (RuntimeException e) {
            pattern.close();
            throw e;
        }
        while (true) {
            Optional<Integer> answer = Waits.result(result, ticket.deadline().atMost(Scene.RECHECK));
            if (answer.isPresent()) {
                ComFailure.check(answer.get(), method.name());
                return;
            }
            if (!before.containsAll(handles())) {
                return;
            }
            ticket.check();
        }
    }

    private Set<Long> handles() {
        return scene.frames().stream().map(Frame::handle).collect(Collectors.toSet());
    }
}
