package io.github.jevcua.swing.internal;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ForwardingBackend;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.swingagent.internal.AgentAddress;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A back end whose Swing windows are read and worked through their app's agent. The platform still lists, launches,
 * arranges and pictures them. Other windows pass straight through.
 */
final class SwingBackend extends ForwardingBackend {
    private static final Duration RECHECK = Duration.ofMillis(100);

    private final AgentFolder folder;
    private final boolean attaches;
    private final JavaApps apps;
    private final SendPermit.Issuer permits = new SendPermit.Issuer();
    private final Map<Long, AgentConnection> agents = new ConcurrentHashMap<>();
    private final Map<String, SwingWindow> known = new HashMap<>();
    private final Set<Long> triedToAttach = new HashSet<>();

    SwingBackend(DesktopBackend inner, AgentFolder folder, boolean attaches) {
        super(inner);
        this.folder = folder;
        this.attaches = attaches;
        apps = new JavaApps(inner, folder);
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        for (long pid : List.copyOf(agents.keySet())) {
            if (ProcessHandle.of(pid).isEmpty()) {
                requireNonNull(agents.remove(pid)).close();
                known.values().removeIf(window -> window.ref().pid() == pid);
            }
        }
        return inner.windows(deadline).stream().map(apps::identified).toList();
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return apps.resolve(nameCommandOrUri, deadline);
    }

    /** The platform cannot tell a Java app's splash screen from its window. */
    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        WindowRef first = apps.launched(inner.launch(launch, deadline), launch);
        while (agentOf(first.pid()).isPresent() && !deadline.expired()) {
            Optional<WindowRef> ready = windows(deadline).stream()
                    .filter(window -> window.pid() == first.pid())
                    .sorted(Comparator.comparing(window -> !window.id().equals(first.id())))
                    .filter(window -> swing(window, deadline).isPresent())
                    .findFirst();
            if (ready.isPresent()) {
                return ready.get();
            }
            Waits.sleep(deadline.atMost(RECHECK));
        }
        return first;
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return read(window, deadline).orElseGet(() -> inner.observe(window, deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return read(window, deadline).orElseGet(() -> inner.observeAfresh(window, deadline));
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        SwingWindow swing = known.get(window.id());
        return swing == null ? inner.awaitChange(window, since, deadline) : swing.awaitChange(since, deadline);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        SwingWindow swing = known.get(window.id());
        return swing == null
                ? inner.perform(window, command, deadline)
                : new SwingPerformer(swing, inner, permits.issue(deadline)).perform(command);
    }

    /** Java does not notice the keys that X11 lends for characters outside the layout, so the agent types. */
    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        SwingWindow swing = known.get(window.id());
        if (swing == null || !(gesture instanceof Gesture.Keystrokes keys)) {
            return inner.gesture(window, gesture, deadline);
        }
        return swing.read(deadline).snapshot().elements().stream()
                .findFirst()
                .map(root -> perform(window, new Command.Insert(root, keys.text()), deadline))
                .orElseGet(() -> Outcome.stale("The window has closed."));
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        if (known.containsKey(window.id())) {
            return "It draws its own controls.";
        } else if (RunningJvms.mainOf(window.pid()).isEmpty()) {
            return inner.explainEmptyTree(window, deadline);
        }
        return !folder.obstacle().isEmpty()
                ? folder.obstacle()
                : "It is a Java app that has no agent in it. Close it and have it launched"
                        + (attaches
                                ? ", as the agent could not be attached."
                                : ", or have the host set attach-to-java-apps.");
    }

    @Override
    public void halt() {
        permits.revoke();
        inner.halt();
    }

    @Override
    public void close() {
        agents.values().forEach(AgentConnection::close);
        inner.close();
    }

    /** The runtime looks only at windows that the host allows, so no other app is attached to. */
    private Optional<Snapshot> read(WindowRef window, Deadline deadline) {
        if (attaches
                && agentOf(window.pid()).isEmpty()
                && triedToAttach.add(window.pid())
                && RunningJvms.mainOf(window.pid()).isPresent()) {
            folder.jar().ifPresent(jar -> RunningJvms.loadAgent(window.pid(), jar, folder.path(), deadline));
        }
        return swing(window, deadline).map(swing -> swing.read(deadline).snapshot());
    }

    private Optional<SwingWindow> swing(WindowRef window, Deadline deadline) {
        return Optional.ofNullable(known.computeIfAbsent(
                window.id(),
                id -> agentOf(window.pid())
                        .flatMap(agent -> pair(window, agent, deadline))
                        .orElse(null)));
    }

    /** By the title and place that the window has now, as the two sides share no id. */
    private Optional<SwingWindow> pair(WindowRef window, AgentConnection agent, Deadline deadline) {
        return inner.observeAfresh(window, deadline).elements().stream()
                .findFirst()
                .flatMap(outline -> SwingWindow.find(window, outline, agent, deadline));
    }

    private Optional<AgentConnection> agentOf(long pid) {
        return folder.addressOf(pid)
                .filter(address -> address.version == AgentAddress.VERSION)
                .map(address -> agents.computeIfAbsent(pid, unconnected -> new AgentConnection(address)));
    }
}
