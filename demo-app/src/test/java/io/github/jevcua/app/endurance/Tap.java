package io.github.jevcua.app.endurance;

import io.github.jevcua.core.backend.DesktopBackend;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.Callable;

/** Stands between the runtime and a back end, to act around each call. */
interface Tap {
    Object around(String method, Callable<Object> call) throws Exception;

    default DesktopBackend on(DesktopBackend backend) {
        return (DesktopBackend) Proxy.newProxyInstance(
                Tap.class.getClassLoader(),
                new Class<?>[] {DesktopBackend.class},
                (proxy, method, arguments) -> around(method.getName(), () -> {
                    try {
                        return method.invoke(backend, arguments);
                    } catch (InvocationTargetException e) {
                        throw (Exception) e.getCause();
                    }
                }));
    }
}
