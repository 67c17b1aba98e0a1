package io.github.jevcua.runtime.internal.session;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.act.ActionClearance;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.act.CommandSender;
import io.github.jevcua.runtime.internal.act.CursorGlide;
import io.github.jevcua.runtime.internal.act.OwnCopy;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.apps.AppAccess;
import io.github.jevcua.runtime.internal.apps.WindowFinder;
import io.github.jevcua.runtime.internal.desktop.BackendHost;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.observe.WindowScope;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.SecretRules;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Wires each call of a session from what the host set. Only the code that starts a call holds this or a {@link Call}. */
public final class CallFactory {
    public final BackendHost backends;
    public final AppAccess access;
    private final Gate gate;
    private final SecretRules secretRules;
    private final Approvals.Host approver;
    private final RunLimits hostLimits;
    private final Duration cursorTravel;
    private final List<RunListener> listeners;

    public CallFactory(
            BackendHost backends,
            AppAccess access,
            Gate gate,
            SecretRules secretRules,
            Approvals.Host approver,
            RunLimits hostLimits,
            Duration cursorTravel,
            List<RunListener> listeners) {
        this.backends = backends;
        this.access = access;
        this.gate = gate;
        this.secretRules = secretRules;
        this.approver = approver;
        this.hostLimits = hostLimits;
        this.cursorTravel = cursorTravel;
        this.listeners = listeners;
    }

    public Call newCall(SessionState session, CallOptions options, TickFilter ticks, String traceId, String decider) {
        return new Call(
                session,
                options,
                ticks,
                new RunJournal(
                        traceId,
                        decider,
                        options.context(),
                        Stream.concat(listeners.stream(), options.listeners().stream())
                                .toList()));
    }

    /** One run or native call. It makes the parts that share its lease, its journal and its approvals. */
    public final class Call implements AutoCloseable {
        public final RunLimits limits;
        public final DesktopLease lease;
        public final RunJournal journal;
        public final Approvals approvals;
        private final SessionState session;
        private final StepWatch watch;
        private final TickFilter ticks;

        private Call(SessionState session, CallOptions options, TickFilter ticks, RunJournal journal) {
            this.ticks = ticks;
            this.session = session;
            this.watch = options.watch();
            this.journal = journal;
            this.limits = options.limits().within(hostLimits);
            this.lease = new DesktopLease(backends, session.control, options.stop(), limits.timeout());
            lease.onPause(journal::paused);
            this.approvals = new Approvals(lease, approver, watch, journal, session.granted.getAndSet(null));
        }

        /** The gate for what belongs to no app. */
        public Gate gate() {
            return gate;
        }

        /** @param risks if given, the only ones to let pass of those that the host allows */
        public WindowFinder finder(@Nullable Set<Risk> risks) {
            return new WindowFinder(lease, access, gate.allowingOnly(risks), approvals, journal.redactor, session.tabs);
        }

        /** Finds or launches the window that is wanted; with none wanted, the session's own. */
        public WindowObserver attach(WindowFinder finder, @Nullable AppSpec wanted) {
            return observer(session.attach(finder, wanted, watch.reloads()));
        }

        public WindowObserver observer(WindowScope scope) {
            return new WindowObserver(lease, scope, ticks, journal.redactor, watch);
        }

        public ActionExecutor executor(WindowFinder finder, WindowObserver observer, Subtask subtask) {
            WindowRef window = observer.window();
            OwnCopy ownCopy = new OwnCopy(lease, observer, journal.redactor, session.copied);
            Function<Snapshot, Gate> gates = finder.gatesFor(window.app())
                    .andThen(plain -> plain.under(watch, session.edits, ownCopy::isOnClipboard));
            return new ActionExecutor(
                    lease,
                    session.control,
                    observer,
                    new ActionClearance(gates, secretRules, session.secrets, journal.redactor, approvals, observer),
                    new CommandSender(
                            lease,
                            observer,
                            session.secrets,
                            session.edits,
                            session.entriesIn(window),
                            journal,
                            watch,
                            ownCopy),
                    new CursorGlide(lease, window, cursorTravel),
                    watch,
                    subtask);
        }

        @Override
        public void close() {
            lease.close();
        }
    }
}
