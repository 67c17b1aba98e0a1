package io.github.jevcua.swingagent.internal;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Paths;

/**
 * Starts the agent. AWT makes one when it starts in an app that names this class as an assistive technology, so a JVM
 * that opens no window never runs any of it.
 */
public final class Agent {
    /** The system property that names the folder in which the agent says how to reach it. */
    public static final String FOLDER = "jev.swing.folder";

    private static boolean started;

    public Agent() {
        String folder = System.getProperty(FOLDER);
        if (folder != null && !GraphicsEnvironment.isHeadless()) {
            try {
                start(folder);
            } catch (IOException | RuntimeException e) {
                // AWT would end the app over this.
                System.err.println("The jev agent could not start: " + e);
            }
        }
    }

    /** Called when the agent is attached to an app that is running. */
    public static void agentmain(String folder) throws IOException {
        start(folder);
    }

    private static synchronized void start(String folder) throws IOException {
        if (!started) {
            AgentServer.start(Paths.get(folder));
            started = true;
        }
    }
}
