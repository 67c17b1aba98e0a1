package io.github.jevcua.helper;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Waits;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A back end whose every method runs in a helper, which is replaced when it hangs or dies. */
final class Forwarder implements InvocationHandler {
    /** How long past its deadline a back end may take to say so itself, before it counts as hung. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Class<?> provider;
    private final Map<String, String> environment;
    private Child child;
    private int generation;
    private long halts;
    private boolean closed;

    private Forwarder(Class<?> provider, Map<String, String> environment) {
        this.provider = provider;
        this.environment = Map.copyOf(environment);
        child = new Child(provider, environment, "", Opening.Purpose.SERVE);
    }

    static DesktopBackend open(Class<?> provider, Map<String, String> environment) {
        Forwarder forwarder = new Forwarder(provider, environment);
        try {
            forwarder.child.awaitOpen(Deadline.after(Child.START));
        } catch (DesktopException e) {
            forwarder.child.kill("did not open.");
            throw e;
        }
        return (DesktopBackend) Proxy.newProxyInstance(
                DesktopBackend.class.getClassLoader(), new Class<?>[] {DesktopBackend.class}, forwarder);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) {
        List<Object> arguments = given == null ? List.of() : List.of(given);
        return switch (method.getName()) {
            case "equals" -> proxy == arguments.get(0);
            case "hashCode" -> hashCode();
            case "toString" -> provider.getName() + " in a helper process";
            case "close" -> {
                markClosed().close();
                yield null;
            }
            case Request.HALT -> {
                halt();
                yield null;
            }
            default -> method.getReturnType() == Outcome.class ? act(method, arguments) : read(method, arguments);
        };
    }

    private Object read(Method method, List<Object> arguments) {
        Deadline deadline = deadlineIn(arguments);
        Child helper = ready(deadline);
        Reply reply = await(helper, helper.ask(method.getName(), arguments), deadline);
        return method.getReturnType() == Snapshot.class
                ? helper.snapshotIn(reply)
                : helper.codec.read(reply.orThrow(), method.getGenericReturnType());
    }

    private Outcome act(Method method, List<Object> arguments) {
        Deadline deadline = deadlineIn(arguments);
        long haltsBefore = halts();
        Child helper = ready(deadline);
        CompletableFuture<Reply> asked;
        synchronized (this) {
            if (halts != haltsBefore) {
                return HelperMain.HALTED;
            }
            asked = helper.ask(method.getName(), arguments);
        }
        Reply reply;
        try {
            reply = await(helper, asked, deadline);
        } catch (DesktopException interrupted) {
            helper.halt();
            return unproven(String.valueOf(interrupted.getMessage()));
        }
        if (reply.failure() != null && helper.hasEnded()) {
            recover();
            return unproven(reply.value().asText());
        }
        return reply.failure() == ReasonCode.STALE
                ? Outcome.stale(reply.value().asText())
                : helper.codec.read(reply.orThrow(), Outcome.class);
    }

    private static Outcome unproven(String why) {
        return Outcome.unproven(Outcome.Transport.NONE, "The action may have been sent. " + why);
    }

    private static Reply await(Child helper, CompletableFuture<Reply> reply, Deadline deadline) {
        return Waits.result(reply, Deadline.after(deadline.remaining().plus(GRACE)))
                .orElseGet(() -> {
                    helper.kill("hung, and was ended. Check that the app responds, and try again.");
                    return reply.join();
                });
    }

    private Child ready(Deadline deadline) {
        Child helper;
        synchronized (this) {
            if (closed) {
                throw new DesktopException(ReasonCode.STOPPED, "The back end is closed. Open a new one.");
            }
            if (child.hasEnded()) {
                replace(Opening.Purpose.SERVE);
            }
            helper = child;
        }
        helper.awaitOpen(deadline);
        return helper;
    }

    /** At once rather than at the next call, since a key may be down. */
    private synchronized void recover() {
        try {
            if (!closed) {
                replace(Opening.Purpose.RECOVER);
            }
        } catch (DesktopException expected) {
            // The action's outcome matters more. The next call fails in the same way, and says why.
        }
    }

    private synchronized void replace(Opening.Purpose purpose) {
        child = new Child(provider, environment, "h" + ++generation + ".", purpose);
    }

    private synchronized void halt() {
        halts++;
        child.halt();
    }

    private synchronized long halts() {
        return halts;
    }

    private synchronized Child markClosed() {
        closed = true;
        return child;
    }

    private static Deadline deadlineIn(List<Object> arguments) {
        return !arguments.isEmpty() && arguments.get(arguments.size() - 1) instanceof Deadline deadline
                ? deadline
                : Deadline.after(Child.START);
    }
}
