package io.github.jevcua.runtime.internal.approval;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.runtime.internal.safety.ApprovedScreen;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import io.github.jevcua.runtime.internal.safety.Stakes;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.secrets.Digests;
import io.github.jevcua.runtime.internal.secrets.Redactor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the host is asked about one action, and what its answer is bound to.
 *
 * @param deed equal only for the same action
 * @param record null for what is no action on a control
 * @param seen null for what is done with no look, such as a launch
 * @param stakes masked
 * @param isNarrowed whether the caller is shown only a part of the window, and so may not be told the stakes
 */
public record ApprovalQuestion(
        String application,
        String window,
        String action,
        GateVerdict verdict,
        Object deed,
        @Nullable ActionRecord record,
        @Nullable ApprovedScreen seen,
        List<String> stakes,
        boolean isNarrowed) {

    public static ApprovalQuestion about(String application, String action, GateVerdict verdict) {
        return new ApprovalQuestion(application, "", action, verdict, action, null, null, List.of(), false);
    }

    /** @param subjects the controls that the action is on or may press, the chief one first */
    public static ApprovalQuestion on(
            WindowView view,
            List<Element> subjects,
            String action,
            Object deed,
            GateVerdict verdict,
            RiskWords words,
            Redactor redactor) {
        Snapshot judged = view.judged();
        Snapshot masked = redactor.mask(judged);
        return new ApprovalQuestion(
                view.shown().application(),
                view.shown().window(),
                action,
                verdict,
                deed,
                deed instanceof Action onControl ? ActionRecord.of(onControl, view.shown()) : null,
                ApprovedScreen.of(words, judged, masked, subjects, verdict.risks()),
                judged.closed()
                        ? List.of()
                        : Stakes.of(
                                words,
                                masked,
                                subjects.isEmpty() ? judged.elements().get(0) : subjects.get(0),
                                verdict.risks()),
                view.shown().elements().size() < judged.elements().size());
    }

    /** Whether a grant for this is a grant for one that comes later. */
    public boolean covers(ApprovalQuestion later) {
        return deed.equals(later.deed)
                && application.equals(later.application)
                && verdict.equals(later.verdict)
                && (seen == null ? later.seen == null : (later.seen != null && seen.isStillShownBy(later.seen)));
    }

    /** It may be stored, so it is made from masked text. */
    String digest(Redactor redactor) {
        return Digests.of(
                application,
                redactor.mask(action),
                verdict.risks().stream().sorted().toList(),
                seen == null ? List.of() : seen.maskedFacts());
    }
}
