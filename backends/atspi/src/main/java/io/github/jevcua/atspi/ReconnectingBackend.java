package io.github.jevcua.atspi;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.WindowRef;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A back end that outlives its accessibility bus: the next search for a window joins the new one. A new bus gives out
 * the old names again, so a window's id says which bus it is from.
 */
final class ReconnectingBackend implements InvocationHandler {
    private static final Set<String> SEARCHES = Set.of("windows", "launch");

    private record Joined(AtspiBackend backend, int rejoins) {
        String prefix() {
            return rejoins == 0 ? "" : rejoins + "#";
        }
    }

    private final Map<String, String> environment;
    private volatile Joined joined;
    private boolean closed;

    private ReconnectingBackend(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        this.joined = new Joined(new AtspiBackend(environment), 0);
    }

    static DesktopBackend open(Map<String, String> environment) {
        return (DesktopBackend) Proxy.newProxyInstance(
                ReconnectingBackend.class.getClassLoader(),
                new Class<?>[] {DesktopBackend.class, InputRecovery.class},
                new ReconnectingBackend(environment));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? arguments != null && proxy == arguments[0] : method.invoke(this);
        }
        Joined now = SEARCHES.contains(method.getName())
                ? rejoined()
                : method.getName().equals("close") ? last() : joined;
        if (arguments != null && arguments[0] instanceof WindowRef window) {
            arguments[0] = ours(window, now);
        }
        try {
            Object answer = method.invoke(now.backend, arguments);
            return answer instanceof List<?> list
                    ? list.stream().map(item -> marked(item, now)).toList()
                    : marked(answer, now);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private synchronized Joined rejoined() {
        Joined old = joined;
        if (!closed && !old.backend.isConnected()) {
            joined = new Joined(new AtspiBackend(environment), old.rejoins + 1);
            old.backend.close();
        }
        return joined;
    }

    private synchronized Joined last() {
        closed = true;
        return joined;
    }

    private static @Nullable Object marked(@Nullable Object answer, Joined now) {
        return answer instanceof WindowRef window ? withId(window, now.prefix() + window.id()) : answer;
    }

    /** Not a closed window, which could count as success: the window is probably still there. */
    private static WindowRef ours(WindowRef window, Joined now) {
        if (!window.id().startsWith(now.prefix())) {
            throw new DesktopException(
                    ReasonCode.STALE,
                    "The accessibility bus was restarted, and what was read is void. Name the app again.");
        }
        return withId(window, window.id().substring(now.prefix().length()));
    }

    private static WindowRef withId(WindowRef window, String id) {
        return new WindowRef(id, window.pid(), window.app(), window.title(), window.front());
    }
}
