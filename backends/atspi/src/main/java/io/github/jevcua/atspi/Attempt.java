package io.github.jevcua.atspi;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One command on its way to an app. It remembers whether anything that may have an effect has gone out. */
final class Attempt {
    /** How long an app may take to show the direct result of one step. */
    static final Duration RESPONSE = Duration.ofSeconds(3);

    private static final Duration RECHECK = Duration.ofMillis(15);
    private static final int MAX_ACTIONS = 64;

    private final Scene scene;
    private final Deadline deadline;
    private final BooleanSupplier halted;
    private Transport transport = Transport.NONE;

    Attempt(Scene scene, Deadline deadline, BooleanSupplier halted) {
        this.scene = scene;
        this.deadline = deadline;
        this.halted = halted;
    }

    Scene scene() {
        return scene;
    }

    Deadline deadline() {
        return deadline;
    }

    /** How the last effective step was sent; {@code NONE} until there has been one. */
    Transport transport() {
        return transport;
    }

    void checkRunning() {
        if (halted.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new Refusal("The action was stopped.");
        }
        if (deadline.expired()) {
            throw new Refusal("Time ran out. Allow the subtask more time.");
        }
    }

    void sending(Transport by) {
        checkRunning();
        transport = by;
    }

    /** What was sent so far has changed nothing, as when a list was only opened. */
    void undone() {
        transport = Transport.NONE;
    }

    View look() {
        return scene.look(deadline);
    }

    View lookAfresh() {
        scene.tree().distrustAll();
        return look();
    }

    /** The control as it is now; empty if it has gone. */
    Optional<Control> reread(Control control) {
        scene.tree().distrust(control.node());
        return look().find(control.element().id());
    }

    boolean await(BooleanSupplier condition) {
        return await(condition, RESPONSE);
    }

    boolean await(BooleanSupplier condition, Duration limit) {
        BooleanSupplier checked = () -> {
            checkRunning();
            return condition.getAsBoolean();
        };
        return scene.app().changes().revision().until(checked, RECHECK, deadline.atMost(limit));
    }

    boolean awaitThat(Control control, Predicate<Element> wanted) {
        return await(() -> reread(control).map(Control::element).filter(wanted).isPresent());
    }

    boolean hasNow(Node node, Flag flag) {
        return ask(node.ref, Atspi.STATES, Flag::read).filter(flag::in).isPresent();
    }

    <T> Optional<T> ask(Ref target, Call call, Function<Message, T> reader) {
        List<T> answers = new ArrayList<>();
        Batch batch = new Batch(scene.app().reader(deadline));
        batch.ask(target, call, reply -> answers.add(reader.apply(reply)));
        scene.app().finish(batch, deadline);
        return answers.stream().findFirst();
    }

    /** The call that performs the first of these actions that the object has. Never chosen by position. */
    Optional<Call> action(Node node, List<String> preferred) {
        int count = Math.min(
                MAX_ACTIONS, ask(node.ref, Atspi.ACTION_COUNT, Message::integer).orElse(0));
        Map<String, Integer> offered = new HashMap<>();
        Batch batch = new Batch(scene.app().reader(deadline));
        IntStream.range(0, count)
                .forEach(index -> batch.ask(
                        node.ref,
                        Atspi.actionName(index),
                        reply -> offered.putIfAbsent(reply.string().toLowerCase(Locale.ROOT), index)));
        scene.app().finish(batch, deadline);
        return preferred.stream()
                .filter(offered::containsKey)
                .findFirst()
                .map(name -> Call.method(Atspi.ACTION, "DoAction", requireNonNull(offered.get(name))));
    }

    /** Sends a call that does what the command asks, once. Throws unless the app accepts it. */
    void perform(Node node, Call call) {
        sending(Transport.NATIVE);
        if (!invoke(node, call)) {
            throw new Refusal("The app did not confirm the action, which may still have taken effect. Look again.");
        }
    }

    /** Sends a call, and returns once the app has dealt with it or is running a dialog because of it. */
    boolean invoke(Node node, Call call) {
        checkRunning();
        App app = scene.app();
        Connection actor = app.actor(deadline);
        CompletableFuture<Optional<Message>> reply = actor.send(node.ref, call);
        if (!app.actsOnTheBus(actor)) {
            actor.flush();
            return awaitDirect(actor, reply);
        }
        CompletableFuture<Optional<Message>> behind = actor.send(app.root(), Atspi.ROLE);
        actor.flush();
        // Qt replies after it acts. A later call that overtakes the reply means a dialog is running.
        if (Waits.result(reply.applyToEither(behind, first -> true), deadline.atMost(RESPONSE))
                .isEmpty()) {
            throw unanswered();
        }
        boolean accepted =
                reply.isDone() ? isAccepted(reply.join()) : behind.join().isPresent();
        awaitEvents();
        return accepted;
    }

    private boolean awaitDirect(Connection actor, CompletableFuture<Optional<Message>> reply) {
        Deadline limit = deadline.atMost(RESPONSE);
        while (Waits.result(reply, limit.atMost(RECHECK)).isEmpty()) {
            if (scene.app().hasOpenedWindowSince(actor, limit)) {
                return true;
            }
            if (limit.expired()) {
                throw unanswered();
            }
        }
        // ATK replies to an action before it acts.
        awaitEvents();
        return isAccepted(reply.join());
    }

    private void awaitEvents() {
        Batch batch = scene.app().inOrderWithEvents();
        batch.ask(scene.app().root(), Atspi.ROLE, role -> {});
        batch.finish(deadline.atMost(RESPONSE));
    }

    private static boolean isAccepted(Optional<Message> reply) {
        return reply.filter(message -> !message.bodyTypes().equals("b") || message.bool())
                .isPresent();
    }

    private static Refusal unanswered() {
        return new Refusal("The app did not answer the action. Look again once it is idle.");
    }
}
