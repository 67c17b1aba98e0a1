package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.internal.approval.ApprovalQuestion;
import io.github.jevcua.runtime.internal.approval.Approvals;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.Gate;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.SecretRules;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gets an action past the gate: asks for its verdict, and for the host's approval where that needs one. */
public final class ActionClearance {
    private final Function<Snapshot, Gate> gates;
    private final SecretRules secretRules;
    private final Secrets secrets;
    private final Redactor redactor;
    private final Approvals approvals;
    private final WindowObserver observer;

    /** @param gates the gate for a screen, as a tab moves between origins that have different rules */
    public ActionClearance(
            Function<Snapshot, Gate> gates,
            SecretRules secretRules,
            Secrets secrets,
            Redactor redactor,
            Approvals approvals,
            WindowObserver observer) {
        this.gates = gates;
        this.secretRules = secretRules;
        this.secrets = secrets;
        this.redactor = redactor;
        this.approvals = approvals;
        this.observer = observer;
    }

    Gate gate(WindowView view) {
        return gates.apply(view.raw());
    }

    GateVerdict verdict(Action action, WindowView view, Subtask subtask) {
        Snapshot screen = view.judged();
        GateVerdict verdict = gate(view).judge(action, screen, subtask);
        if (!(action instanceof Action.Entry entry)) {
            return verdict;
        }
        List<String> objections = secrets.namesIn(entry.input(), subtask).stream()
                .flatMap(secret -> screen
                        .find(entry.target())
                        .flatMap(field -> secretRules.objection(
                                secret, field, screen, observer.window().app()))
                        .stream())
                .toList();
        return objections.isEmpty() ? verdict : verdict.asking(objections.get(0), Risk.SEND);
    }

    ApprovalQuestion question(Action action, WindowView view, Subtask subtask) {
        return question(
                view,
                gate(view).subjects(action, view.judged(), subtask),
                Descriptions.of(action, view.shown()),
                action,
                verdict(action, view, subtask));
    }

    ApprovalQuestion question(WindowView view, List<Element> subjects, String what, Object deed, GateVerdict verdict) {
        return ApprovalQuestion.on(
                view, subjects, what, deed, verdict, gate(view).words(), redactor);
    }

    /** The view to act on, once any approval is in; empty if the screen is no longer the one that was approved. */
    Optional<WindowView> approved(
            GateVerdict verdict, WindowView view, Function<WindowView, ApprovalQuestion> question) {
        if (verdict.question() == null) {
            return Optional.of(view);
        }
        ApprovalQuestion asked = question.apply(view);
        approvals.requireAndResume(asked);
        return Optional.of(observer.lookAfresh())
                .filter(latest -> !latest.judged().closed() && asked.covers(question.apply(latest)));
    }
}
