package io.github.jevcua.runtime.internal.apps;

import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.safety.Deed;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.util.Set;
import java.util.function.Supplier;

/** Starts an app or loads a page once the gate and the host have agreed, and records that. */
public final class LaunchClearance {
    private final Approvals approvals;
    private final RunJournal journal;

    public LaunchClearance(Approvals approvals, RunJournal journal) {
        this.approvals = approvals;
        this.journal = journal;
    }

    <T> T launch(Gate gate, String application, String what, Supplier<T> launching) {
        GateVerdict verdict = gate.judge(Deed.Kind.LAUNCH, Set.of());
        approvals.require(verdict, application, what);
        T launched = launching.get();
        journal.handled(application, what, Outcome.confirmed(Outcome.Transport.NATIVE), verdict);
        return launched;
    }
}
