package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.Variants;
import io.github.jevcua.uia.internal.tree.AutomationClient;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;
import io.github.jevcua.uia.internal.tree.WindowReader;
import io.github.jevcua.uia.internal.tree.WindowReading;
import io.github.jevcua.uia.internal.win32.FrameWindow;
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
public final class ActionAttempt {
    private static final Duration SETTLE = Duration.ofSeconds(2);

    final AutomationClient automation;
    public final WindowReader reader;
    public final SendPermit permit;
    private final Executor actors;

    public ActionAttempt(AutomationClient automation, WindowReader reader, SendPermit permit, Executor actors) {
        this.automation = automation;
        this.reader = reader;
        this.permit = permit;
        this.actors = actors;
    }

    /** Calls a pattern's method, which is the action itself. */
    void act(Node node, ControlPattern pattern, ComMethod method, Object... arguments) {
        call(Transport.NATIVE, node.element(), pattern, instance -> instance.attempt(method, arguments), method);
    }

    /** Calls a method that only gets a control ready, and changes nothing that matters. */
    void prepare(ComObject element, ControlPattern pattern, ComMethod method) {
        call(Transport.NONE, element, pattern, instance -> instance.attempt(method), method);
    }

    void setText(Node node, String text) {
        ComMethod method = ComMethod.IUIAutomationValuePattern_SetValue;
        Variants variants = automation.variants();
        call(
                Transport.NATIVE,
                node.element(),
                ControlPattern.VALUE,
                instance -> variants.withString(text, string -> instance.attempt(method, string)),
                method);
    }

    /** Waits a little for something that an action should bring about. */
    boolean await(BooleanSupplier condition) {
        return await(condition, SETTLE);
    }

    boolean await(BooleanSupplier condition, Duration limit) {
        return permit.await(reader.changes(), condition, WindowReader.RECHECK, limit);
    }

    WindowReading lookAfresh() {
        reader.invalidate();
        return reader.look();
    }

    boolean awaitThat(Control control, Predicate<Control> condition) {
        return await(
                () -> reader.reread(control.element().id()).filter(condition).isPresent());
    }

    Control reread(Control control) {
        return reader.reread(control.element().id())
                .orElseThrow(() -> new Refusal(control.element().label() + " has gone."));
    }

    /** On a thread of its own, which owns the pattern: the call may not return until a dialog that it opened closes. */
    private void call(
            Transport transport,
            ComObject element,
            ControlPattern pattern,
            Function<ComObject, Integer> call,
            ComMethod method) {
        Set<Long> before = handles();
        ComObject instance = AutomationClient.pattern(element, pattern);
        CompletableFuture<Integer> result;
        try {
            result = permit.send(
                    transport,
                    () -> CompletableFuture.supplyAsync(
                            () -> {
                                try (instance) {
                                    return call.apply(instance);
                                }
                            },
                            actors));
        } catch (RuntimeException e) {
            instance.close();
            throw e;
        }
        while (true) {
            Optional<Integer> answer = Waits.result(result, permit.deadline().atMost(WindowReader.RECHECK));
            if (answer.isPresent()) {
                ComFailure.check(answer.get(), method.name());
                return;
            }
            if (!before.containsAll(handles())) {
                return;
            }
            permit.check();
        }
    }

    private Set<Long> handles() {
        return reader.frames().stream().map(FrameWindow::handle).collect(Collectors.toSet());
    }
}
