package io.github.jevcua.core.backend;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Offers a back end through {@link ServiceLoader}. It loads no native library before {@link #open}. */
public interface BackendProvider {
    /** What the host chooses it by, in any letter case, such as {@code atspi}. */
    String name();

    /** Whether it is the default on this operating system. If not, it is used only when the host names it. */
    default boolean fitsPlatform() {
        return false;
    }

    /** Whether it runs in a child JVM unless the host says otherwise, as its native calls can hang or crash. */
    default boolean prefersIsolation() {
        return false;
    }

    /** What is in place and what is missing, for {@code jev status}. It is quick, and never throws. */
    List<Diagnosis> diagnose(Map<String, String> environment);

    /**
     * @param environment used in place of the process's own, to find the desktop and for the apps that are launched
     * @throws DesktopException if there is no such desktop
     */
    DesktopBackend open(Map<String, String> environment);
}
