package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.screen.WindowView;

/** A decision, with the screen and the choices that it was made on. */
public record Proposal(Decision decision, WindowView on, ActionSpace space, long latencyMs, boolean remembered) {}
