package io.github.jevcua.atspi.internal.input;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.AppConnection;
import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusConnection;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.WindowReader;
import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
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
import org.jspecify.annotations.Nullable;

/** One action on one window: calls on its controls, and waits for their results.  */
public final class ActionAttempt {

    private static final Duration RECHECK = Duration.ofMillis(15);
    private static final int MAX_ACTIONS = 64;

    private final WindowReader reader;
    private final Deadline deadline;
    final SendPermit permit;
    private @Nullable Control lastRead;
    private Deadline sinceLastRead = Deadline.after(Duration.ZERO);

    public ActionAttempt(WindowReader reader, SendPermit permit) {
        this.reader = reader;
        this.permit = permit;
        deadline = permit.deadline();
    }

    public WindowReader reader() {
        return reader;
    }

    public Deadline deadline() {
        return deadline;
    }

    public WindowReading look() {
        return reader.look(deadline);
    }

    WindowReading lookAfresh() {
        reader.tree().invalidateAll();
        return look();
    }

    /** The control as it is now; empty if it has gone. */
    Optional<Control> reread(Control control) {
        reader.tree().invalidate(control.node());
        Optional<Control> now = look().find(control.element().id());
        lastRead = now.orElse(null);
        sinceLastRead = Deadline.after(RECHECK);
        return now;
    }

    /** Whether this is what {@link #reread} has only just given, with no input or event since. */
    boolean isLastRead(Control control) {
        return control.equals(lastRead)
                && !sinceLastRead.expired()
                && !permit.hasSent()
                && reader.latest().snapshot().revision()
                        == reader.app().changes().revision().count();
    }

    boolean await(BooleanSupplier condition) {
        return await(condition, Display.RESPONSE);
    }

    public boolean await(BooleanSupplier condition, Duration limit) {
        return permit.await(reader.app().changes().revision(), condition, RECHECK, limit);
    }

    boolean awaitThat(Control control, Predicate<Element> wanted) {
        return await(() -> reread(control).map(Control::element).filter(wanted).isPresent());
    }

    public boolean hasNow(Node node, StateFlag flag) {
        return ask(node.ref, AtspiCalls.STATES, StateFlag::read)
                .filter(flag::in)
                .isPresent();
    }

    <T> Optional<T> ask(ObjectRef target, MethodCall call, Function<BusMessage, T> decode) {
        List<T> answers = new ArrayList<>();
        CallBatch batch = new CallBatch(reader.app().reader(deadline));
        batch.ask(target, call, reply -> answers.add(decode.apply(reply)));
        reader.app().finish(batch, deadline);
        return answers.stream().findFirst();
    }

    /** The call that performs the first of these actions that the object has. Never chosen by position. */
    Optional<MethodCall> action(Node node, List<String> preferred) {
        int count = Math.min(
                MAX_ACTIONS,
                ask(node.ref, AtspiCalls.ACTION_COUNT, BusMessage::integer).orElse(0));
        Map<String, Integer> offered = new HashMap<>();
        CallBatch batch = new CallBatch(reader.app().reader(deadline));
        IntStream.range(0, count)
                .forEach(index -> batch.ask(
                        node.ref,
                        AtspiCalls.actionName(index),
                        reply -> offered.putIfAbsent(reply.string().toLowerCase(Locale.ROOT), index)));
        reader.app().finish(batch, deadline);
        return preferred.stream()
                .filter(offered::containsKey)
                .findFirst()
                .map(name -> MethodCall.method(AtspiCalls.ACTION, "DoAction", requireNonNull(offered.get(name))));
    }

    /** Sends a call that does what the command asks, once. Throws unless the app accepts it. */
    void perform(Node node, MethodCall call) {
        permit.willSend(Transport.NATIVE);
        if (!invoke(node, call)) {
            throw new Refusal("The app did not confirm the action, which may still have taken effect. Look again.");
        }
    }

    /** Sends a call, and returns once the app has dealt with it or is running a dialog because of it. */
    public boolean invoke(Node node, MethodCall call) {
        permit.check();
        AppConnection app = reader.app();
        BusConnection actor = app.actor(deadline);
        CompletableFuture<Optional<BusMessage>> reply = actor.send(node.ref, call);
        if (!app.actsOnTheBus(actor)) {
            actor.flush();
            return awaitDirect(actor, reply);
        }
        CompletableFuture<Optional<BusMessage>> behind = actor.send(app.root(), AtspiCalls.ROLE);
        actor.flush();
        // Qt replies after it acts. A later call that overtakes the reply means a dialog is running.
        if (Waits.result(reply.applyToEither(behind, first -> true), deadline.atMost(Display.RESPONSE))
                .isEmpty()) {
            throw unanswered();
        }
        boolean accepted =
                reply.isDone() ? isAccepted(reply.join()) : behind.join().isPresent();
        awaitEvents();
        return accepted;
    }

    private boolean awaitDirect(BusConnection actor, CompletableFuture<Optional<BusMessage>> reply) {
        Deadline limit = deadline.atMost(Display.RESPONSE);
        while (Waits.result(reply, limit.atMost(RECHECK)).isEmpty()) {
            if (reader.app().hasOpenedWindowSince(actor, limit)) {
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
        CallBatch batch = reader.app().inOrderWithEvents();
        batch.ask(reader.app().root(), AtspiCalls.ROLE, role -> {});
        batch.finish(deadline.atMost(Display.RESPONSE));
    }

    private static boolean isAccepted(Optional<BusMessage> reply) {
        return reply.filter(message -> !message.bodyTypes().equals("b") || message.bool())
                .isPresent();
    }

    private static Refusal unanswered() {
        return new Refusal("The app did not answer the action. Look again once it is idle.");
    }
}
