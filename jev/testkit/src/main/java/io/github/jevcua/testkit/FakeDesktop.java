package io.github.jevcua.testkit;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.WindowRecording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A desktop in memory, to test an agent or a policy with no real app.
 *
 * <pre>{@code
 * FakeDesktop desktop = new FakeDesktop();
 * FakeControl form = desktop.open("Contacts", "New contact");
 * FakeControl name = form.field("Name");
 * form.button("Save").onClick(() -> form.label("Saved " + name.value()));
 * }</pre>
 */
public final class FakeDesktop implements DesktopBackend {
    private final Map<String, Consumer<FakeControl>> installed = new LinkedHashMap<>();
    private final List<FakeControl> roots = new ArrayList<>();
    private final Map<String, Snapshot> recordings = new HashMap<>();
    private final List<Command> performed = new ArrayList<>();
    private final List<Launch> launched = new ArrayList<>();
    private final Deque<UnaryOperator<Supplier<Outcome>>> faults = new ArrayDeque<>();
    private final @Nullable FakeClock clock;
    private @Nullable FakeControl front;
    private Reply reply = Reply.NONE;
    private long revision;
    private int nextId;
    private String clipboard = "";

    /** Its waits take real time. */
    public FakeDesktop() {
        this.clock = null;
    }

    /** A wait for a change moves this clock on, to the next scheduled change or to the wait's end. */
    public FakeDesktop(FakeClock clock) {
        this.clock = clock;
    }

    /** An app that can be launched; {@code layout} fills each new window. */
    public synchronized void install(String app, Consumer<FakeControl> layout) {
        installed.put(app, layout);
    }

    /** Opens a window in front, and returns it to add controls to. */
    public synchronized FakeControl open(String app, String title) {
        FakeControl window = addRoot(app, null, Role.WINDOW, title);
        front = window;
        return window;
    }

    /**
     * Opens the window that {@code jev probe --record} saved, with its dialogs. Fields and boxes work as any here do. What
     * else the app does is yours to add, to the controls that {@link FakeControl#find} gives.
     *
     * @throws IllegalArgumentException if the file is no recording, or is from a later release
     */
    public synchronized FakeControl load(Path recording) throws IOException {
        Snapshot recorded = WindowRecording.read(recording);
        FakeControl window = open(recorded.application(), recorded.window());
        Map<ElementId, FakeControl> controls = new HashMap<>();
        for (Element element : recorded.elements()) {
            FakeControl parent = controls.get(element.parent());
            FakeControl control = parent != null
                    ? parent.add(element.role(), element.name())
                    : controls.isEmpty() ? window : addRoot(window.app, window, element.role(), element.name());
            controls.put(element.id(), control.become(element));
        }
        recordings.put(window.id().value(), recorded);
        return window;
    }

    /** The commands that took effect, oldest first. */
    public synchronized List<Command> performed() {
        return List.copyOf(performed);
    }

    public synchronized List<Launch> launched() {
        return List.copyOf(launched);
    }

    /** What the last action has left open, or how it was refused. The next command clears it. */
    public synchronized void reply(Reply next) {
        change(() -> reply = next);
    }

    /** The next command is not sent, as when the platform cannot do it. */
    public synchronized void refuseNextCommand(String why) {
        faults.add(perform -> () -> Outcome.notSent(why));
    }

    /** The next command takes effect, and then the call throws. */
    public synchronized void throwAfterNextCommand() {
        faults.add(perform -> () -> {
            var unused = perform.get();
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The app gave no reply.");
        });
    }

    @Override
    public synchronized List<WindowRef> windows(Deadline deadline) {
        return roots.stream()
                .filter(root -> root.owner == null)
                .map(this::reference)
                .toList();
    }

    @Override
    public synchronized List<AppIdentity> installedApps(Deadline deadline) {
        return installed.keySet().stream().map(FakeDesktop::identity).toList();
    }

