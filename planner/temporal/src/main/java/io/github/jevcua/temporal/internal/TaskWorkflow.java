package io.github.jevcua.temporal.internal;

import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** One task, from its submission to its end. */
@WorkflowInterface
public interface TaskWorkflow {
    String TYPE = "JevTask";

    /** The memo that has the log whenever no desktop has a newer one. A memo can be read while no worker is up. */
    String LOG = "log";

    /** The memo that says whether the log's last pause still waits for its answer. */
    String WAITS = "waits";

    @WorkflowMethod(name = TYPE)
    void run(String id, String log, int leaseSeconds);

    @SignalMethod
    void answer(int pause, String answer);

    /** Empty if none has come. */
    @QueryMethod
    String answerTo(int pause);
}
