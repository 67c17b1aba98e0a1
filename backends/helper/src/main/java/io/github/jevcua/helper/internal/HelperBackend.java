package io.github.jevcua.helper.internal;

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
final class HelperBackend implements InvocationHandler {
    /** How long past its deadline a back end may take to say so itself, before it counts as hung. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Class<?> provider;
    private final Map<String, String> environment;
    private HelperProcess child;
    private int generation;
    private long halts;
    private boolean closed;

    private HelperBackend(Class<?> provider, Map<String, String> environment) {
        this.provider = provider;
        this.environment = Map.copyOf(environment);
        child = new HelperProcess(provider, environment, "", OpenRequest.Purpose.SERVE);
    }

    static DesktopBackend open(Class<?> provider, Map<String, String> environment) {
        HelperBackend handler = new HelperBackend(provider, environment);
        try {
            handler.child.awaitOpen(Deadline.after(HelperProcess.START));
        } catch (DesktopException e) {
            handler.child.kill("did not open.");
            throw e;
        }
        return (DesktopBackend) Proxy.newProxyInstance(
                DesktopBackend.class.getClassLoader(), new Class<?>[] {DesktopBackend.class}, handler);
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
            case HelperRequest.HALT -> {
                halt();
                yield null;
            }
            default -> method.getReturnType() == Outcome.class ? act(method, arguments) : read(method, arguments);
        };
    }

    private Object read(Method method, List<Object> arguments) {
        Deadline deadline = deadlineIn(arguments);
        HelperProcess helper = ready(deadline);
        HelperReply reply = await(helper, helper.ask(method.getName(), arguments), deadline);
        return method.getReturnType() == Snapshot.class
                ? helper.snapshotIn(reply)
                : helper.codec.read(reply.orThrow(), method.getGenericReturnType());
    }

    private Outcome act(Method method, List<Object> arguments) {
        Deadline deadline = deadlineIn(arguments);
        long haltsBefore = halts();
        HelperProcess helper = ready(deadline);
        CompletableFuture<HelperReply> asked;
        synchronized (this) {
            if (halts != haltsBefore) {
                return HelperMain.HALTED;
            }
            asked = helper.ask(method.getName(), arguments);
        }
        HelperReply reply;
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

    private static HelperReply await(HelperProcess helper, CompletableFuture<HelperReply> reply, Deadline deadline) {
        return Waits.result(reply, Deadline.after(deadline.remaining().plus(GRACE)))
                .orElseGet(() -> {
                    helper.kill("hung, and was ended. Check that the app responds, and try again.");
                    return reply.join();
                });
    }

    private HelperProcess ready(Deadline deadline) {
        HelperProcess helper;
        synchronized (this) {
            if (closed) {
                throw new DesktopException(ReasonCode.STOPPED, "The back end is closed. Open a new one.");
            }
            if (child.hasEnded()) {
                replace(OpenRequest.Purpose.SERVE);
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
                replace(OpenRequest.Purpose.RECOVER);
            }
        } catch (DesktopException expected) {
            // The action's outcome matters more. The next call fails in the same way, and says why.
        }
    }

    private synchronized void replace(OpenRequest.Purpose purpose) {
        child = new HelperProcess(provider, environment, "h" + ++generation + ".", purpose);
    }

    private synchronized void halt() {
        halts++;
        child.halt();
    }

    private synchronized long halts() {
        return halts;
    }

    private synchronized HelperProcess markClosed() {
        closed = true;
        return child;
    }

    private static Deadline deadlineIn(List<Object> arguments) {
        return !arguments.isEmpty() && arguments.get(arguments.size() - 1) instanceof Deadline deadline
                ? deadline
                : Deadline.after(HelperProcess.START);
    }
}