    @Override
    public synchronized Launch resolve(String command, Deadline deadline) {
        String wanted = command.strip() + " ";
        for (String app : installed.keySet()) {
            if (wanted.regionMatches(true, 0, app + " ", 0, app.length() + 1)) {
                String arguments = wanted.substring(app.length()).strip();
                return new Launch(
                        identity(app), List.of(app), arguments.isEmpty() ? List.of() : List.of(arguments), true);
            }
        }
        throw new DesktopException(ReasonCode.APP_NOT_FOUND, "No app called " + Text.quote(command) + " is installed.");
    }

    @Override
    public synchronized WindowRef launch(Launch launch, Deadline deadline) {
        launched.add(launch);
        FakeControl window = open(launch.app().name(), launch.app().name());
        Objects.requireNonNull(installed.get(launch.app().name())).accept(window);
        return reference(window);
    }

    @Override
    public synchronized Snapshot observe(WindowRef window, Deadline deadline) {
        Snapshot empty = recordings.getOrDefault(
                window.id(), Snapshot.ofClosedWindow(window.app().name(), revision));
        return empty.withElements(controls(window).map(FakeControl::element).toList())
                .atRevision(revision)
                .withReply(reply);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return observe(window, deadline);
    }

    @Override
    public synchronized long awaitChange(WindowRef window, long since, Deadline deadline) {
        try {
            while (revision <= since && !deadline.expired()) {
                if (clock == null) {
                    TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
                } else if (!clock.runNext(deadline)) {
                    break;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return revision;
    }

    @Override
    public synchronized Outcome perform(WindowRef window, Command command, Deadline deadline) {
        Element target = command.target();
        FakeControl control = controls(window)
                .filter(live -> target == null || target.meansTheSameAs(live.element()))
                .findFirst()
                .orElse(null);
        if (control == null) {
            return Outcome.stale("The control has changed.");
        }
        Supplier<Outcome> perform = () -> {
            performed.add(command);
            reply = Reply.NONE;
            control.receive(command);
            return Outcome.confirmed(
                    command instanceof Command.Press ? Outcome.Transport.KEYBOARD : Outcome.Transport.NATIVE);
        };
        return (faults.isEmpty() ? perform : faults.remove().apply(perform)).get();
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        throw new DesktopException(ReasonCode.ACTION_FAILED, "A desktop in memory has no pixels. Capture a real one.");
    }

    @Override
    public synchronized String readClipboard(Deadline deadline) {
        return clipboard;
    }

    @Override
    public synchronized Outcome writeClipboard(String text, Deadline deadline) {
        clipboard = text;
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    @Override
    public boolean isInMemory() {
        return true;
    }

    @Override
    public void halt() {}

    @Override
    public void close() {}

    synchronized FakeControl addRoot(String app, @Nullable FakeControl owner, Role role, String title) {
        FakeControl root = new FakeControl(
                this,
                app,
                owner,
                null,
                Element.builder(newId(), role).name(title).build());
        change(() -> roots.add(root));
        return root;
    }

    synchronized void removeRoot(FakeControl root) {
        change(() -> roots.removeIf(other -> other.equals(root) || root.equals(other.owner)));
    }

    synchronized ElementId newId() {
        nextId++;
        return new ElementId("e" + nextId);
    }

    synchronized void change(Runnable edit) {
        edit.run();
        revision++;
        notifyAll();
    }

    synchronized List<FakeControl> ownedBy(FakeControl window) {
        return roots.stream().filter(root -> window.equals(root.owner)).toList();
    }

    private Stream<FakeControl> controls(WindowRef window) {
        return roots.stream()
                .filter(root -> root.window().id().value().equals(window.id()))
                .flatMap(FakeControl::withDescendants);
    }

    private WindowRef reference(FakeControl window) {
        return new WindowRef(
                window.id().value(),
                window.id().hashCode(),
                identity(window.app),
                window.element().name(),
                window.equals(front));
    }

    private static AppIdentity identity(String app) {
        return new AppIdentity(app.toLowerCase(Locale.ROOT), app, Set.of());
    }
}
