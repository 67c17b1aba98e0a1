package io.github.jevcua.swing.internal;

import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Offers the layer {@code swing}, which gives the agent to each Java app that is launched. */
public class SwingLayer implements BackendLayer {
    /** The layer {@code swing-attach}, which also loads the agent into an app that is already running. */
    public static final class Attaching extends SwingLayer {
        @Override
        public String name() {
            return "swing-attach";
        }
    }

    @Override
    public String name() {
        return "swing";
    }

    @Override
    public BackendProvider around(BackendProvider inner) {
        return new WithAgents(inner, this instanceof Attaching);
    }

    private record WithAgents(BackendProvider inner, boolean attaches) implements BackendProvider {
        @Override
        public String name() {
            return inner.name();
        }

        @Override
        public boolean fitsPlatform() {
            return inner.fitsPlatform();
        }

        @Override
        public List<Diagnosis> diagnose(Map<String, String> environment) {
            Diagnosis own = attaches && !RunningJvms.areReachable()
                    ? Diagnosis.missing(
                            "Swing",
                            "cannot attach to running apps",
                            "Run on a full JDK, which has the module jdk.attach.")
                    : Diagnosis.fine(
                            "Swing", attaches ? "in apps that are launched, or running" : "in apps that are launched");
            return Stream.concat(inner.diagnose(environment).stream(), Stream.of(own))
                    .toList();
        }

        @Override
        public DesktopBackend open(Map<String, String> environment) {
            AgentFolder folder = new AgentFolder(environment);
            return new SwingBackend(inner.open(folder.environmentForApps()), folder, attaches);
        }
    }
}
