package io.github.jevcua.swingagent.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.UUID;

/**
 * How to reach an app's agent, in a file that only the app's user can read. Each side proves with a password of its own
 * that it knows the file, so another user can neither drive the app nor pose as it.
 */
public final class AgentAddress {
    /** Raised with any change to what the two sides send. */
    public static final int VERSION = 1;

    public final int version;
    public final int port;
    public final String hostPassword;
    public final String agentPassword;

    /** The jar or main class that the JVM was started with, without the app's arguments. */
    public final String main;

    public final String classPath;
    public final String directory;

    private AgentAddress(DataInputStream in) throws IOException {
        version = in.readInt();
        port = in.readInt();
        hostPassword = Wire.readText(in);
        agentPassword = Wire.readText(in);
        main = Wire.readText(in);
        classPath = Wire.readText(in);
        directory = Wire.readText(in);
    }

    AgentAddress(int port) {
        version = VERSION;
        this.port = port;
        hostPassword = UUID.randomUUID().toString();
        agentPassword = UUID.randomUUID().toString();
        classPath = System.getProperty("java.class.path", "");
        directory = System.getProperty("user.dir", "");
        String command = System.getProperty("sun.java.command", "");
        main = classPath.endsWith(".jar") && command.startsWith(classPath) ? classPath : command.split(" ", 2)[0];
    }

    /** The same on both sides, whichever kind of address each JVM prefers. */
    public static InetAddress loopback() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }

    public static Path file(Path folder, long pid) {
        return folder.resolve(pid + ".agent");
    }

    public static AgentAddress read(Path file) throws IOException {
        return new AgentAddress(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file))));
    }

    void publish(Path folder) throws IOException {
        // A temporary file is made for its owner alone.
        Path draft = Files.createTempFile(folder, "agent", ".new");
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(draft))) {
            out.writeInt(version);
            out.writeInt(port);
            for (String text : Arrays.asList(hostPassword, agentPassword, main, classPath, directory)) {
                Wire.writeText(out, text);
            }
        }
        Files.move(draft, file(folder, ownPid()), StandardCopyOption.ATOMIC_MOVE)
                .toFile()
                .deleteOnExit();
    }

    /** Java 8 has no {@code ProcessHandle}, and a trimmed later runtime may have no management module. */
    private static long ownPid() {
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            return (Long)
                    handle.getMethod("pid").invoke(handle.getMethod("current").invoke(null));
        } catch (ReflectiveOperationException onJava8) {
            return Long.parseLong(ManagementFactory.getRuntimeMXBean().getName().split("@", 2)[0]);
        }
    }
}
