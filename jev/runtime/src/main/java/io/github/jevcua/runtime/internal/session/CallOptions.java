package io.github.jevcua.runtime.internal.session;

import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.runtime.internal.desktop.StopSignal;
import java.util.List;
import java.util.Map;

/** What the public {@code RunOptions} say. */
public record CallOptions(
        RunLimits limits,
        StopSignal stop,
        Map<String, String> context,
        List<RunListener> listeners,
        Map<String, String> inputs,
        StepWatch watch) {}
