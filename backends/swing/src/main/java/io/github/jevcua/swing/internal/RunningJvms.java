package io.github.jevcua.swing.internal;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import com.sun.tools.attach.VirtualMachineDescriptor;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The user's other JVMs, through the JDK's own tools. A plain runtime lacks those. */
final class RunningJvms {
    private RunningJvms() {}

    static boolean areReachable() {
        return ModuleLayer.boot().findModule("jdk.attach").isPresent();
    }

    /** The jar or main class of that process, if it is a JVM. Asking does not touch it. */
    static Optional<String> mainOf(long pid) {
        return areReachable()
                ? Tools.find(pid).map(jvm -> jvm.displayName().replaceFirst("(?s)^(.*?\\.jar|\\S*)(?:\\s.*)?$", "$1"))
                : Optional.empty();
    }

    /** Only for a process that {@link #mainOf} knows: attaching begins with a signal that would end any other program. */
    static void loadAgent(long pid, Path jar, Path folder, Deadline deadline) {
        CompletableFuture<Boolean> loading = CompletableFuture.supplyAsync(
                () -> Tools.load(pid, jar, folder),
                work -> DaemonThreads.create("jev-attach", work).start());
        Waits.result(loading, deadline);
    }

    /** Apart, so that the JDK's classes are loaded only where they exist. */
    private static final class Tools {
        static Optional<VirtualMachineDescriptor> find(long pid) {
            return VirtualMachine.list().stream()
                    .filter(jvm -> jvm.id().equals(String.valueOf(pid)))
                    .findFirst();
        }

        static boolean load(long pid, Path jar, Path folder) {
            try {
                VirtualMachine jvm = VirtualMachine.attach(String.valueOf(pid));
                try {
                    jvm.loadAgent(jar.toString(), folder.toString());
                } finally {
                    jvm.detach();
                }
                return true;
            } catch (IOException | AttachNotSupportedException | AgentLoadException | AgentInitializationException e) {
                // The agent's address tells whether it started: Java 8 reports a success in a way that later JDKs take
                // for a failure.
                return false;
            }
        }
    }
}
